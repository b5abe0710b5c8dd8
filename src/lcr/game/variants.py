"""The named variants. Each is a line for players and a set of options for `Rules`."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from lcr.game.errors import RuleError, quoted, suggestion
from lcr.language import listed


class Variant(NamedTuple):
    title: str
    rule: str
    options: Mapping[str, Any]
    also_called: str | None = None
    """The name on the box in the shops, if that is another."""

    @property
    def description(self) -> str:
        """The rule, and the name in the shops."""
        if self.also_called:
            return f"{self.rule} Shops sell it as {self.also_called}."
        return self.rule


VARIANTS = {
    "classic": Variant("Classic", "Three chips each. The last player holding chips wins.", {}),
    "quick": Variant("Quick", "Two chips each, for a shorter game.", {"chips": 2}),
    "long": Variant("Long", "Five chips each, for a longer game.", {"chips": 5}),
    "last-chip": Variant(
        "Last Chip Standing", "One chip each. The usual way to break a tie.", {"chips": 1}
    ),
    "wild-card": Variant(
        "Wild Card",
        "One dot on each die is a Wild. Look at all your dice, then send each Wild's chip left, "
        "right or to the pot, or keep it.",
        {"wild": "choose"},
    ),
    "left-right-wild": Variant(
        "Left Right Wild",
        "The first die has a Wild in place of its C, and that chip goes to a second pot. The "
        "winner takes both pots.",
        {"wild": "pot"},
    ),
    "steal": Variant(
        "Steal",
        "One dot on each die is a Wild. After the other dice, each Wild takes a chip from an "
        "opponent you pick. Three Wilds take the whole pot instead, and play goes on.",
        {"wild": "steal"},
        also_called="LCR Wild",
    ),
    "speed": Variant(
        "Speed",
        "No turns: everyone with chips rolls at once, and all chips move together. A beat that "
        "would leave nobody a chip is rolled again.",
        {"simultaneous": True},
    ),
    "high-stakes": Variant(
        "High Stakes",
        "Each chip costs 0.25, and the winner gets the worth of them all.",
        {"stake": "0.25"},
    ),
    "charity": Variant(
        "Charity",
        "Each chip costs 0.25. The pot goes to a cause; the winner keeps the title and the chips "
        "in hand.",
        {"stake": "0.25", "charity": "Charity"},
    ),
}


def _key(name: str) -> str:
    return "-".join(str(name).lower().replace("_", " ").split())


_OTHER_NAMES = {
    _key(variant.also_called): name for name, variant in VARIANTS.items() if variant.also_called
}


OFFERED = ", ".join(
    f"{name} (or {_key(variant.also_called)})" if variant.also_called else name
    for name, variant in VARIANTS.items()
)
"""The names in one line, for a command's help."""


def check_variant(name: str) -> str:
    key = _key(name)
    known = [*VARIANTS, *_OTHER_NAMES]
    if key not in known:
        hint = suggestion(key, known) or f" The variants are {listed(list(VARIANTS))}."
        raise RuleError(f"There is no variant {quoted(name)}.{hint}")
    return _OTHER_NAMES.get(key, key)
