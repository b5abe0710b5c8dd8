"""A ledger as a screen shows it."""

from lcr.contests.ledger import Ledger
from lcr.rooms.room import Shown


class Accounts(Shown):
    ledger: dict[str, object]
    """As `--json` prints it, in minor units."""
    balances: list[tuple[str, str]]
    settlement: list[str]
    paid: list[int]
    """The guests who have paid at the door."""

    @classmethod
    def of(cls, ledger: Ledger, paid: list[int] | None = None, settle: bool = True) -> "Accounts":
        net = sorted(ledger.net.items(), key=lambda account: -account[1])
        return cls(
            ledger=ledger.summary(),
            balances=[
                (name, "+" * (gain > 0) + ledger.written(gain)) for name, gain in net if settle
            ],
            settlement=ledger.sentences()
            if settle
            else ["It is settled once there is a champion."],
            paid=paid or [],
        )
