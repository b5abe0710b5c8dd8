"""Why a request is turned down, other than by the rules. Each message is for a player."""


class RefusalError(Exception):
    pass


class UnknownError(RefusalError):
    """There is no such room or game."""


class StrangerError(RefusalError):
    """No token, or one that is not known here."""


class ForbiddenError(RefusalError):
    """The wrong person."""


class BusyError(RefusalError):
    """Past a limit for now; the same request may work later."""
