"""The language of each request, and the catalogues that the pages load."""

import gzip
import re
from functools import cache, lru_cache
from hashlib import sha256

from fastapi import APIRouter, Request, Response
from starlette.datastructures import URL, QueryParams
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Receive, Scope, Send

from lcr.language import ENGLISH, speaking
from lcr.language.browser import catalogue_json
from lcr.language.languages import catalogue_files, closest_language, languages

_PREFERENCE = re.compile(r"\s*([\w-]+)\s*(?:;\s*q\s*=\s*([01](?:\.\d*)?)\s*)?", re.IGNORECASE)
_LONGEST_HEADER = 500


class InRequestsLanguage:
    """Everything that a request does, and its stream of events, speaks the language it names."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        with speaking(_language_of(scope)):
            await self.app(scope, receive, send)


def _language_of(scope: Scope) -> str:
    """`?lang=` comes first, since a link cannot set a header."""
    if b"lang=" in scope["query_string"]:
        named = closest_language(QueryParams(scope["query_string"]).get("lang", ""))
        if named:
            return named
    header = dict(scope["headers"]).get(b"accept-language", b"")
    return _best_accepted(header[:_LONGEST_HEADER].decode("latin-1"))


@lru_cache(256)
def _best_accepted(header: str) -> str:
    found = filter(None, map(_PREFERENCE.fullmatch, header.split(",")))
    wanted = [(closest_language(each[1]), float(each[2] or 1)) for each in found]
    offered = [(language, weight) for language, weight in wanted if language and weight]
    return max(offered, key=lambda pair: pair[1])[0] if offered else ENGLISH


def alternates(query: str) -> dict[str, str]:
    """A page's address in each language, relative to itself."""
    return {each: str(URL(f"?{query}").include_query_params(lang=each)) for each in languages()}


@cache
def _packed_catalogue(language: str) -> tuple[bytes, str]:
    content = catalogue_json(language)
    return gzip.compress(content), f'W/"{sha256(content).hexdigest()[:16]}"'


def add_catalogues(router: APIRouter) -> None:
    @router.get("/static/catalogues/{language}.json", include_in_schema=False)
    def catalogue(language: str, request: Request) -> Response:
        if language not in catalogue_files():
            raise HTTPException(404)
        packed, tag = _packed_catalogue(language)
        headers = {"ETag": tag, "Vary": "Accept-Encoding"}
        if request.headers.get("if-none-match") == tag:
            return Response(None, 304, headers)
        if "gzip" in request.headers.get("accept-encoding", ""):
            return Response(packed, 200, headers | {"Content-Encoding": "gzip"}, "application/json")
        return Response(catalogue_json(language), 200, headers, "application/json")
