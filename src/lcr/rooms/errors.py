"""Why a request is turned down, other than by the rules. Each message is for a player."""

from collections.abc import Iterator
from contextlib import contextmanager

from lcr.game.errors import RuleError
from lcr.language import t, t_later


class RefusalError(Exception):
    pass


class UnknownError(RefusalError):
    """There is no such room or game."""


class StrangerError(RefusalError):
    """No token, or one that is not known here."""

    NO_PLACE = t_later("This device has no place at this table. Join it first.")


class ForbiddenError(RefusalError):
    """The wrong person."""


class BusyError(RefusalError):
    """Past a limit for now; the same request may work later."""

    def __init__(self, english: str) -> None:
        """Mark the sentence with `t_later`: the player gets it translated, and the log as it is."""
        super().__init__(t(english))
        self.english = english


class BadInputError(RefusalError):
    """The request would be wrong at any time."""


@contextmanager
def bad_input() -> Iterator[None]:
    """Where there is no game yet to forbid anything, what the rules refuse is bad input."""
    try:
        yield
    except RuleError as error:
        raise BadInputError(str(error)) from None
