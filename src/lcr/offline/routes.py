"""The server's routes that one screen needs, and three of the offline app's own."""

from lcr.language import current_language
from lcr.offline.routing import Request, Response, Router
from lcr.offline.saved_games import load_games, save_games
from lcr.repository.commands import Done, Failed, Submission
from lcr.repository.listing import LISTED_AT_ONCE, listing
from lcr.rooms.accounts import Accounts
from lcr.rooms.errors import bad_input
from lcr.rooms.kinds import KINDS
from lcr.rooms.room import Room
from lcr.rooms.table.replay import replay_view
from lcr.rooms.table.state import Table
from lcr.rooms.tournament.accounts import tournament_accounts
from lcr.rooms.tournament.cards import table_cards
from lcr.rooms.tournament.commands import Terms
from lcr.rooms.tournament.plan import Turnout
from lcr.rooms.tournament.state import Tournament
from lcr.sheets.rosters import read_roster
from lcr.sheets.writing import MEDIA_TYPES, as_file, sheet_title

NO_TOKEN = ""
"""The storage takes everyone for the host."""

router = Router()


def _add_kind(path: str, state: type[Room]) -> None:
    kind = KINDS[state.kind]
    any_command = kind.commands.any_model

    @router.on("POST", path)
    def make(request: Request) -> Response:
        with bad_input():
            room = request.parsed(kind.request).build()
        return Response(request.rooms.add(room).model_dump_json().encode(), status=201)

    @router.on("GET", path + "/{code}")
    def look(request: Request, code: str) -> Response:
        return Response(request.rooms.snapshot(code, state).json())

    @router.on("POST", path + "/{code}/commands", history=True)
    def act(request: Request, code: str) -> Response:
        command = request.parsed(any_command)
        submission = Submission(code.upper(), state, NO_TOKEN, command, current_language())
        [outcome] = request.rooms.run([submission])
        if isinstance(outcome, Failed):
            raise outcome.error
        assert isinstance(outcome, Done)  # Nothing locks a room in memory.
        return Response(outcome.answer.json())


_add_kind("/api/tables", Table)
_add_kind("/api/tournaments", Tournament)


@router.on("GET", "/api/rooms")
def rooms(request: Request) -> object:
    tops = [row for row in request.storage.room_rows.values() if not row.parent]
    tops.sort(key=lambda row: row.updated, reverse=True)
    skip = int(request.query.get("skip", 0))
    return [listing(row) for row in tops[skip : skip + LISTED_AT_ONCE]]


@router.on("GET", "/api/rooms/{code}")
def place(request: Request, code: str) -> object:
    return request.rooms.place(code, NO_TOKEN)


@router.on("DELETE", "/api/rooms/{code}")
def delete(request: Request, code: str) -> Response:
    request.rooms.delete(code, NO_TOKEN)
    return Response(b"", status=204)


@router.on("POST", "/api/rooms/{code}/timers", history=True)
def fire_timers(request: Request, code: str) -> float | None:
    """Fire the timers that are due in a room's family, and say when the next one is."""
    now, code = request.rooms.clock(), code.upper()
    for row in request.storage.family(code):
        if row.deadline is not None and (row.deadline <= now or row.is_from_the_future(now)):
            request.rooms.fire_timer(row.code)
    deadlines = [row.deadline for row in request.storage.family(code) if row.deadline is not None]
    return min(deadlines, default=None)


@router.on("GET", "/api/rooms/{code}/sheets/{name}.{kind}", history=True)
def sheet(request: Request, code: str, name: str, kind: str) -> Response:
    rows = request.rooms.sheet(code, NO_TOKEN, name)
    return Response(as_file(rows, sheet_title(name), kind), MEDIA_TYPES[kind])


@router.on("GET", "/api/tables/{code}/games", history=True)
def past_games(request: Request, code: str) -> object:
    return request.rooms.past_games(code)


@router.on("GET", "/api/tables/{code}/games/{number}/record", history=True)
def record(request: Request, code: str, number: str) -> Response:
    return Response(request.rooms.record(code, int(number)).encode())


@router.on("GET", "/api/tables/{code}/games/{number}/replay", history=True)
def replay(request: Request, code: str, number: str) -> object:
    return replay_view(request.rooms.record(code, int(number)), int(request.query.get("start", 0)))


@router.on("GET", "/api/tables/{code}/accounts")
def table_accounts(request: Request, code: str) -> object:
    return Accounts.of(request.rooms.find(code, Table).evening.ledger)


@router.on("GET", "/api/tournaments/{code}/accounts")
def accounts(request: Request, code: str) -> object:
    return tournament_accounts(request.rooms.find(code, Tournament))


@router.on("POST", "/api/tournament-plan")
def plan(request: Request) -> object:
    with bad_input():
        return request.parsed(Turnout).what_to_bring()


@router.on("POST", "/api/tournament-terms")
def terms(request: Request) -> object:
    with bad_input():
        return request.parsed(Terms).sentence()


@router.on("POST", "/api/rosters")
def roster(request: Request) -> object:
    with bad_input():
        return read_roster(request.body, request.query.get("column"))


@router.on("GET", "/api/tournaments/{code}/cards")
def cards(request: Request, code: str) -> Response:
    from lcr.web.rendering import render  # Importing Jinja would slow every start.

    values = table_cards(request.rooms.find(code, Tournament))._asdict()
    page = render("cards.html", qr=None, has_phones=False, static=request.query["static"], **values)
    return Response(page.encode(), "text/html")


@router.on("GET", "/api/saved-games", history=True)
def save(request: Request) -> Response:
    return Response(save_games(request.storage))


@router.on("POST", "/api/saved-games")
def load(request: Request) -> object:
    with bad_input():
        replace = request.query.get("replace") == "true"
        return load_games(request.storage, request.body, replace)._asdict()
