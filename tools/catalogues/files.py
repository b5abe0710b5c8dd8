"""Reading, updating and compiling a catalogue's files."""

from io import BytesIO
from pathlib import Path

from babel.messages import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po


def read(path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(file, abort_invalid=True)


def compiled(catalogue: Catalog) -> bytes:
    content = BytesIO()
    write_mo(content, catalogue)
    return content.getvalue()


def write(path: Path, catalogue: Catalog) -> None:
    """The .po for translators, and beside it the .mo that the program reads."""
    with path.open("wb") as file:
        # Without line numbers, a catalogue changes only when a message does.
        write_po(file, catalogue, width=100, ignore_obsolete=True, include_lineno=False)
    path.with_suffix(".mo").write_bytes(compiled(read(path)))


def new_catalogue(language: str) -> Catalog:
    return Catalog(
        locale=language.replace("-", "_"),
        header_comment="# Translations of lcr. See docs/languages.md.",
        project="lcr",
        version="",
        msgid_bugs_address="",
        last_translator="",
        language_team="",
        fuzzy=False,
    )


def update(catalogue: Catalog, source: Catalog) -> None:
    """Where English has changed, its old translation is kept and marked as needing work."""
    catalogue.update(source, update_creation_date=False)
    for message in catalogue:
        message.flags.discard("python-format")
