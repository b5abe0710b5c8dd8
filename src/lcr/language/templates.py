"""Jinja environments whose templates can translate."""

from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup, escape

from lcr.language import formats, messages
from lcr.language.languages import current_language


def _as_html(message: str, /, **places: object) -> Markup:
    """A place may hold markup, such as a link. The translation and other places are only text."""
    text = escape(messages.t(message))
    return text.format_map(places) if places else text


def templates_of(package: str, **options: Any) -> Environment:
    environment = Environment(
        loader=PackageLoader(package),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        **options,
    )
    environment.globals.update(
        t=_as_html,
        t_context=messages.t_context,
        t_plural=messages.t_plural,
        number=formats.number,
        percent=formats.percent,
        listed=formats.listed,
        current_language=current_language,
    )
    return environment
