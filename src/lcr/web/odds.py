"""Routes for chances: of a set of rules, of a table now, and through a past game."""

from fastapi import APIRouter

from lcr.service import odds
from lcr.service.live_chances import Chances
from lcr.service.service import Service
from lcr.web.tables import GameNumber


def add_odds(router: APIRouter, service: Service) -> None:
    @router.post("/api/odds")
    async def outlook(asked: odds.OddsRequest) -> odds.Outlook:
        return await odds.outlook(service, asked)

    @router.get("/api/tables/{code}/chances")
    async def chances(code: str) -> Chances:
        """What the stream sends as `event: chances`."""
        return await odds.live_chances(service, code)

    @router.get("/api/tables/{code}/games/{number}/chances")
    async def story(code: str, number: GameNumber) -> odds.Story:
        return await odds.story(service, code, number)
