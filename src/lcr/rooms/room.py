"""What all kinds of room share: state, a version, a deadline, and commands."""

import inspect
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import Annotated, Any, ClassVar, Literal, Protocol, TypeVar

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, create_model

from lcr.game.errors import RuleError
from lcr.game.names import check_name
from lcr.rooms.errors import ForbiddenError
from lcr.sheets.writing import Rows

HOST = 0
"""The member that a host's token stands for. Everyone else is numbered from 1."""

Name = Annotated[str, AfterValidator(check_name)]
Number = Annotated[int, Field(ge=0, lt=2**31)]
MIN_TOKEN = 22
Token = Annotated[str, Field(pattern=f"^[!-~]{{{MIN_TOKEN},200}}$")]


class Shown(BaseModel):
    """Something for screens. A view lists what may be seen; it is never a state less secrets."""

    model_config = ConfigDict(json_schema_serialization_defaults_required=True)


class View(Shown):
    code: str
    kind: str
    version: int
    parent: str | None


class Room(BaseModel):
    """The fields of a subclass are its stored state: a new one needs a default."""

    kind: ClassVar[str]
    commands: ClassVar["Commands"]

    code: str = Field(default="", exclude=True)
    version: int = Field(default=0, exclude=True)
    parent: str | None = Field(default=None, exclude=True)

    @property
    def top(self) -> str:
        """The room whose members' tokens count here."""
        return self.parent or self.code

    @property
    def deadline(self) -> float | None:
        """When the room next does something by itself."""
        return None

    def wake(self, house: "House") -> None:
        """The deadline has come."""

    def is_stale(self, seen: int) -> bool:
        """Whether the turn that a screen at this version was showing has been played."""
        return False

    def allow(self, command: str) -> None:
        """Refuse a type of command that has no place in this room as it now is."""

    def stewards(self, member: int | None) -> bool:
        """Whether a member who is not the host may run this room's game."""
        return False

    def news(self) -> object:
        """All of a child's state that its parent follows. When it changes, the parent hears."""
        return None

    def hear(self, child: "Room", house: "House") -> None:
        """A child has news."""

    def sheet(self, name: str, house: "House") -> Rows | None:
        """The rows of a spreadsheet for the host, if the room has one of that name."""
        return None

    def heading(self) -> str:
        """A line by which to know the room in a list."""
        raise NotImplementedError

    def view(self) -> View:
        raise NotImplementedError

    def envelope(self) -> dict[str, Any]:
        return {
            "code": self.code,
            "kind": self.kind,
            "version": self.version,
            "parent": self.parent,
        }


class House(Protocol):
    """What a room may ask of its surroundings, all within one transaction."""

    @property
    def now(self) -> float: ...

    def pick(self, among: int) -> int:
        """A fair number below `among`."""

    def find(self, code: str, kind: str | None = None) -> Room:
        """Another room. Changes to it are saved with this one's."""

    def open(self, room: Room) -> Room: ...

    def delete(self, code: str) -> None: ...

    def record(self, room: Room, number: int) -> str | None: ...

    def shelved(self, room: Room) -> Sequence[str]:
        """The summaries of past games, latest first."""

    def bind(self, room: Room, token: str, member: int) -> None: ...

    def unbind(self, room: Room, member: int) -> None:
        """Forget every token of a member."""

    def log(self, room: Room, entries: list[str]) -> None:
        """Add to the room's append-only log."""

    def logged(self, room: Room, since: int) -> list[str]:
        """The log from a version on, this transaction's entries included."""

    def shelve(self, room: Room, number: int, game: tuple[str, str] | None) -> None:
        """Keep a past game's (summary, record), or with None drop it."""


@dataclass(frozen=True)
class Call:
    """Who sends a command. `member` is None for a token that is new here."""

    house: House
    token: str
    member: int | None

    @property
    def is_host(self) -> bool:
        return self.member == HOST

    def as_member(self, member: int, refusal: str) -> None:
        """Insist that the sender is this member, or the host acting for them."""
        if self.member not in (HOST, member):
            raise ForbiddenError(refusal)


class Who(Enum):
    HOST = auto()
    STEWARD = auto()
    MEMBER = auto()
    ANYONE = auto()


class Command(BaseModel):
    id: str = Field(min_length=1, max_length=200, description="Carried out once for each token.")
    type: str
    seen: Number | None = Field(None, description="The version that the sender was looking at.")

    who: ClassVar[Who]
    of_turn: ClassVar[bool]
    action: ClassVar[Callable[..., None]]

    def apply(self, room: Room, call: Call) -> None:
        if self.of_turn and self.seen is not None and room.is_stale(self.seen):
            raise RuleError("That turn has been played already.")
        steward = self.who is Who.STEWARD and room.stewards(call.member)
        if self.who in (Who.HOST, Who.STEWARD) and not (call.is_host or steward):
            raise ForbiddenError("Only the host can do that.")
        room.allow(self.type)
        needs = {name: value for name, value in self if name not in Command.model_fields}
        type(self).action(room, call, **needs)


Action = TypeVar("Action", bound=Callable[..., None])


class Commands:
    """The commands of one kind of room, each made from a function of (room, call, its needs)."""

    def __init__(self, prefix: str) -> None:
        self.prefix = prefix
        self.models: list[type[Command]] = []

    def model(self, name: str) -> type[Command]:
        return next(model for model in self.models if model.action.__name__ == name)

    def add(self, who: Who = Who.HOST, of_turn: bool = False) -> Callable[[Action], Action]:
        """`of_turn` marks a command that must say which turn it was meant for."""

        def register(action: Action) -> Action:
            name = action.__name__
            needs: dict[str, Any] = {
                need.name: (need.annotation, ... if need.default is need.empty else need.default)
                for need in list(inspect.signature(action).parameters.values())[2:]
            }
            needs["type"] = (Literal[name], ...)
            if of_turn:
                needs["seen"] = (Number, ...)
            title = self.prefix + name.title().replace("_", "")
            model = create_model(title, __base__=Command, __doc__=action.__doc__, **needs)
            model.who, model.of_turn, model.action = who, of_turn, action
            self.models.append(model)
            return action

        return register


def add_host(room: Room, call: Call, token: Token) -> None:
    """Make the device that holds this token a host too."""
    call.house.bind(room, token, HOST)
