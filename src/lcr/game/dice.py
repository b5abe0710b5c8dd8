"""Faces, dice and cards."""

from lcr.game.errors import RuleError, quoted

LEFT, RIGHT, CENTRE, DOT, WILD, STAR = "LRC.W*"
STANDARD = "LRC..."
CARDS = "cards"
DECK = 4 * (LEFT + RIGHT + CENTRE + 10 * DOT)

FACE_WORDS = {LEFT: "L", RIGHT: "R", CENTRE: "C", DOT: "dot", WILD: "Wild"}


def check_dice(dice: str) -> str:
    """The dice in their usual spelling. A star stays a star only where it means centre."""
    spelled = str(dice).strip().upper().replace("…", "...")
    if spelled == CARDS.upper():
        return CARDS
    if len(spelled) != 6 or set(spelled) - {LEFT, RIGHT, CENTRE, DOT, STAR}:
        raise RuleError(
            f"Dice are six of L, R, C and '.', as in {STANDARD}, or the word cards; "
            f"{quoted(dice)} is neither."
        )
    if CENTRE in spelled:
        return spelled.replace(STAR, DOT)
    if STAR not in spelled:
        raise RuleError(f"The dice {quoted(dice)} have no C, so the game might never end.")
    return spelled
