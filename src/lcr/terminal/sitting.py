"""A sitting at the terminal: start or resume a game, see it through, and keep its record."""

import re
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from lcr.contests.evening import Evening
from lcr.contests.ledger import Ledger
from lcr.game.errors import RuleError
from lcr.game.events import Events
from lcr.game.match import RANDOM, Match, next_first
from lcr.game.narration import verdict
from lcr.game.phrases import counted
from lcr.game.state import Game
from lcr.game.stream import check_seed, fingerprint
from lcr.terminal import files
from lcr.terminal.keyboard import Keyboard, QuitError, ask_names
from lcr.terminal.options import NOBODY, GameOptions
from lcr.terminal.screen import Screen, print_json
from lcr.terminal.shell import command_line

INTERRUPTED = 130


class Sitting:
    def __init__(self, as_json: bool, auto: bool, rolls: Path | None, save: Path | None) -> None:
        self.as_json, self.auto, self.rolls, self.save = as_json, auto, rolls, save
        self.screen = Screen(as_json)
        self.by_key = not auto and rolls is None
        self.silent = as_json and not self.by_key

    def run(self, options: GameOptions, seed: int | None, resume: Path | None) -> int:
        """Play, and return the exit code."""
        if self.save:
            files.check_target(self.save)
        match, events = self._resume(resume, options, seed) if resume else self._deal(options, seed)
        told = [(match.game, events)]
        if self.rolls:
            told += self._read_rolls(match, self.rolls)
        if self.save and not resume and (moved := files.set_aside(self.save)):
            self.screen.say(f"{self.save} held an unfinished game, which is now {moved}.")
        code, evening = 0, Evening()
        while True:
            try:
                with signals_interrupt():
                    again = self._see_through(match, told)
            except (KeyboardInterrupt, EOFError, QuitError) as stop:
                again, code = False, INTERRUPTED * isinstance(stop, KeyboardInterrupt)
            finally:
                self._keep(match, resume)
            evening.count(match.game, 1)
            if not again:
                break
            try:
                match, events = _rematch(match, evening, seeded=seed is not None)
            except RuleError as error:
                self.screen.say(str(error), style="red")
                break
            told, resume = [(match.game, events)], None
            self.save = self.save and files.unused(self.save)
        if self.as_json:
            print_json(_fields(match.game, evening.ledger))
        elif evening.ledger.has_money:
            self.screen.say(*evening.ledger.sentences())
        return code

    def _deal(self, options: GameOptions, seed: int | None) -> tuple[Match, Events]:
        rules, seed = options.rules(), check_seed(seed)
        players = (
            options.everyone()
            if self.rolls == files.STDIN
            else players_for(options, self.screen, self.by_key)
        )
        usual = 1 if self.rolls else RANDOM
        return Match.start(players, rules, usual if options.first is None else options.first, seed)

    def _resume(self, path: Path, options: GameOptions, seed: int | None) -> tuple[Match, Events]:
        if options.given or seed is not None:
            raise RuleError("--resume takes the players, rules and seed from the saved game.")
        return files.load(path), ()

    def _read_rolls(self, match: Match, path: Path) -> list[tuple[Game, Events]]:
        """The whole file is checked before any of it is shown."""
        told = []
        source = "standard input" if path == files.STDIN else path
        for number, line in enumerate(re.split(r"\r\n?|\n", files.read_text(path)), 1):
            with files.blaming(f"{source}, line {number}"):
                events = match.enter(line)
            if events and not self.silent:
                told.append((match.game, events))
        return told

    def _see_through(self, match: Match, told: list[tuple[Game, Events]]) -> bool:
        screen = self.screen
        if not self.silent:
            screen.introduce(match.game)
            if match.game.over and not any(events for _, events in told):
                screen.say(verdict(match.game))
            for game, events in told:
                screen.tell(game, events)
        if self.by_key:
            return Keyboard(match, screen).play()
        while self.auto and not match.game.over:
            events = match.play_turn()
            if not self.silent:
                screen.tell(match.game, events)
        if not self.silent:
            _show_position(screen, match.game)
        elif match.game.over and not match.game.winner:
            screen.say(verdict(match.game))
        return False

    def _keep(self, match: Match, resumed: Path | None) -> None:
        """Save where asked. A game that was broken off is saved in any case."""
        broken_off = not match.game.over and (self.by_key or self.auto)
        if not (self.save or broken_off or (resumed and self.by_key)):
            return
        path = files.save_or_rescue(
            match, self.save or (None if resumed == files.STDIN else resumed)
        )
        if not match.game.over:
            self.screen.say("", "The game is saved. To carry on:")
            self.screen.verbatim(f"  {command_line('play', '--resume', path)}")
        elif not self.silent:
            self.screen.verbatim(f"Saved. To see it again: {command_line('replay', path)}")


def players_for(options: GameOptions, screen: Screen, by_key: bool) -> list[str] | int:
    """From the options or, if somebody is there to ask, from them."""
    players = options.who()
    if players is None and (by_key or sys.stdin.isatty()):
        with suppress(EOFError):
            players = list(ask_names(screen, options.rules()))
    if players is None:
        raise RuleError(NOBODY)
    return players


@contextmanager
def signals_interrupt() -> Iterator[None]:
    """Treat a closed window or a polite kill as Ctrl-C, so that the game is saved."""
    numbers = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]
    before = [signal.signal(number, signal.default_int_handler) for number in numbers]
    try:
        yield
    finally:
        for number, handler in zip(numbers, before, strict=True):
            signal.signal(number, handler)


def _fields(game: Game, ledger: Ledger) -> dict[str, Any]:
    return game.summary() | ({"ledger": ledger.summary()} if game.rules.stake else {})


def _rematch(match: Match, evening: Evening, seeded: bool) -> tuple[Match, Events]:
    """Leavers stay out, so long as those who remain make a game."""
    game, rules = match.game, match.game.rules
    seats = [seat for seat in range(1, len(game.players) + 1) if seat not in game.departed]
    dealt = rules.starting_chips(len(game.players))
    if sum(dealt[seat - 1] > 0 for seat in seats) < 2:
        seats = list(range(1, len(game.players) + 1))
    if isinstance(rules.chips, tuple):
        rules = replace(rules, chips=tuple(dealt[seat - 1] for seat in seats))
    players = [game.name(seat) for seat in seats]
    seed = int(fingerprint(match.stream.seed), 16) if seeded else None
    return evening.deal(players, rules, players.index(next_first(game, players)) + 1, seed=seed)


def _show_position(screen: Screen, game: Game) -> None:
    screen.show_table(game)
    unit = "beat" if game.rules.simultaneous else "turn"
    length = f"{counted(game.rolls, 'roll')} in {counted(game.turns, unit)}."
    screen.say(
        f"{length} No winner yet: {game.name(game.roller)} is next." if game.roller else length
    )


def show_again(path: Path, as_json: bool) -> None:
    match = files.load(path)
    if as_json:
        print_json(_fields(match.game, Ledger.of_game(match.game)))
        return
    screen = Screen()
    screen.introduce(match.game)
    for game, events in match.retold():
        screen.tell(game, events)
    _show_position(screen, match.game)
    undone = f" Undo was used {counted(match.undos, 'time')}." if match.undos else ""
    screen.say(f"Every move checks out.{undone}")
    screen.say(f"Seed {match.stream.seed}, fingerprint {fingerprint(match.stream.seed)}.")
