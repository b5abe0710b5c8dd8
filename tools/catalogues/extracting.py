"""Finding the marked English in Python, scripts and templates."""

from pathlib import Path
from typing import Any

from babel.messages import Catalog
from babel.messages.extract import extract_from_dir

PACKAGE = Path(__file__).parents[2] / "src" / "lcr"

_READERS = [("**.py", "python"), ("**.js", "javascript"), ("**.html", "jinja2.ext:babel_extract")]
_OPTIONS: dict[str, dict[str, Any]] = {
    "**.js": {"parse_template_string": True},
    "**.html": {"silent": "false"},
}
_KEYWORDS = {
    **dict.fromkeys(["t", "t_later", "tRich"]),
    **dict.fromkeys(["t_plural", "tPlural"], (1, 2)),
    **dict.fromkeys(["t_context", "tContext"], ((1, "c"), 2)),
}


def messages_in_source(folder: Path = PACKAGE) -> Catalog:
    found = Catalog()
    for file, line, english, comments, context in extract_from_dir(
        folder, _READERS, _OPTIONS, _KEYWORDS, ["Translators:"], strip_comment_tags=True
    ):
        message = found.add(english, None, [(file, line)], auto_comments=comments, context=context)
        if isinstance(english, tuple) and message.id != english:
            raise ValueError(f"{file}: {english[0]!r} has two different plurals.")
        message.flags.discard("python-format")  # Babel takes the "% o" of "50% of" for a place.
    return found
