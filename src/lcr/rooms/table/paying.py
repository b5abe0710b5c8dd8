"""Recording that a debt has been paid, and taking that back."""

from dataclasses import replace

from lcr.contests.payments import Payment
from lcr.game.errors import RuleError, quoted
from lcr.game.money import read_amount
from lcr.language import t
from lcr.rooms.commands import Caller
from lcr.rooms.models import Number, Word
from lcr.rooms.permission import Permission
from lcr.rooms.table.permissions import manage
from lcr.rooms.table.state import Table


def may_record(table: Table, permission: Permission) -> None:
    """In the first game too, because somebody may pay and go before it is over."""
    manage(table, permission)
    game = table.game
    if not table.evening.ledger.has_money and not (game and game.rules.stake):
        raise RuleError(t("Nothing has been played for money here, so there is nothing to pay."))


def may_take_back(table: Table, permission: Permission) -> None:
    manage(table, permission)
    if not table.evening.ledger.recorded:
        raise RuleError(t("There is no payment to take back."))


def _party(table: Table, name: str) -> str:
    """A player's or a cause's name, as the accounts spell it."""
    if name in table.evening.ledger.parties:
        return name
    if person := table.person_named(name):
        return person.name
    raise RuleError(t("{name} is neither a player nor a cause at this table.", name=quoted(name)))


def record_payment(
    table: Table, caller: Caller, payer: Word, payee: Word, amount: Word, after: Number
) -> None:
    """Note that one player or cause has paid another. `amount` is as people write it.

    `after` is `last_recorded` in the accounts that the sender saw. If a payment by the same payer
    has been recorded since, this one is refused, so that two hosts do not record one debt twice.
    """
    ledger = table.evening.ledger
    if not ledger.has_money:
        ledger = replace(ledger, currency=table.rules.currency)
    payer, payee = _party(table, payer), _party(table, payee)
    for other in ledger.recorded:
        if other.number > after and other.payer == payer:
            receipt = ledger.receipt(other.payment)
            # Translators: {receipt} is a whole sentence, which says who paid whom.
            raise RuleError(t("This has just been recorded: {receipt}", receipt=receipt))
    payment = Payment(payer, payee, read_amount(amount, ledger.currency))
    table.evening.ledger = ledger.with_payment(payment)


def take_back_payment(table: Table, caller: Caller, number: Number) -> None:
    """Strike out a payment that was recorded by mistake. The accounts give its `number`."""
    table.evening.ledger = table.evening.ledger.without_payment(number)
