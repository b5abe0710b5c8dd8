"""The HTTP status of each kind of refusal."""

from lcr.game.errors import RuleError
from lcr.language import t_later
from lcr.repository.storage import UnavailableError
from lcr.rooms.errors import BadInputError, BusyError, ForbiddenError, StrangerError, UnknownError

STATUS: dict[type[Exception], int] = {
    StrangerError: 401,
    ForbiddenError: 403,
    UnknownError: 404,
    RuleError: 409,
    BadInputError: 422,
    BusyError: 429,
    UnavailableError: 503,
}
NOTHING_HERE = t_later("There is nothing at this address.")
