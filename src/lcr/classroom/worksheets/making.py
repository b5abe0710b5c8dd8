"""From a topic, a level and a game to a worksheet."""

import secrets

from lcr.classroom.worksheets import data, fractions, probability
from lcr.classroom.worksheets.parts import AGES, Level, Topic, Worksheet
from lcr.game.dice import CARDS, FACE_WORDS, STANDARD
from lcr.game.errors import RuleError, quoted
from lcr.game.guide import dice_key
from lcr.game.match import Match
from lcr.game.phrases import counted
from lcr.game.rules import Rules
from lcr.language import listed

TOPICS = {
    "probability": ("What are the chances?", probability.pages),
    "fractions": ("Fractions of the chips", fractions.pages),
    "data": ("A game in tables and charts", data.pages),
}
ATTEMPTS = 20
NAMES = {"younger": ("Ana", "Ben", "Cy"), "older": ("Ana", "Ben", "Cy", "Dev")}


def worksheet(
    topic: Topic,
    level: Level = "younger",
    dice: str = STANDARD,
    seed: int | None = None,
    match: Match | None = None,
) -> Worksheet:
    """A sheet about `match`, with its own dice and names, or else about a game from the seed."""
    for kind, given, known in (("topic", topic, TOPICS), ("level", level, AGES)):
        if given not in known:
            choices = listed(list(known), "or")
            raise RuleError(f"There is no {kind} {quoted(given)}. Choose {choices}.")
    if match is None:
        seed = secrets.randbelow(100_000) if seed is None else seed  # Short enough to retype.
        match = _example_game(topic, level, dice, seed)
    elif match.game.rolls:
        seed = None
    else:
        raise RuleError("Nobody has rolled in that game, so there is nothing to ask about.")
    rules = match.game.rules
    title, pages = TOPICS[topic]
    content, players = pages(match, level == "older"), tuple(match.game.players)
    return Worksheet(
        topic, level, title, rules.dice, seed, _how_to_play(rules), content, players=players
    )


def _example_game(topic: Topic, level: Level, dice: str, seed: int) -> Match:
    """Play a game to ask about.

    For fractions, try for one in which somebody's pile grows. Some dice never allow that.
    """
    for attempt in range(ATTEMPTS):
        match, _ = Match.start(NAMES[level], Rules(dice=dice), 1, seed ^ (attempt << 32))
        while not match.game.over:
            match.play_turn()
        if topic != "fractions" or fractions.has_fraction_above_one(match):
            break
    return match


def _how_to_play(rules: Rules) -> str:
    sentences = []
    if isinstance(rules.chips, int):
        sentences.append(f"Everyone starts with {counted(rules.chips, 'chip')}.")
    act = "draw one card" if rules.dice == CARDS else "roll one die"
    sentences.append(
        f"On your turn, {act} for each chip you hold, "
        "but never more than three. L passes a chip to your left, R to your right and C to the "
        "pot. A dot keeps its chip. Play goes to the left. With no chips you miss your turn, "
        "but you are still in. The last player with chips wins."
    )
    if rules.dice == CARDS:
        sentences.append(
            "Use all 52 cards: an ace is L, a 2 is R, a 3 is C and any other card is a dot. "
            "Put the cards back and shuffle only when your turn is over."
        )
    else:
        if not rules.wild:
            faces = listed([FACE_WORDS[face] for face in rules.sides("")])
            sentences.append(f"A die’s faces are {faces}.")
        sentences.append(dice_key(rules))
    if rules.wild:
        wild = "sends its chip to a second pot" if rules.wild == "pot" else "keeps its chip"
        sentences.append(f"When you work out chances, say that a Wild {wild}.")
    return " ".join(sentences)
