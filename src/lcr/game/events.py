"""What an action made happen. Narration, animation and statistics are all read from these."""

from dataclasses import dataclass
from typing import dataclass_transform


@dataclass_transform(frozen_default=True)
class Event:
    """Every subclass is a frozen dataclass."""

    def __init_subclass__(cls) -> None:
        dataclass(frozen=True)(cls)


Events = tuple[Event, ...]


class RolledOff(Event):
    """One round of a roll-off."""

    seats: tuple[int, ...]
    dots: tuple[int, ...]


class Started(Event):
    seat: int


class Rolled(Event):
    seat: int
    faces: str


class ChipEvent(Event):
    """What one die of the roller in `seat` came to."""

    seat: int


class ChipPassed(ChipEvent):
    to: int


class ChipToPot(ChipEvent):
    pass


class ChipToWildPot(ChipEvent):
    pass


class ChipKept(ChipEvent):
    pass


class ChipStolen(ChipEvent):
    victim: int


class PotTaken(ChipEvent):
    chips: int


class WildLapsed(ChipEvent):
    pass


class WildsPending(ChipEvent):
    count: int


class BeatVoid(Event):
    """The beat would have left nobody with a chip, so none moved."""


class Skipped(Event):
    """Play passes over these chipless seats on its way to the next roller."""

    seats: tuple[int, ...]


class SoleHolder(Event):
    """Under dot-to-win, this seat has come to hold the only chips."""

    seat: int


class Redealt(Event):
    pass


class RedealRefused(Event):
    """The last chip went to a pot, but a new deal would pass a cap or give nobody a chip."""

    capped: bool


class SteppedAway(Event):
    seat: int


class RolledFor(Event):
    """From now on this seat rolls itself."""

    seat: int


class CalledBack(Event):
    seat: int


class CameBack(Event):
    seat: int


class Left(Event):
    seat: int
    chips: int


class Deferred(Event):
    """A coming or going waits for the end of the turn or beat."""

    seat: int
    verb: str


class Refused(Event):
    """A deferred coming or going was no longer allowed when its moment came."""

    seat: int
    reason: str


class RoundFinished(Event):
    """The seats still to come in the last round pass, as a courtesy."""

    seats: tuple[int, ...]


class Won(Event):
    seat: int


class Stopped(Event):
    """The game reached the limit of rolls without a winner."""
