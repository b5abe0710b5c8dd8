"""Commands that move a seat or the hosting to another device, which every kind of room has."""

from lcr.game.errors import RuleError
from lcr.language import t
from lcr.rooms.commands import Caller
from lcr.rooms.models import Number, Token
from lcr.rooms.people import HOST, Person
from lcr.rooms.permission import Permission
from lcr.rooms.room import Room, RoomContext


def add_host(room: Room, caller: Caller, token: Token) -> None:
    """Make the device that holds this token a host too."""
    caller.context.grant_token(room, token, HOST)


def may_release(room: Room, permission: Permission) -> None:
    permission.only_or_self([HOST], t("Only the host can release somebody else's seat."))


def release(room: Room, caller: Caller, player: Number) -> None:
    """Take a seat from its phone, so that another can claim it. The host rolls meanwhile."""
    unbind(room, room.person(player), caller.context)


def may_claim(room: Room, permission: Permission) -> None:
    permission.only_newcomers()
    permission.check_player(room, lambda person: check_claimable(room, person))


def claim(room: Room, caller: Caller, player: Number) -> None:
    """Bind a released seat to this phone."""
    bind(room, room.person(player), caller)


def check_claimable(room: Room, person: Person) -> None:
    if room.is_claimable(person):
        return
    if person.device == "robot":
        raise RuleError(
            t('The name "{name}" is taken by a robot. Choose another.', name=person.name)
        )
    if not person.here and person.device != "phone":
        raise RuleError(
            t("{name} has left. To come back, type the name and join again.", name=person.name)
        )
    raise RuleError(
        t(
            'The name "{name}" is taken. If that is you, ask the host to release it, '
            "and then try again. Anyone else needs a different name.",
            name=person.name,
        )
    )


def bind(room: Room, person: Person, caller: Caller) -> None:
    """From now on the caller's phone is this person's, and no other phone is."""
    person.set_device("phone")
    caller.context.revoke_tokens(room, person.id)
    caller.context.grant_token(room, caller.token, person.id)
    room.on_person_changed(person, caller.context)


def unbind(room: Room, person: Person, context: RoomContext) -> None:
    person.set_device("open")
    context.revoke_tokens(room, person.id)
    room.on_person_changed(person, context)
