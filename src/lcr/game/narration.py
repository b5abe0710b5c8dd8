"""Events as sentences. Terminal, page and speech all say what is worded here."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import assert_never

from lcr.game import events as e
from lcr.game.dice import CARDS, DOT, FACE_WORDS, LEFT, RIGHT
from lcr.game.limits import MAX_ROLLS
from lcr.game.money import cause_share, write_amount
from lcr.game.phrases import counted
from lcr.game.rules import Rules
from lcr.game.state import Game
from lcr.game.wilds import Choice
from lcr.language import listed

_NUMBERS = ("none", "one", "two", "three")
_GOINGS = {"away": "steps away", "back": "comes back", "leave": "leaves", "auto": "is rolled for"}


def narrate(game: Game, events: Sequence[e.Event]) -> list[str]:
    """One sentence for a turn, then one for each thing that came of it.

    `game` is the position after `events`, which may span one turn or beat at most.
    """
    faces = {event.seat: event.faces for event in events if isinstance(event, e.Rolled)}
    outcomes: dict[int, list[e.ChipEvent]] = defaultdict(list, {seat: [] for seat in faces})
    others = []
    for event in events:
        if isinstance(event, e.WildsPending) and event is not events[-1]:
            continue  # Those Wilds have been played since.
        if isinstance(event, e.ChipEvent):
            outcomes[event.seat].append(event)
        elif not isinstance(event, e.Rolled):
            others.append(_sentence(game, event))
    return [_turn(game, seat, faces.get(seat), each) for seat, each in outcomes.items()] + others


def describe_choice(game: Game, choice: Choice) -> str:
    """A pending Wild's option, as a button or a menu would offer it."""
    if isinstance(choice, int):
        return f"Take from {game.name(choice)} ({game.rules.count_chips(game.held(choice))})"
    if choice == LEFT:
        return f"Left, to {game.name(game.left_of(game.last))}"
    if choice == RIGHT:
        return f"Right, to {game.name(game.right_of(game.last))}"
    return "Keep it" if choice == DOT else "To the pot"


def whose_turn(game: Game, together: bool) -> str:
    """What a game that is not over waits for. `together` is a Speed beat rolled all at once."""
    if together or game.roller is None:
        return f"Everyone with {game.rules.pieces} rolls."
    name = game.name(game.roller)
    if game.wilds:
        return f"{name} has a Wild to play."
    return f"{name}'s turn: {game.rules.count_dice(game.dice)}."


def undone(dice_shown: bool) -> str:
    if dice_shown:
        return "The last move is undone. The dice will fall the same way again."
    return "The last move is undone."


def standings(game: Game) -> str:
    seats = sorted(range(1, len(game.players) + 1), key=game.held, reverse=True)
    counts = [
        f"{game.name(seat)} {game.held(seat)}{_standing_note(game, seat)}"
        for seat in seats
        if seat not in game.departed
    ]
    wild_pot = f", wild pot {game.wild_pot}" if game.wild_pot else ""
    return f"{game.rules.pieces.capitalize()}: {', '.join(counts)}. Pot {game.pot}{wild_pot}."


def _standing_note(game: Game, seat: int) -> str:
    if seat in game.knocked_out:
        return " (out)"
    return " (away)" if seat in game.absent else ""


def _turn(game: Game, seat: int, faces: str | None, outcomes: list[e.ChipEvent]) -> str:
    verb = "draws" if game.rules.dice == CARDS else "rolls"
    action = f"{verb} {', '.join(FACE_WORDS[face] for face in faces)}" if faces else "plays a Wild"
    told = ", ".join(_outcome(game, event, _NUMBERS[n]) for event, n in _grouped(outcomes))
    return f"{game.name(seat)} {action}: {told}." if told else f"{game.name(seat)} {action}."


def _grouped(outcomes: list[e.ChipEvent]) -> list[tuple[e.ChipEvent, int]]:
    """Like outcomes are counted together, and what stays put is told after what moves."""
    late = {e.ChipKept: 1, e.WildLapsed: 2, e.WildsPending: 2}
    return sorted(Counter(outcomes).items(), key=lambda pair: late.get(type(pair[0]), 0))


def _outcome(game: Game, event: e.ChipEvent, number: str) -> str:
    match event:
        case e.ChipPassed(to=to):
            return f"{number} to {game.name(to)}"
        case e.ChipToPot():
            return f"{number} to the pot"
        case e.ChipToWildPot():
            return f"{number} to the wild pot"
        case e.ChipStolen(victim=victim):
            return f"takes {number} from {game.name(victim)}"
        case e.PotTaken(chips=chips):
            pot = game.rules.count_chips(chips)
            return f"takes the pot of {pot}" if chips else "the pot is empty"
        case e.WildLapsed():
            return "nobody to steal from"
        case e.WildsPending(count=count):
            return f"{_NUMBERS[count]} Wild{'s' if count > 1 else ''} to play"
        case e.ChipKept():
            return f"keeps {number}"
        case _:
            assert_never(event)


def _names(game: Game, seats: Iterable[int], one: str, many: str) -> str:
    names = [game.name(seat) for seat in seats]
    return f"{listed(names, most=5)} {one if len(names) == 1 else many}"


def _sentence(game: Game, event: e.OtherEvent) -> str:
    piece, pieces = game.rules.piece, game.rules.pieces
    match event:
        case e.RolledOff(seats=seats, dots=dots):
            scores = sorted(zip(seats, dots, strict=True), key=lambda score: -score[1])
            told = [f"{game.name(seat)} {counted(n, 'dot')}" for seat, n in scores]
            return f"Roll-off: {listed(told)}."
        case e.Started(seat=seat):
            return f"{game.name(seat)} goes first."
        case e.BeatVoid():
            return f"That would leave nobody with a {piece}, so nothing moves. Roll again."
        case e.Skipped(seats=seats):
            who = _names(game, seats, f"has no {pieces} but is", f"have no {pieces} but are")
            return f"{who} still in."
        case e.KnockedOut(seats=seats):
            return f"{_names(game, seats, 'is', 'are')} knocked out."
        case e.SoleHolder(seat=seat):
            name = game.name(seat)
            return f"{name} holds the only {pieces}, and must roll nothing but dots to win."
        case e.Redealt():
            price = ", for a second buy-in" if game.rules.stake else ""
            return f"The last {piece} is in the pot, so everyone is dealt in again{price}."
        case e.RedealRefused(capped=capped):
            reason = "would pass the cap" if capped else f"would give nobody a {piece}"
            return f"The last {piece} is in the pot, but a new deal {reason}."
        case e.SteppedAway(seat=seat):
            return f"{game.name(seat)} steps away, and is skipped until back."
        case e.RolledFor(seat=seat):
            reason = (
                f"it holds the only {pieces}" if game.holders == (seat,) else "there is a stake"
            )
            return f"{game.name(seat)}'s seat stays in and rolls itself, because {reason}."
        case e.CalledBack(seat=seat):
            return f"{game.name(seat)} is called back for the ending, and is rolled for."
        case e.CameBack(seat=seat):
            return f"{game.name(seat)} is back."
        case e.Left(seat=seat, chips=chips):
            if chips:
                return f"{game.name(seat)} leaves: {chips} to the pot."
            return f"{game.name(seat)} leaves."
        case e.Deferred(seat=seat, verb=verb):
            under_way = "turn" if game.wilds else "beat"
            return f"{game.name(seat)} {_GOINGS[verb]} after this {under_way}."
        case e.Refused(reason=reason):
            return reason
        case e.RoundFinished(seats=seats):
            return f"To finish the round, {_names(game, seats, 'passes', 'pass')}."
        case e.Won() | e.Stopped():
            return verdict(game)
        case _:
            assert_never(event)


def verdict(game: Game) -> str:
    """How a game that is over has ended."""
    payout, rules = game.payout, game.rules
    if payout is None:
        return f"The game stops unfinished, at the limit of {MAX_ROLLS:,} rolls."

    wins = f"{game.winner} wins {rules.prize}" if rules.prize else f"{game.winner} wins"
    won = _worth(rules, payout.winner)
    if rules.splits_with_cause:
        return f"{wins} and keeps {won}. {_split_pot(game, payout.charity)}"
    if rules.charity:
        pot = _worth(rules, payout.charity)
        return f"{wins} and keeps {won}; the pot of {pot} goes to {rules.charity}."
    if game.runner_up:
        return (
            f"{wins} and takes {won}; the wild pot of {_worth(rules, payout.runner_up)} "
            f"goes to the runner-up, {game.name(game.runner_up)}."
        )
    if rules.prize and not rules.stake:
        return f"{wins}!"
    return f"{wins} and takes {won}!"


def _worth(rules: Rules, chips: int) -> str:
    money = f" ({write_amount(chips * rules.stake, rules.currency)})" if rules.stake else ""
    return rules.count_chips(chips) + money


def _split_pot(game: Game, chips: int) -> str:
    rules = game.rules
    share, rest = f"{rules.charity_share}%", "the rest"
    if rules.stake:
        amount = chips * rules.stake
        raised = cause_share(amount, rules.charity_share)
        share = write_amount(raised, rules.currency)
        rest = write_amount(amount - raised, rules.currency)
    return (
        f"Of the pot of {_worth(rules, chips)}, {share} goes to {rules.charity} "
        f"and {rest} to {game.winner}."
    )
