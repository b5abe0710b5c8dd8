"""All that a screen needs to draw a table, so that it need hold no rules."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, Literal

from lcr.classroom.parts import Part, parts
from lcr.contests.progressive import Series, price
from lcr.game import guide
from lcr.game.dice import CARDS
from lcr.game.events import Event
from lcr.game.narration import describe_choice, narrate, standings, verdict, whose_turn
from lcr.game.state import Game
from lcr.game.stream import fingerprint
from lcr.rooms.house_rules import HouseRules
from lcr.rooms.lesson import Lesson
from lcr.rooms.people import Device, Person
from lcr.rooms.room import Shown, View

if TYPE_CHECKING:
    from lcr.rooms.table import Table

Status = Literal["lobby", "playing", "paused", "finished"]
Pace = Literal["slow", "normal", "fast"]
SeatState = Literal["present", "away", "left", "rolled-for", "waiting"]


class Moment(Shown):
    """A numbered event: its sentences and, for the latest, the engine's events and a hint."""

    n: int = 0
    text: str
    details: list[dict[str, Any]] = []
    hint: tuple[str, str] | None = None


class Position(Shown):
    """The fields of `lcr play --json`."""

    players: list[str]
    chips: list[int]
    pot: int = 0
    wild_pot: int = 0
    rolls: int = 0
    turns: int = 0
    winner: str | None = None


class PastGame(Position):
    number: int
    ended: float


class Seat(Shown):
    id: int
    name: str
    device: Device
    wins: int
    state: SeatState


class Scene(Position):
    """A position as it is drawn, whether live or in a replay."""

    turn: int | None = None
    winning_seat: int | None = None
    states: list[SeatState] = []
    has_wild_pot: bool = False
    cards: bool = False
    events: list[Moment] = []


class SeriesView(Shown):
    scoreboard: list[tuple[str, int]]
    winners: list[str | None]
    winner: str | None
    outlook: str
    """The game under way, the one to come, or the result."""


class TableView(View, Scene):
    kind: Literal["table"]
    status: Status
    seats: list[Seat]
    queue: list[Seat]
    neighbours: list[tuple[int, int]] = []
    """For each seat, the seats to its left and right."""
    awaited: list[int] = []
    """The seats whose people may act now."""
    faces: list[str] = []
    """For each die that is to be thrown now, what its pips mean."""
    choices: list[str | int] = []
    choice_labels: list[str] = []
    prompt: str = ""
    standings: str = ""
    fingerprint: str | None = None
    game: int
    house_rules: HouseRules
    headline: str
    advice: str | None
    dice_key: str
    locked: bool
    pace: Pace
    timer: int
    real_dice: bool
    live_chances: bool
    simultaneous: bool
    deadline: float | None
    """When the people awaited are rolled for, in seconds since 1970."""
    can_undo: bool = False
    progressive: bool
    series: SeriesView | None
    buy_in: str | None
    raised: str | None
    ledger: dict[str, Any] | None
    """The evening's, as `--json` prints it, once there is a stake."""
    title: str | None
    shared: bool
    side: bool
    closed: str | None
    lesson: Lesson | None
    last_roller: int | None = None
    parts: list[list[Part]] = []
    """In the fractions lesson, the fractions of each seat."""


def moment(game: Game, events: Sequence[Event]) -> Moment:
    """Only the deal of a game without turns has no events."""
    return Moment(
        text=" ".join(narrate(game, events)) if events else "Everyone rolls at once.",
        details=[{"type": type(event).__name__, **vars(event)} for event in events],
        hint=guide.hint(game, events),
    )


def _state(game: Game, seat: int) -> SeatState:
    if seat in game.departed:
        return "left"
    return "away" if seat in game.absent else "rolled-for" if seat in game.automatic else "present"


def scene(game: Game) -> dict[str, Any]:
    return game.summary() | {
        "turn": None if game.rules.simultaneous else game.roller,
        "winning_seat": game.winning_seat,
        "states": [_state(game, seat) for seat in range(1, len(game.players) + 1)],
        "has_wild_pot": game.rules.wild == "pot",
        "cards": game.rules.dice == CARDS,
    }


def _seat(person: Person, state: SeatState) -> Seat:
    return Seat(id=person.id, name=person.name, device=person.device, wins=person.wins, state=state)


def _lobby(table: Table) -> dict[str, Any]:
    people, chips = table.present, 1 if table.progressive else table.rules.chips
    by_seat = [chips] * len(people) if isinstance(chips, int) else [*chips, *[0] * len(people)]
    return {
        "players": [person.name for person in people],
        "chips": by_seat[: len(people)],
        "states": ["present"] * len(people),
        "seats": [_seat(person, "present") for person in people],
        "queue": [],
    }


def _in_game(table: Table, game: Game) -> dict[str, Any]:
    shown, people = scene(game), {person.id: person for person in table.people}
    in_ring = {m for seat, m in enumerate(table.seated, 1) if seat not in game.departed}
    usual, fractions = game.automatic_choice, table.lesson and table.lesson.activity == "fractions"
    choices = sorted(game.choices, key=lambda choice: choice != usual)
    seats = range(1, len(game.players) + 1)
    return shown | {
        "seats": [
            _seat(people[m], state) for m, state in zip(table.seated, shown["states"], strict=True)
        ],
        "queue": [_seat(person, "waiting") for person in table.present if person.id not in in_ring],
        "neighbours": [(game.left_of(seat), game.right_of(seat)) for seat in seats],
        "awaited": [] if game.over else sorted(table.awaited()),
        "faces": game.rules.faces[: game.dice],
        "choices": choices,
        "choice_labels": [describe_choice(game, choice) for choice in choices],
        "prompt": verdict(game) if game.over else whose_turn(game, together=table.tapping),
        "standings": standings(game),
        "fingerprint": fingerprint(table.seed),
        "can_undo": table.can_undo,
        "last_roller": game.last if game.rolls else None,
        "parts": [parts(game, seat) for seat in seats if fractions],
    }


def _series(series: Series) -> SeriesView:
    winners = [result.winner for result in series.results]
    return SeriesView(
        scoreboard=series.scoreboard(),
        winners=winners,
        winner=series.winner,
        outlook=series.outlook(),
    )


def show_table(table: Table) -> TableView:
    shown = _in_game(table, table.game) if table.game else _lobby(table)
    rules, series, ledger = table.rules, table.evening.series, table.evening.ledger
    return TableView(
        **table.envelope(),
        **shown,
        status=table.status,
        events=table.recent,
        game=table.number,
        house_rules=table.house_rules,
        headline=guide.headline(rules),
        advice=guide.advice(rules, len(shown["players"])),
        dice_key=guide.dice_key(rules),
        locked=table.locked,
        pace=table.pace,
        timer=table.timer,
        real_dice=table.real_dice,
        live_chances=table.live_chances,
        progressive=table.progressive,
        series=_series(series) if series else None,
        buy_in=table.terms or guide.buy_in(rules, price(rules) if table.progressive else None),
        raised=ledger.raised(),
        ledger=ledger.summary() if ledger.has_money or rules.stake else None,
        title=table.title,
        shared=table.shared,
        side=table.side,
        closed=table.closed,
        lesson=table.lesson,
        simultaneous=rules.simultaneous,
        deadline=table.deadline if shown.get("awaited") else None,
    )
