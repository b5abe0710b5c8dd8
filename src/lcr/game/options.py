"""How a house rule is described to people. Each is declared once, as a field of `Rules`."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Literal, TypeVar

from lcr.language import t, t_context, t_later

if TYPE_CHECKING:
    from lcr.game.rules import Rules

Value = TypeVar("Value")
Group = Literal["play", "result", "money"]
"""Whether an option changes how chips move, only how a game starts or is told, or the money."""


@dataclass(frozen=True)
class Option:
    """The flag, the field of a request, the form and the rules page are all made from this.

    Its words are in English, and go through `t` when they are shown.
    """

    label: str
    help: str
    group: Group = "play"
    metavar: str | None = None
    """What follows the flag on the command line. A switch, which is on or off, has none."""
    placeholder: str = t_later("None")
    """What an empty box says."""
    phrase: str | None = None
    """How a headline mentions a switch that is on. Without one, its label has to do."""
    applies: Callable[[Rules], object] = lambda rules: True
    """Whether it has any effect under these rules."""
    choices: Mapping[str, str] = field(default_factory=dict)
    """The only values that it takes, each with its label. Empty for a switch or free text."""

    @property
    def is_switch(self) -> bool:
        return self.metavar is None

    @property
    def shown_label(self) -> str:
        if self.label == "Charity":  # A variant has this title too, in another sense.
            return t_context("the box for the name of a cause", "Charity")
        return t(self.label)

    @property
    def mention(self) -> str:
        return t(self.phrase or self.label[0].lower() + self.label[1:])


def house_rule(default: Value, option: Option) -> Value:
    """A field of `Rules` that people may set."""
    return field(default=default, metadata={"option": option})
