"""The rules in words, for the terminal, the page and the printed table card."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from lcr.game.dice import CARDS, FACE_WORDS
from lcr.game.events import CalledBack, ChipPassed, Event, Left, PotTaken, Rolled, SteppedAway, Won
from lcr.game.limits import MAX_DICE
from lcr.game.match import ROLL_OFF
from lcr.game.money import write_amount
from lcr.game.rules import Rules
from lcr.game.state import Game
from lcr.game.variants import VARIANTS
from lcr.language import listed

_MOST_STACKS = 12
_MOST_FOR_SPEED = 5
_MOST_CHIPS_FOR_JACKPOT = 18

HOW_TO_PLAY = (
    "Sit in a ring with three chips each. Play passes to the left.",
    "On your turn, roll one die for each chip you hold, but never more than three.",
    "Each L passes a chip to your left, each R to your right, and each C to the centre pot. "
    "A dot keeps its chip.",
    "With no chips you do not roll, but you are still in: a neighbour may pass you one.",
    "As soon as a turn ends with only one player holding chips, that player wins the pot.",
)

ARGUMENTS = {
    "one-chip": (
        "I have one chip left. How many dice?",
        "One. You roll a die for each chip you hold as your turn begins, three at most.",
    ),
    "no-chips": (
        "I have no chips. Am I out?",
        "No. You skip your roll, but a neighbour's L or R can put you back in play, and you can "
        "still win.",
    ),
    "pass-to-none": (
        "Do I pass to someone who has no chips?",
        "Yes. A chip always goes to the very next seat, whatever that player holds.",
    ),
    "many-chips": (
        "I have more than three chips. Do I roll more dice?",
        "No. Three dice is the most that anyone rolls.",
    ),
    "star": (
        "What is the star?",
        "Look for a C on the die. If it has one, the star is a dot and you keep the chip. If it "
        "has none, the star means centre.",
    ),
    "last-roll": (
        "Does the last holder have to roll once more?",
        "No, they win at once, unless you agreed on dot-to-win before the game.",
    ),
    "pot": (
        "Do chips ever come out of the pot?",
        "Not until the game is won, except for three Wilds in Steal, or three dots if you agreed "
        "on a jackpot.",
    ),
    "two": (
        "Can two people play?",
        "Yes. Left and right are then the same person. It is better with three or more.",
    ),
    "away": (
        "What if someone steps away?",
        "Their seat is skipped and their chips wait. If the ending needs them, they are called "
        "back and rolled for.",
    ),
    "leave": (
        "What if someone leaves for good?",
        "Their chips go to the pot and the ring closes.",
    ),
    "stake": (
        "And if there is a stake?",
        "A leaver's stake stays paid. Someone who steps away is rolled for, not skipped.",
    ),
    "seats": (
        "Does it matter who starts?",
        "A little: seats do not have equal chances. So the start is drawn at random, and moves "
        "one seat left in each rematch.",
    ),
}

_KNOCKED_OUT = "With no chips you are out of this game, and chips pass over your seat."
_KNOCKOUT_ANSWERS = {
    "no-chips": "Yes, because you are playing knockout. You are dealt into the next game.",
    "pass-to-none": "No. They are knocked out, so the chip goes to the next player who has some.",
}
_JACKPOT_ANSWERS = {
    "pot": "Yes, because you are playing with a jackpot. Three dots take the centre pot, and play "
    "goes on.",
}


def argument(rules: Rules, topic: str) -> tuple[str, str]:
    """One of the usual arguments, answered by these very rules."""
    question, answer = ARGUMENTS[topic]
    if rules.knockout:
        answer = _KNOCKOUT_ANSWERS.get(topic, answer)
    if rules.jackpot:
        answer = _JACKPOT_ANSWERS.get(topic, answer)
    return _with_pieces(rules, question), _with_pieces(rules, answer)


def _with_pieces(rules: Rules, text: str) -> str:
    """Only for this module's own sentences, never for one that holds a name."""
    return text.replace("chips", rules.pieces).replace("chip", rules.piece)


def card_steps(rules: Rules, chips: int, first: int | str) -> list[str]:
    """How to play by these very rules, for a table that has only a printed card."""
    return [_with_pieces(rules, step) for step in _steps(rules, chips, first)]


def _steps(rules: Rules, chips: int, first: int | str) -> list[str]:
    _, _, faces, chipless, ending = HOW_TO_PLAY
    if rules.knockout:
        chipless = _KNOCKED_OUT
    throw, roll_off = "roll one die", "Everyone rolls three dice"
    if rules.dice == CARDS:
        throw, roll_off = "draw one card", "Everyone draws three cards"
    setup = f"Take {rules.count_chips(chips)} each."
    if rules.simultaneous:
        return [
            f"{setup} There are no turns, so nobody starts.",
            f"Everyone rolls at once, which is called a beat: {throw} for each chip you hold, but "
            "never more than three. Then move all the chips together.",
            faces,
            chipless,
            "As soon as a beat ends with only one player holding chips, that player wins the pot. "
            "A beat that would leave nobody a chip is rolled again.",
        ]
    start = "Draw lots for who starts, or let the screen do it."
    if first == ROLL_OFF:
        start = f"{roll_off}, and the most dots starts. Only those tied go again."
    turn = f"On your turn, {throw} for each chip you hold, but never more than three."
    if rules.dot_to_win:
        ending = "The only player left with chips wins the pot by rolling nothing but dots."
    return [f"{setup} {start} Play passes to the left.", turn, faces, chipless, ending]


def hint(game: Game, events: Sequence[Event]) -> tuple[str, str] | None:
    """The argument that this moment is most likely to start, with its answer."""
    kinds = {type(event) for event in events}
    gains = Counter(event.to for event in events if isinstance(event, ChipPassed))
    revived = any(game.held(seat) == gain for seat, gain in gains.items())
    held = game.held(game.roller) if game.roller and game.dice else 0
    moments = {
        "last-roll": Won in kinds and not game.rules.dot_to_win,
        "away": kinds & {SteppedAway, CalledBack},
        "leave": Left in kinds,
        "pot": PotTaken in kinds and game.rules.jackpot,
        "pass-to-none": revived and not game.rules.knockout,
        "no-chips": any(isinstance(e, Rolled) and not game.held(e.seat) for e in events),
        "one-chip": held == 1,
        "many-chips": held > MAX_DICE,
    }
    return next((argument(game.rules, key) for key, now in moments.items() if now), None)


@lru_cache(256)
def dice_key(rules: Rules) -> str:
    """How to play these rules with ordinary dice, or with cards."""
    if rules.dice == CARDS:
        key = "an ace is L, a 2 is R, a 3 is C, any other a dot"
        return f"Draw a card for each die from a full shuffled deck: {key}."
    first, other = (
        ", ".join(f"{pip} is {FACE_WORDS[face]}" for pip, face in enumerate(die, 1))
        for die in rules.faces[:2]
    )
    if first == other:
        return f"With ordinary dice: {first}."
    return f"With ordinary dice, on the first die {first}; on the others {other}."


@lru_cache(256)
def headline(rules: Rules) -> str:
    """The variant, and whatever has been changed from it."""
    usual, notes = Rules.variant(rules.name), [VARIANTS[rules.name].title]
    if rules.chips != usual.chips:
        notes.append(f"{rules.pieces} {_stacks(rules)}")
    elif rules.pieces != usual.pieces:
        notes.append(f"with {rules.pieces}")
    if rules.dice != usual.dice:
        notes.append("cards" if rules.dice == CARDS else f"dice {rules.dice}")
    notes += [option.mention for option in rules.switched_on if option.group != "money"]
    if rules.stake:
        notes.append(f"{write_amount(rules.stake, rules.currency)} a {rules.piece}")
        notes += [option.mention for option in rules.switched_on if option.group == "money"]
    if rules.cap is not None:
        notes.append(f"cap {write_amount(rules.cap, rules.currency)}")
    if rules.splits_with_cause:
        notes.append(f"{rules.charity_share}% of the pot in aid of {rules.charity}")
    elif rules.charity:
        notes.append(f"in aid of {rules.charity}")
    if rules.prize:
        notes.append(f"playing for {rules.prize}")
    return ", ".join(notes)


def _stacks(rules: Rules) -> str:
    if isinstance(rules.chips, int):
        return str(rules.chips)
    if len(rules.chips) > _MOST_STACKS:
        return " to ".join(map(str, sorted({min(rules.chips), max(rules.chips)})))
    return ",".join(map(str, rules.chips))


def buy_in(rules: Rules, price: int | None = None, once: bool = False) -> str | None:
    """What it costs to play, for everyone to see before the start. `price` overrides the chips'."""
    stacks = [rules.chips] if isinstance(rules.chips, int) else rules.chips
    prices = [chips * rules.stake for chips in stacks] if price is None else [price]
    if not any(prices):
        return None
    written = [write_amount(each, rules.currency) for each in prices]
    cost = (
        f"{written[0]} each" if len(set(prices)) == 1 else f"by seat, {listed(written, most=100)}"
    )
    if once and rules.splits_with_cause:
        return (
            f"Entry: {cost}, paid once. {rules.charity_share}% goes to {rules.charity}, "
            "and the rest to the champion."
        )
    if once:
        return f"Entry: {cost}, paid once. It all goes to {rules.charity or 'the champion'}."
    terms = f"Buy-in: {cost}."
    if rules.dot_to_win:
        terms = f"Buy-in: {cost}, and again at each new deal."
    if rules.cap is not None:
        terms += f" Nobody pays in over {write_amount(rules.cap, rules.currency)}."
    if rules.splits_with_cause:
        terms += (
            f" {rules.charity_share}% of the pot goes to {rules.charity}, "
            "and the rest to the winner."
        )
    return terms


def advice(rules: Rules, players: int) -> str | None:
    if rules.simultaneous and players > _MOST_FOR_SPEED:
        return "Speed is best with five players or fewer."
    chips = rules.chips * players if isinstance(rules.chips, int) else sum(rules.chips)
    if rules.jackpot and chips > _MOST_CHIPS_FOR_JACKPOT:
        return (
            "A jackpot makes big games much longer: ten players take about 220 rolls, not 90, "
            "and twenty take about 900."
        )
    return None
