"""Every position that a game can reach, and the chance of going from each to the next.

Only the moving of chips is done here. Whenever a turn could end the game, deal again or change
who is present, the engine says what happens.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import NamedTuple

import numpy as np

from lcr.chances.exact.throws import effect_of, effects, redeals_to_count
from lcr.game import ending, presence
from lcr.game.dice import CENTRE, DOT
from lcr.game.limits import MAX_DICE
from lcr.game.state import Game

Chips = tuple[int, ...]


@dataclass(eq=False)
class Table:
    """All of a position but the chips and the last roller. Seats here count from 0."""

    game: Game
    numbers: dict[tuple[Chips, int], int] = field(default_factory=dict)
    closed: dict[tuple[Chips, int, bool], int] = field(default_factory=dict)
    after_beat: dict[int, int] = field(default_factory=dict)

    def __post_init__(self) -> None:
        game = self.game
        self.all_chips = sum(game.chips) + game.pot
        self.frozen = len(game.holders) - len(game.present_holders)
        self.rings = [[s - 1 for s in game.ring(seat + 1)] for seat in range(len(game.players))]
        self.rights = [game.right_of(seat + 1) - 1 for seat in range(len(game.players))]


class Step(NamedTuple):
    rolls: int
    turns: int
    onward: list[int]
    chances: list[float]


class Positions:
    """Numbers positions as they are met. The first numbers stand for each seat's having won."""

    def __init__(self, game: Game) -> None:
        self._seats, self._deals, self._redeals = (
            len(game.players),
            game.deals,
            redeals_to_count(game),
        )
        self._steal, self._in_play = game.rules.wild == "steal", sum(game.chips)
        self._effects = [effects(game.rules, dice) if dice else () for dice in range(MAX_DICE + 1)]
        self._tables: dict[object, Table] = {}
        self._found: list[tuple[Table, Chips, int]] = []
        self._enter(replace(game, rolls=0))

    def steps(self) -> Iterator[Step]:
        """The next turn or beat of each position in the order of their numbers, the start first."""
        for table, chips, last in self._found:
            play = self._beat if table.game.rules.simultaneous else self._turn
            yield play(table, chips, last)

    def _turn(self, table: Table, before: Chips, last: int) -> Step:
        turns, roller = next((n, s) for n, s in enumerate(table.rings[last], 1) if before[s])
        ring, onward, chances = table.rings[roller], [], []
        for effect, chance in self._effects[min(before[roller], MAX_DICE)]:
            lost, left, right, steals, all_dots = effect
            chips = list(before)
            chips[roller] -= lost
            chips[ring[0]] += left
            chips[table.rights[roller]] += right
            if steals == MAX_DICE:
                chips[roller] += table.all_chips - sum(chips)
            elif steals:
                _steal(chips, ring, steals)
            onward.append(self._close(table, tuple(chips), roller, all_dots))
            chances.append(chance)
        return Step(1, turns, onward, chances)

    def _beat(self, table: Table, before: Chips, last: int) -> Step:
        # Each spread is written as one number, a digit a seat, so that throws simply add up.
        game, base = table.game, self._in_play + 1
        digits = [base**seat for seat in range(self._seats)]
        kind = np.int64 if base * digits[-1] < 2**63 else object
        spreads = np.array([sum(n * digit for n, digit in zip(before, digits, strict=True))], kind)
        chances, holders = np.ones(1), [seat for seat in table.rings[-1] if before[seat]]
        for order, seat in enumerate(holders):
            throws = self._effects[min(before[seat], MAX_DICE)]
            if order < len(game.throws):
                throws = ((effect_of(game.rules, game.throws[order]), 1.0),)
            own, left, right = (
                digits[seat],
                digits[table.rings[seat][0]],
                digits[table.rights[seat]],
            )
            moves = np.array(
                [e.left * left + e.right * right - e.lost * own for e, _ in throws], kind
            )
            spreads, alike = np.unique(np.add.outer(moves, spreads).ravel(), return_inverse=True)
            both = np.outer([chance for _, chance in throws], chances)
            chances = np.bincount(alike, both.ravel()).astype(float)
        known, onward = table.after_beat, []
        for spread in spreads.tolist():
            if not spread:  # A void beat.
                onward.append(self._close(table, before, last, False))
                continue
            if spread not in known:
                chips = tuple(spread // digit % base for digit in digits)
                known[spread] = self._close(table, chips, last, False)
            onward.append(known[spread])
        return Step(len(holders), 1, onward, chances.tolist())

    def _close(self, table: Table, chips: Chips, roller: int, all_dots: bool) -> int:
        if self._seats - chips.count(0) - table.frozen > 1 and not table.game.throws:
            return self._number(table, chips, roller)
        if (key := (chips, roller, all_dots)) not in table.closed:
            pot, throws = table.all_chips - sum(chips), (DOT if all_dots else CENTRE,)
            game = replace(table.game, chips=chips, last=roller + 1, pot=pot, throws=throws)
            table.closed[key] = self._enter(presence.resume(ending.after_turn(game, []), []))
        return table.closed[key]

    def _enter(self, game: Game) -> int:
        if game.winning_seat:
            return game.winning_seat - 1
        if self._redeals is None:
            game = replace(game, deals=self._deals)
        elif game.deals > self._deals + self._redeals:  # Too unlikely to matter who wins.
            return game.last - 1
        frozen = frozenset((seat, game.held(seat)) for seat in game.absent)
        pot = sum(game.chips) + game.pot if self._steal else None
        key = (frozen, game.departed, game.deals, game.throws, pot)
        if key not in self._tables:
            self._tables[key] = Table(game)
        return self._number(self._tables[key], game.chips, game.last - 1)

    def _number(self, table: Table, chips: Chips, last: int) -> int:
        number = table.numbers.get((chips, last))
        if number is None:
            number = table.numbers[chips, last] = self._seats + len(self._found)
            self._found.append((table, chips, last))
        return number


def _steal(chips: list[int], ring: list[int], wilds: int) -> None:
    """The thief is the last seat of the ring, and takes from the richest."""
    *opponents, thief = ring
    for _ in range(wilds):
        victim = max(opponents, key=chips.__getitem__, default=thief)
        if chips[victim]:
            chips[victim] -= 1
            chips[thief] += 1
