"""Who may send a command now. The same check refuses a command and says what screens may offer.

Each command has a permission function, which narrows a `Permission` one condition at a time, and
raises once nobody is left. To check a command, it starts from the one sender. To build a view, it
starts from everyone in the room, and those who are left may be offered the command.
"""

from collections.abc import Callable, Collection, Mapping
from typing import Any, NotRequired, TypeVar

from pydantic import ConfigDict, with_config
from typing_extensions import TypedDict  # Pydantic needs this one before Python 3.12.

from lcr.game.errors import RuleError
from lcr.language import t
from lcr.rooms.errors import ForbiddenError
from lcr.rooms.people import HOST, Person
from lcr.rooms.room import Room

Sender = int | None
"""A member, or None for a device that has no place in the room."""
Subject = int | str
"""What a command is about: its `player`, or its `table`."""
Thing = TypeVar("Thing")


# Pydantic would otherwise describe every field as required, as it does in the view around this.
@with_config(ConfigDict(json_schema_extra={"required": ["senders"]}))
class Offer(TypedDict):
    """Who may send one type of command. 0 is the host, and null a device with no place here.

    `senders` may send it about any player or table, and each member in `own` only about the one
    given. Nobody may send it about those in `barred`.
    """

    senders: list[Sender]
    own: NotRequired[dict[int, Subject]]
    barred: NotRequired[list[Subject]]


class Permission:
    def __init__(self, senders: list[Sender], subject: Subject | None = None) -> None:
        self._senders, self._subject = senders, subject
        self._own: dict[int, Subject] = {}
        self._barred: list[Subject] = []

    def offer(self) -> Offer:
        offer: Offer = {"senders": self._senders}
        if self._own:
            offer["own"] = self._own
        if self._barred:
            offer["barred"] = self._barred
        return offer

    def only(
        self, allowed: Collection[Sender], refusal: str, own: Mapping[int, Subject] | None = None
    ) -> None:
        """Anyone else is the wrong person, unless the command is about what `own` gives them."""
        if own:
            others = [each for each in self._senders if each and each not in allowed]
            self._own = {m: own[m] for m in others if m in own and self._subject in (None, own[m])}
        self._senders = [sender for sender in self._senders if sender in allowed]
        if not self._senders and not self._own:
            raise ForbiddenError(refusal)

    def only_host(self) -> None:
        self.only([HOST], t("Only the host can do that."))

    def only_or_self(self, allowed: Collection[Sender], refusal: str) -> None:
        """The allowed may act for anyone, and other members for themselves."""
        self.only(allowed, refusal, {member: member for member in self._senders if member})

    def only_newcomers(self) -> None:
        """Devices that have no place in the room yet."""
        members = [sender for sender in self._senders if sender is not None]
        self.refuse(dict.fromkeys(members, t("This device has a place here already.")))

    def refuse(self, refusals: Mapping[Sender, str]) -> None:
        """The rules forbid it for these senders, each for the reason given."""
        self.refuse_each(refusals, lambda sender: refusals[sender])

    def refuse_each(self, refused: Collection[Sender], reason: Callable[[Sender], str]) -> None:
        """Like `refuse`, but a reason is only worded if it is to be given."""
        left = [sender for sender in self._senders if sender not in refused]
        if self._senders and not left:
            raise RuleError(reason(self._senders[0]))
        self._senders = left

    def check_player(self, room: Room, check: Callable[[Person], object]) -> None:
        """`check` raises a `RuleError` for anyone whom the command must not be about."""
        people = {person.id: person for person in room.people}
        self.check_subject(people, check, t("That player is not here."))

    def check_subject(
        self, subjects: Mapping[Any, Thing], check: Callable[[Thing], object], unknown: str
    ) -> None:
        if self._subject is not None:
            if self._subject not in subjects:
                raise RuleError(unknown)
            check(subjects[self._subject])
            return
        for subject, thing in subjects.items():
            try:
                check(thing)
            except RuleError:
                self._barred.append(subject)


def host_only(room: Room, permission: Permission) -> None:
    permission.only_host()
