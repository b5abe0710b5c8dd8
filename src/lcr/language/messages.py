"""Marking English for translation. Babel finds these calls, so write the English in the call."""

from lcr.language.languages import current_language, translations


def t(message: str, /, **places: object) -> str:
    """A whole sentence or label, as in `t("{name} is back.", name=name)`."""
    text = translations(current_language()).gettext(message)
    return text.format_map(places) if places else text


def t_context(context: str, message: str, /, **places: object) -> str:
    """For English that has several meanings. The context tells the translator which this is."""
    text = translations(current_language()).pgettext(context, message)
    return text.format_map(places) if places else text


def t_plural(one: str, many: str, count: int, /, **places: object) -> str:
    """The form that the language has for this count, which also fills the place {count}."""
    text = translations(current_language()).ngettext(one, many, count)
    return text.format(count=with_local_marks(f"{count:,}"), **places)


def t_later(message: str, /) -> str:
    """Marks the English of a constant, which goes through `t` when it is used."""
    return message


def with_local_marks(digits: str) -> str:
    """A number that is written the English way, with the language's own marks instead."""
    if digits.isdigit():
        return digits
    thousands = t_context("mark between thousands", ",")
    decimals = t_context("decimal mark", ".")
    return digits.translate({ord(","): thousands, ord("."): decimals})
