"""What can be done in a match. `str(action)` is its line in a record; `read_action` reads one."""

import re
from dataclasses import dataclass

from lcr.game.dice import WILD
from lcr.game.errors import RuleError, quoted
from lcr.game.events import Verb
from lcr.game.notation import Throw, read_choice
from lcr.game.presence import VERBS
from lcr.game.wilds import Choice
from lcr.language import t

_WRITTEN_DIE = re.compile(r"([LRC.W])(?::(\S+))?")


@dataclass(frozen=True)
class Roll:
    """A throw of the match's own seeded dice."""

    faces: str

    def __str__(self) -> str:
        return f"roll {' '.join(self.faces)}"


@dataclass(frozen=True)
class RealRoll:
    """Dice that were thrown elsewhere and typed in."""

    throw: Throw

    @property
    def faces(self) -> str:
        return self.throw.faces

    def __str__(self) -> str:
        return f"real {self.throw}"


@dataclass(frozen=True)
class Choose:
    choice: Choice

    def __str__(self) -> str:
        return f"choose {self.choice}"


@dataclass(frozen=True)
class ComeOrGo:
    verb: Verb
    seat: int

    def __str__(self) -> str:
        return f"{self.verb} {self.seat}"


Action = Roll | RealRoll | Choose | ComeOrGo


def read_action(line: str) -> Action:
    word, _, rest = line.partition(" ")
    if word == "roll" and (throw := _read_throw(rest)):
        return Roll(throw.faces)
    if word == "real" and (throw := _read_throw(rest)):
        return RealRoll(throw)
    if word == "choose":
        return Choose(read_choice(rest))
    for verb in VERBS:
        if word == verb and re.fullmatch("[0-9]{1,9}", rest):
            return ComeOrGo(verb, int(rest))
    raise RuleError(t("{line} is not an action.", line=quoted(line)))


def _read_throw(text: str) -> Throw | None:
    faces, choices = "", []
    for die in text.split(" "):
        found = _WRITTEN_DIE.fullmatch(die)
        if not found:
            return None
        faces += found[1]
        if found[1] == WILD:
            choices.append(read_choice(found[2]) if found[2] else None)
    return Throw(faces, tuple(choices))
