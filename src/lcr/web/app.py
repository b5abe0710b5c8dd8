"""The web application, put together."""

from typing import Any

from fastapi import FastAPI
from starlette.types import ASGIApp

import lcr
from lcr.service.service import Service
from lcr.web.classes import add_classes
from lcr.web.errors import DOCUMENTED, handle_errors
from lcr.web.files import add_files
from lcr.web.guard import Guard
from lcr.web.languages import InRequestsLanguage, add_catalogues
from lcr.web.odds import add_odds
from lcr.web.pages import add_pages
from lcr.web.rooms import add_any_room
from lcr.web.sharing import Listener, add_sharing
from lcr.web.tables import add_tables
from lcr.web.throttle import Throttle
from lcr.web.tournaments import add_tournaments

_DESCRIPTION = (
    "Sentences come in the language that `?lang=` or the Accept-Language header names, and "
    "otherwise in English. Field names and ids never change with it."
)


class App(FastAPI):
    def openapi(self) -> dict[str, Any]:
        description = super().openapi()
        description["components"]["securitySchemes"] = {
            "token": {"type": "http", "scheme": "bearer"}
        }
        return description


def guarded_app(service: Service, listener: Listener) -> ASGIApp:
    limits = service.limits
    guarded = Guard(Throttle(make_app(service, listener), limits), limits.body * 1024)
    return InRequestsLanguage(guarded)


def make_app(service: Service, listener: Listener) -> FastAPI:
    # FastAPI's own documentation pages load scripts from elsewhere.
    app = App(
        title="lcr",
        description=_DESCRIPTION,
        version=lcr.__version__,
        docs_url=None,
        redoc_url=None,
        responses=DOCUMENTED,
    )
    handle_errors(app)
    add_tables(app.router, service)
    add_odds(app.router, service)
    add_tournaments(app.router, service, listener)
    add_files(app.router, service)
    add_classes(app.router, service)
    add_any_room(app.router, service)
    add_sharing(app.router, service, listener)
    add_catalogues(app.router)
    add_pages(app)

    @app.get("/health")
    async def health() -> dict[str, str]:
        """200 while the database answers."""
        await service.check_database()
        return {"status": "ok"}

    return app


if __name__ == "__main__":
    import json
    from unittest.mock import MagicMock

    # The browser's types are made from this description, for which no route has to run.
    print(json.dumps(make_app(MagicMock(), MagicMock()).openapi()))
