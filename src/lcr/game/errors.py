"""The one error of the engine, and the means to word it safely."""

from collections.abc import Iterable
from difflib import get_close_matches

from lcr.language import t, t_context


class RuleError(ValueError):
    """The rules forbid this. The message is written for a player, and nothing has changed."""


def quoted(value: object) -> str:
    """Somebody's input, fit to stand in a message: short, and with nothing a terminal obeys."""
    text = str(value)
    text = text if len(text) <= 50 else f"{text[:47]}..."
    printable = "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text)
    return t_context("quotation marks", '"{text}"', text=printable)


def suggestion(typed: str, known: Iterable[str]) -> str:
    """A " Did you mean ...?" to end a message with, or nothing if no word comes close."""
    spelling = {word.casefold(): word for word in known}
    close = get_close_matches(typed[:100].casefold(), spelling, n=1)
    return " " + t("Did you mean {word}?", word=spelling[close[0]]) if close else ""
