"""The pages. All but the rules are an empty shell that a script fills."""

import mimetypes
from functools import partial
from pathlib import Path
from typing import Any

from fastapi import FastAPI, Request
from fastapi.responses import HTMLResponse
from fastapi.staticfiles import StaticFiles

from lcr.language import cached_per_language
from lcr.web.guide import Guide, describe_options
from lcr.web.languages import alternates
from lcr.web.rendering import render, render_rules

_SHELLS = {
    "/": "home",
    "/r/{code}": "room",
    "/odds": "odds",
    "/organise": "organise",
    "/teach": "teach",
}


def page(template: str, query: str = "", **values: Any) -> HTMLResponse:
    """`query` is that of the page's own address, which its links to other languages keep."""
    return HTMLResponse(render(template, alternates=alternates(query), **values))


@cached_per_language
def _shell(script: str) -> str:
    return render("app.html", script=script)


async def _send_shell(script: str, request: Request) -> HTMLResponse:
    return HTMLResponse(_shell(script))


def add_pages(app: FastAPI) -> None:
    # Windows takes these from its registry, where they are often wrong, and browsers then refuse.
    for suffix, kind in {
        ".js": "text/javascript",
        ".css": "text/css",
        ".svg": "image/svg+xml",
    }.items():
        mimetypes.add_type(kind, suffix)
    app.mount("/static", StaticFiles(directory=Path(__file__).with_name("static")))

    for path, script in _SHELLS.items():
        app.add_route(path, partial(_send_shell, script), ["GET"], include_in_schema=False)

    @app.get("/rules", include_in_schema=False)
    async def rules(request: Request) -> HTMLResponse:
        in_class = "class" in request.query_params
        return HTMLResponse(render_rules(in_class, alternates=alternates(request.url.query)))

    @app.get("/api/guide")
    async def words() -> Guide:
        return describe_options()
