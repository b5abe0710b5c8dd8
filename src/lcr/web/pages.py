"""The pages. All but the rules are an empty shell that a script fills."""

import mimetypes
from pathlib import Path
from typing import Any

from fastapi import FastAPI
from fastapi.responses import HTMLResponse
from fastapi.staticfiles import StaticFiles
from jinja2 import Environment, PackageLoader, StrictUndefined

from lcr.game import guide
from lcr.game.rules import Rules
from lcr.game.variants import VARIANTS
from lcr.rooms.room import Shown

_TEMPLATES = Environment(
    loader=PackageLoader("lcr.web"), autoescape=True, undefined=StrictUndefined, trim_blocks=True
)


class Guide(Shown):
    variants: dict[str, tuple[str, str]]
    """Each variant's title and rule."""
    options: dict[str, str]


def page(template: str, **values: Any) -> HTMLResponse:
    return HTMLResponse(_TEMPLATES.get_template(template).render(**values))


def add_pages(app: FastAPI) -> None:
    # Windows takes these from its registry, where they are often wrong, and browsers then refuse.
    for suffix, kind in {
        ".js": "text/javascript",
        ".css": "text/css",
        ".svg": "image/svg+xml",
    }.items():
        mimetypes.add_type(kind, suffix)
    app.mount("/static", StaticFiles(directory=Path(__file__).with_name("static")))

    @app.get("/", include_in_schema=False)
    async def home() -> HTMLResponse:
        return page("app.html", script="home")

    @app.get("/r/{code}", include_in_schema=False)
    async def room() -> HTMLResponse:
        return page("app.html", script="room")

    @app.get("/organise", include_in_schema=False)
    async def organise() -> HTMLResponse:
        return page("app.html", script="organise")

    @app.get("/odds", include_in_schema=False)
    async def odds() -> HTMLResponse:
        return page("app.html", script="odds")

    @app.get("/rules", include_in_schema=False)
    async def rules() -> HTMLResponse:
        return page("rules.html", guide=guide, variants=VARIANTS, key=guide.dice_key(Rules()))

    @app.get("/api/guide")
    async def words() -> Guide:
        variants = {name: (each.title, each.rule) for name, each in VARIANTS.items()}
        return Guide(variants=variants, options=guide.OPTIONS)
