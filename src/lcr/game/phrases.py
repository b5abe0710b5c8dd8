"""Small pieces of English."""

from collections.abc import Sequence


def counted(number: int, one: str, many: str | None = None) -> str:
    return f"{number:,} {one if number == 1 else many or one + 's'}"


def listed(words: Sequence[object], last: str = "and", most: int = 12) -> str:
    """Words joined as in "A, B and C". A long list ends with a count of the rest."""
    shown = [str(word) for word in words[:most]]
    if len(words) > most:
        shown[-1] = f"{len(words) - most + 1:,} others"
    return f"{', '.join(shown[:-1])} {last} {shown[-1]}" if len(shown) > 1 else "".join(shown)
