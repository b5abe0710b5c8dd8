"""Routes for game nights: tournaments, rosters, accounts and spreadsheets."""

from dataclasses import asdict
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Path, Query, Request, Response
from fastapi.responses import HTMLResponse
from pydantic import Field

from lcr.chances import bounded
from lcr.chances.figures import SECONDS_A_ROLL
from lcr.contests import tournament as shape
from lcr.game import guide
from lcr.game.state import Game
from lcr.game.variants import VARIANTS
from lcr.rooms.accounts import Accounts
from lcr.rooms.house_rules import HouseRules
from lcr.rooms.organising import NewTournament
from lcr.rooms.room import Shown
from lcr.rooms.table import Table
from lcr.rooms.tournament import Tournament, TournamentView
from lcr.service.service import Service
from lcr.sheets.rosters import read_roster
from lcr.sheets.writing import as_file
from lcr.web.errors import bad_input
from lcr.web.pages import page
from lcr.web.rooms import BEARER, add_kind, token_of
from lcr.web.sharing import Door, addresses, qr_code

CHANGEOVER = 4
"""Minutes for people to find their next table."""
_TYPES = {
    "csv": "text/csv",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}
_FILE: dict[str, Any] = {"schema": {"type": "string", "format": "binary"}}


class Roster(Shown):
    names: list[str]
    notes: list[str]
    columns: list[str]
    column: str | None


class Turnout(HouseRules):
    players: Annotated[int, Field(ge=2, le=shape.MAX_ENTRANTS)]


def add_nights(router: APIRouter, service: Service, door: Door) -> None:
    desk = service.desk
    add_kind(router, service, "/api/tournaments", Tournament, NewTournament, TournamentView)

    @router.post(
        "/api/rosters",
        openapi_extra={"requestBody": {"content": {"application/octet-stream": _FILE}}},
    )
    async def roster(
        request: Request, column: Annotated[str | None, Query(max_length=200)] = None
    ) -> Roster:
        """The names in a file or in pasted text. Nothing is stored."""
        with bad_input():
            found = await service.forecasts.once(read_roster, await request.body(), column)
        return Roster(**asdict(found))

    @router.post("/api/tournament-plan")
    async def plan(field: Turnout) -> list[str]:
        """What to bring, and how long it should take."""
        with bad_input():
            rules = field.rules()
            bring = shape.what_to_bring(field.players, rules)
            rules = shape.table_rules(rules, 0)
            tables = tuple(
                (Game.deal(max(sizes), rules), len(sizes)) for sizes in shape.rounds(field.players)
            )
        minutes = await service.forecasts.ask(bounded.longest, tables) + CHANGEOVER * len(tables)
        pace = f"{SECONDS_A_ROLL:g} seconds a roll and {CHANGEOVER} minutes to seat each round"
        return [*bring, f"Allow about {minutes:,.0f} minutes, at {pace}."]

    @router.get("/api/tables/{code}/accounts")
    async def table_accounts(code: str) -> Accounts:
        table = (await service.ask(desk.look, code, "table")).room
        assert isinstance(table, Table)
        return Accounts.of(table.evening.ledger)

    @router.get("/api/tournaments/{code}/accounts", openapi_extra=BEARER)
    async def accounts(code: str, request: Request) -> Accounts:
        """For the organiser."""
        tournament = await service.ask(desk.hosted, code, token_of(request), Tournament)
        return tournament.accounts()

    @router.get(
        "/api/rooms/{code}/sheets/{name}.{kind}",
        response_class=Response,
        responses={200: {"content": dict.fromkeys(_TYPES.values(), _FILE)}},
        openapi_extra=BEARER,
    )
    def sheet(
        code: str,
        name: Annotated[str, Path(pattern="^[a-z]{1,20}$")],
        kind: Literal["csv", "xlsx"],
        request: Request,
    ) -> Response:
        """For the host: `results` or `treasurer`."""
        rows = desk.sheet(code, token_of(request), name)
        saved_as = f'attachment; filename="lcr-{code.upper()}-{name}.{kind}"'
        return Response(
            as_file(rows, name.title(), kind), 200, {"Content-Disposition": saved_as}, _TYPES[kind]
        )

    @router.get("/r/{code}/cards", include_in_schema=False)
    def cards(code: str, request: Request) -> HTMLResponse:
        """A card for each table of the present round or, before the draw, of the first."""
        room = desk.look(code, "tournament").room
        assert isinstance(room, Tournament)
        names = {person.id: person.name for person in room.people}
        rules = shape.table_rules(room.house_rules.rules(), 0)
        tables = [[names[member] for member in heat.members] for heat in room.heats]
        links = [f"{address}/r/{room.code}" for address in addresses(door, request)]
        return page(
            "cards.html",
            view=room.view(),
            tables=tables or [[] for _ in shape.table_sizes(len(room.people))],
            guide=guide,
            rules=rules,
            variant=VARIANTS[rules.name],
            qr=qr_code(links[0]) if links else None,
        )
