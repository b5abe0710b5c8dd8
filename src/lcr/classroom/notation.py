"""Numbers, sums and symbols, as the current language's schools write them."""

from collections.abc import Iterable
from fractions import Fraction

from lcr.game.dice import CENTRE, LEFT, RIGHT, face_word
from lcr.language import t_context
from lcr.language.messages import with_local_marks


def _digits(value: Fraction, places: int) -> str:
    """Halves round up, as pupils are taught."""
    whole, rest = divmod(int(value * 10**places + Fraction(1, 2)), 10**places)
    return f"{whole}.{rest:0{places}}" if places else str(whole)


def to_places(value: Fraction, places: int) -> str:
    return with_local_marks(_digits(value, places))


def rounded(value: Fraction, places: int) -> str:
    """With no trailing zeros, and a sign that says whether it is exact."""
    digits = _digits(value, places)
    digits = digits.rstrip("0").rstrip(".") if places else digits
    return f"{'=' if Fraction(digits) == value else '≈'} {with_local_marks(digits)}"


def division(top: object, bottom: object) -> str:
    # Translators: use the sign that your primary schools do, such as ÷ or a colon.
    return t_context("division", "{top} ÷ {bottom}", top=top, bottom=bottom)


def number_list(numbers: Iterable[int]) -> str:
    # Translators: where the comma is the decimal mark, this is usually a semicolon.
    return t_context("between the numbers of a list", ", ").join(map(str, numbers))


def symbol_name(face: str) -> str:
    """Pupils count what they see on the dice, so a letter stays a letter in every language."""
    return face if face in (LEFT, RIGHT, CENTRE) else face_word(face)
