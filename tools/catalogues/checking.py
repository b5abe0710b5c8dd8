"""What can be wrong with a catalogue."""

from collections.abc import Iterator
from string import Formatter

from babel.messages import Catalog, Message


def faults(catalogue: Catalog, source: Catalog) -> Iterator[str]:
    """A line for each message that is missing or stale, or whose places do not match."""
    translated, wanted = _by_english(catalogue), _by_english(source)
    for key in translated:
        if key not in wanted:
            yield f"stale, since the source no longer has it: {key[1]!r}"
    for key in wanted:
        if fault := _fault(translated.get(key), catalogue.num_plurals):
            yield f"{fault}: {key[1]!r}"


def _by_english(catalogue: Catalog) -> dict[tuple[str | None, object], Message]:
    return {(message.context, message.id): message for message in catalogue if message.id}


def _fault(message: Message | None, plural_forms: int) -> str | None:
    if message is None:
        return "missing from the catalogue"
    english, texts = _forms(message.id), _forms(message.string)
    if not all(texts) or len(texts) != (plural_forms if message.pluralizable else 1):
        return "not translated"
    if message.fuzzy:
        return "stale, since its English has changed"
    expected = _places(english[-1])
    try:
        *first_forms, last_form = map(_places, texts)
        # A plural's earlier forms may spell their number out, as in "un dado".
        if last_form != expected or any((each ^ expected) - {"count"} for each in first_forms):
            return "its places differ from the English"
    except ValueError:
        return "it has an unmatched brace"
    return None


def _forms(text: str | tuple[str, ...] | list[str] | None) -> list[str]:
    return list(text) if isinstance(text, tuple | list) else [text or ""]


def _places(text: str) -> set[str]:
    """A format after a place's name counts as part of it, since the browser cannot apply one."""
    parts = Formatter().parse(text)
    return {f"{name}:{spec}" if spec else name for _, name, spec, _ in parts if name is not None}
