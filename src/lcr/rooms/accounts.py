"""A ledger as a screen shows it."""

from lcr.contests.ledger import Ledger
from lcr.contests.payments import Payment
from lcr.rooms.models import ViewModel


class PaymentDue(ViewModel):
    payer: str
    payee: str
    amount: str
    """As people write it, and as `record_payment` takes it."""
    sentence: str
    """Its line in `settlement`."""


class PaymentMade(ViewModel):
    number: int
    sentence: str


class Accounts(ViewModel):
    ledger: dict[str, object]
    """As `--json` prints it, in minor units."""
    balances: list[tuple[str, str]]
    settlement: list[str]
    paid: list[int]
    """The guests who have paid at the door."""
    parties: list[str]
    """The players and causes that have an account."""
    shown_names: dict[str, str]
    """For each party. The door, and a cause that nobody has named, differ by language."""
    due: list[PaymentDue]
    recorded: list[PaymentMade]
    last_recorded: int
    """What `record_payment` takes as `after`."""

    @classmethod
    def of(cls, ledger: Ledger, paid: list[int] | None = None) -> "Accounts":
        net = sorted(ledger.net.items(), key=lambda account: -account[1])
        balances = [(ledger.shown_name(name), _signed(ledger, gain)) for name, gain in net]
        return cls(
            ledger=ledger.summary(),
            balances=[] if ledger.undecided else balances,
            settlement=ledger.sentences(),
            paid=paid or [],
            parties=ledger.parties,
            shown_names={party: ledger.shown_name(party) for party in ledger.parties},
            due=[_due(ledger, payment) for payment in ledger.certain_payments()],
            recorded=[
                PaymentMade(number=each.number, sentence=ledger.receipt(each.payment))
                for each in ledger.recorded
            ],
            last_recorded=ledger.last_recorded,
        )


def _due(ledger: Ledger, payment: Payment) -> PaymentDue:
    return PaymentDue(
        payer=payment.payer,
        payee=payment.payee,
        amount=ledger.written(payment.amount),
        sentence=ledger.request(payment),
    )


def _signed(ledger: Ledger, gain: int) -> str:
    return f"+{ledger.written(gain)}" if gain > 0 else ledger.written(gain)
