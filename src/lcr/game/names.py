"""What may be a player's name, and when two names are the same."""

import re
import unicodedata
from collections.abc import Iterable

from lcr.game.errors import RuleError, quoted
from lcr.game.limits import MAX_NAME, MAX_TYPED, check_player_count
from lcr.language import t, t_context, t_later

ROBOT_NAMES = ("Bolt", "Cog", "Gizmo", "Pixel", "Rivet", "Sprocket", "Widget", "Zippy")

# Other format characters stay: Persian and emoji need the joiners.
_REORDERING = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")
# Letters, symbols and marks by Unicode's categories, which all the same draw nothing.
_BLANKS = re.compile("[\u115f\u1160\u17b4\u17b5\u2800\u3164\uffa0\U0001d159]")
_ACCENTS = re.compile("[\u0300-\u036f]")
_PLAIN_LETTERS = str.maketrans(
    {"ı": "i", "ł": "l", "ø": "o", "đ": "d", "ð": "d", "æ": "ae", "œ": "oe", "þ": "th"}
)
_REFUSALS = {
    "name": {
        "not text": t_later("A name is text, not {typed}."),
        "control": t_later("The name {typed} holds a control character."),
        "empty": t_later("A name cannot be empty."),
        "long": t_later("The name {typed} is longer than {most} characters."),
    },
    "cause": {
        "not text": t_later("A cause is text, not {typed}."),
        "control": t_later("The cause {typed} holds a control character."),
        "empty": t_later("A cause cannot be empty."),
        "long": t_later("The cause {typed} is longer than {most} characters."),
    },
    "prize": {
        "not text": t_later("A prize is text, not {typed}."),
        "control": t_later("The prize {typed} holds a control character."),
        "empty": t_later("A prize cannot be empty."),
        "long": t_later("The prize {typed} is longer than {most} characters."),
    },
}


def is_control(character: str) -> bool:
    """Whether a character would steer a terminal or a spreadsheet rather than show in it."""
    return (
        unicodedata.category(character) in {"Cc", "Cs", "Zl", "Zp"}
        or character in _REORDERING
        or character in "\ufffe\uffff"
    )


def name_key(name: str) -> str:
    """Equal for names that people would mix up: case, spacing and invisible marks aside."""
    folded = unicodedata.normalize("NFKC", name[:MAX_TYPED]).casefold()
    return " ".join("".join(c for c in folded if unicodedata.category(c) != "Cf").split())


def loose_key(name: str) -> str:
    """Equal however one name gets typed: accents, punctuation and spaces aside too."""
    bare = _ACCENTS.sub("", unicodedata.normalize("NFKD", name_key(without_blanks(name))))
    kept = (c for c in bare.translate(_PLAIN_LETTERS) if not _is_punctuation(c))
    return "".join(kept) or name_key(name)


def _is_punctuation(character: str) -> bool:
    """Spaces too, and the signs that keyboards offer for an apostrophe."""
    return unicodedata.category(character)[0] in "PZ" or character in "`ʼʻ"


def without_blanks(text: str) -> str:
    return _BLANKS.sub(" ", text)


def shows_as_nothing(name: str) -> bool:
    """Whether it is only spaces, blanks, and marks that have no letter to sit on."""
    return all(unicodedata.category(c)[0] in "MZ" for c in name_key(without_blanks(name)))


def check_new_name(name: str) -> str:
    """For a name as it is typed. `check_name` asks less, because stored games must still open."""
    if shows_as_nothing(check_name(name)):
        raise RuleError(t("That name shows as nothing. Use letters, digits or emoji."))
    return without_blanks(name).strip()


def check_name(name: str, kind: str = "name") -> str:
    """The name as typed, less the spaces around it. `kind` is "name", "cause" or "prize"."""
    refusals = _REFUSALS[kind]
    if not isinstance(name, str):
        raise RuleError(t(refusals["not text"], typed=quoted(name)))
    if any(map(is_control, name)):
        raise RuleError(t(refusals["control"], typed=quoted(name)))
    name = name.strip()
    if not name_key(name):
        raise RuleError(t(refusals["empty"]))
    if len(name) > MAX_NAME:
        raise RuleError(t(refusals["long"], typed=quoted(name), most=MAX_NAME))
    return name


def check_names(names: Iterable[str]) -> tuple[str, ...]:
    seen: dict[str, str] = {}
    for name in map(check_name, names):
        if (key := name_key(name)) in seen:
            raise RuleError(
                t("The name {name} is there twice. Add an initial to one.", name=quoted(name))
            )
        seen[key] = name
    return tuple(seen.values())


def split_names(line: str) -> list[str]:
    """The names in "Ana, Ben and Cy"."""
    names = [name.strip() for name in re.split("[,;，、]", line)]
    if len(names) > 1:
        # Translators: each word that may come before the last name of a typed list, as in "y e".
        words = ["and", "&", *t_context("words for and, with spaces between", "and").split()]
        joiner = "|".join(map(re.escape, words))
        names[-1:] = re.split(rf"(?:^|\s+)(?:{joiner})\s+", names[-1])
    return [name for name in names if name]


def numbered(count: int, title: str = "Player") -> tuple[str, ...]:
    return tuple(f"{title} {number}" for number in range(1, count + 1))


def check_players(players: Iterable[str] | int) -> tuple[str, ...]:
    """The players of one game, from their names or their number."""
    if isinstance(players, str):
        raise RuleError(f"Give the players as a list of names, not as {quoted(players)}.")
    if isinstance(players, int):
        check_player_count(players)
        return numbered(players)
    names = list(players)
    check_player_count(len(names))
    return check_names(names)
