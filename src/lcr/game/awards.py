"""Up to three awards for a finished game, read from its record."""

from collections import Counter
from dataclasses import dataclass
from typing import Literal, assert_never

from lcr.game.events import ChipPassed, Redealt
from lcr.game.match import Match
from lcr.game.state import Game
from lcr.language import listed

Kind = Literal["comeback", "generous", "drought"]

MOST_ACTIONS = 5_000
"""A longer game gets no awards, since replaying it would keep everyone waiting."""
MOST_SHARING = 3
_LEAST: dict[Kind, int] = {"comeback": 2, "generous": 2, "drought": 3}


@dataclass(frozen=True)
class Feat:
    """What earned an award. It names seats, so that it outlasts a change of name."""

    kind: Kind
    seats: tuple[int, ...]
    count: int
    """The most chips held after holding none, the chips passed on, or the rolls waited."""


@dataclass(frozen=True)
class Award:
    title: str
    seats: tuple[int, ...]
    text: str


def awards(match: Match) -> list[Award]:
    return [describe(match.game, feat) for feat in feats(match)]


def feats(match: Match) -> list[Feat]:
    winner = match.game.winning_seat
    if not winner or len(match.actions) > MOST_ACTIONS:
        return []
    scores, found = _scores(match), []
    for kind, by_seat in scores.items():
        best = max(by_seat.values(), default=0)
        seats = tuple(sorted(seat for seat, score in by_seat.items() if score == best))
        if kind == "comeback" and by_seat[winner]:  # No comeback beats one that wins.
            found.append(Feat(kind, (winner,), by_seat[winner]))
        elif best >= _LEAST[kind] and len(seats) <= MOST_SHARING:
            found.append(Feat(kind, seats, best))
    return found


def _scores(match: Match) -> dict[Kind, Counter[int]]:
    peaks: Counter[int] = Counter()
    gifts: Counter[int] = Counter()
    droughts: Counter[int] = Counter()
    empty_since: dict[int, int] = {}
    ran_out: set[int] = set()
    for game, events in match.retold():
        gifts.update(event.seat for event in events if isinstance(event, ChipPassed))
        if Redealt() in events:  # Fresh chips are no comeback.
            ran_out.clear()
        for seat, since in list(empty_since.items()):
            droughts[seat] = max(droughts[seat], game.rolls - since)
        for seat, chips in enumerate(game.chips, 1):
            if chips or not game.is_present(seat):
                empty_since.pop(seat, None)
            else:
                empty_since.setdefault(seat, game.rolls)
                ran_out.add(seat)
            if seat in ran_out:
                peaks[seat] = max(peaks[seat], chips)
    return {"comeback": peaks, "generous": gifts, "drought": droughts}


def describe(game: Game, feat: Feat) -> Award:
    names = listed([game.name(seat) for seat in feat.seats])
    chips, is_shared = game.rules.count_chips(feat.count), len(feat.seats) > 1
    match feat.kind:
        case "comeback" if feat.seats == (game.winning_seat,):
            title, text = "Best comeback", f"{names} went from nothing to the win."
        case "comeback":
            title, text = "Best comeback", f"{names} went from nothing to {chips}."
        case "generous" if is_shared:
            title, text = "Most generous", f"{names} gave away {chips} each."
        case "generous":
            title, text = "Most generous", f"{names} gave away {chips}."
        case "drought":
            title = f"Longest without a {game.rules.piece}"
            text = f"{names} had nothing for {feat.count:,} rolls."
        case _:
            assert_never(feat.kind)
    return Award(title, feat.seats, text)
