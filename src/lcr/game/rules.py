"""The rules of one game: frozen, and checked once."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import asdict, dataclass, fields
from fractions import Fraction
from functools import cached_property
from typing import Any, get_args

from lcr.game.dice import CARDS, CENTRE, DECK, DOT, STANDARD, STAR, check_dice
from lcr.game.errors import RuleError, quoted, suggestion
from lcr.game.limits import MAX_DICE, check_chip_count
from lcr.game.money import MAX_AMOUNT, check_currency, read_amount, write_amount
from lcr.game.names import check_name
from lcr.game.options import Group, Option, house_rule
from lcr.game.pieces import PIECE_LABELS, PIECES, count_pieces, piece_words
from lcr.game.variants import VARIANTS, check_variant, name_in_refusal
from lcr.game.wilds import WILDS
from lcr.language import number, t, t_later, t_plural

_ALWAYS_SAVED = (
    *("name", "wild", "simultaneous", "roll_for_away", "chips", "dice", "dot_to_win"),
    *("runner_up", "finish_round", "stake", "currency", "cap", "charity"),
)
"""The options that every reader of format version 1 knows."""


@dataclass(frozen=True, kw_only=True)
class Rules:
    """`Rules()` is the classic game. `Rules.variant` makes any other."""

    name: str = "classic"
    wild: str | None = None
    simultaneous: bool = False
    roll_for_away: bool = False
    """As with a stake, an away seat is rolled for. For games where the money is elsewhere."""

    chips: int | tuple[int, ...] = house_rule(
        3,
        Option(
            t_later("Chips"),
            t_later(
                "Starting chips: one number for everyone, or one for each seat, such as 4,0,1,2."
            ),
            metavar="N[,N...]",
        ),
    )
    dice: str = house_rule(
        STANDARD,
        Option(
            t_later("Dice"),
            t_later(
                "What pips 1 to 6 mean, such as LRC... or LLRRC. ; or cards, to play with a deck."
            ),
            metavar="FACES",
        ),
    )
    dot_to_win: bool = house_rule(
        False,
        Option(
            t_later("Dot to win"),
            t_later(
                "The last holder must still roll nothing but dots. If their last chip goes to the "
                "pot, everyone is dealt in again."
            ),
            phrase=t_later("dot-to-win"),
        ),
    )
    knockout: bool = house_rule(
        False,
        Option(
            t_later("Knockout"),
            t_later("Whoever has no chips when a turn ends is out of that game."),
            phrase=t_later("knockout"),
        ),
    )
    jackpot: bool = house_rule(
        False,
        Option(
            t_later("Jackpot"),
            t_later("Three dots take the centre pot, and play goes on. Big games get much longer."),
            phrase=t_later("jackpot"),
        ),
    )
    runner_up: bool = house_rule(
        False,
        Option(
            t_later("Runner-up's wild pot"),
            t_later(
                "In Left Right Wild, the wild pot goes to the last player who ran out of chips."
            ),
            group="result",
            phrase=t_later("wild pot to the runner-up"),
            applies=lambda rules: rules.wild == "pot" and not rules.charity,
        ),
    )
    finish_round: bool = house_rule(
        False,
        Option(
            t_later("Finish the round"),
            t_later(
                "The seats still to come pass before the winner is named. The result is the same."
            ),
            group="result",
            phrase=t_later("finish the round"),
        ),
    )
    pieces: str = house_rule(
        "chips",
        Option(
            t_later("Play with"),
            t_later("What is passed round the table: chips, bills, coins or sweets."),
            group="result",
            metavar="|".join(PIECES),
            placeholder=t_later("Chips"),
            choices=PIECE_LABELS,
        ),
    )
    prize: str | None = house_rule(
        None,
        Option(
            t_later("Prize"),
            t_later("What the winner gets, such as the last slice of cake."),
            group="result",
            metavar="NAME",
        ),
    )
    stake: int = house_rule(
        0,
        Option(
            t_later("Stake"),
            t_later(
                "The price of a chip, such as 0.25. Only the accounts are kept; no money is moved."
            ),
            group="money",
            metavar="AMOUNT",
        ),
    )
    """In minor units of the currency, as `cap` is."""
    currency: str = house_rule(
        "USD",
        Option(
            t_later("Currency"),
            t_later("The currency of the stake, as a code such as USD, EUR or JPY."),
            group="money",
            metavar="CODE",
            placeholder="USD",
        ),
    )
    cap: int | None = house_rule(
        None,
        Option(
            t_later("Cap"),
            t_later("The most that one player can pay in."),
            group="money",
            metavar="AMOUNT",
        ),
    )
    charity: str | None = house_rule(
        None,
        Option(
            t_later("Charity"),
            t_later("A cause that gets the pot. The winner keeps the title and the chips in hand."),
            group="money",
            metavar="CAUSE",
        ),
    )
    charity_share: int | None = house_rule(
        None,
        Option(
            t_later("Cause's share"),
            t_later(
                "The percentage of the pot's worth that the cause gets, such as 50 for a 50/50 "
                "night. The winner gets the rest."
            ),
            group="money",
            metavar="PERCENT",
            placeholder="100",
        ),
    )
    """None stands for 100."""
    cash: bool = house_rule(
        False,
        Option(
            t_later("Cash is on the table"),
            t_later("The chips are real money, so nobody is told to pay again."),
            phrase=t_later("cash on the table"),
            group="money",
        ),
    )

    @classmethod
    def variant(cls, name: str = "classic", **options: Any) -> Rules:
        """A named variant with any options on top. An option that is None is left as it is.

        `stake` and `cap` may be minor units (25) or written amounts ("0.25").
        """
        name, known = check_variant(name), [field.name for field in fields(cls)]
        for option in options:
            if option not in known:
                refusal = t("There is no option {name}.", name=quoted(option))
                raise RuleError(refusal + suggestion(option, known))
        given = {option: value for option, value in options.items() if value is not None}
        return cls(**{**VARIANTS[name].options, **given}, name=name)

    @classmethod
    def from_form(cls, variant: str, filled: Mapping[str, object]) -> Rules:
        """From a form or a command line, where a switch that is off leaves the variant's own."""
        given = {name: filled.get(name) for name in HOUSE_RULES if filled.get(name) is not False}
        return cls.variant(variant, **given)

    def __post_init__(self) -> None:
        currency = check_currency(self.currency)
        tidy = {
            "name": check_variant(self.name),
            "dice": check_dice(self.dice),
            "chips": _check_chips(self.chips),
            "currency": currency,
            "stake": _check_amount("stake", self.stake, currency),
            "cap": None if self.cap is None else _check_amount("cap", self.cap, currency),
            "charity": None if self.charity is None else check_name(self.charity, "cause"),
            "charity_share": _check_share(self.charity_share),
            "pieces": _check_pieces(self.pieces),
            "prize": None if self.prize is None else check_name(self.prize, "prize"),
        }
        for option, value in tidy.items():
            object.__setattr__(self, option, value)
        for field in fields(self):
            if field.type == "bool" and not isinstance(getattr(self, field.name), bool):
                raise RuleError(t("The option {name} is either true or false.", name=field.name))
        self._check_mix()

    def _check_mix(self) -> None:
        variant = name_in_refusal(self.name)
        if self.wild not in (None, *WILDS):
            raise RuleError(t("There is no kind of Wild called {name}.", name=quoted(self.wild)))
        if self.wild and self.dice == CARDS:
            raise RuleError(
                t("{variant} cannot be played with cards: a deck has no Wild.", variant=variant)
            )
        if self.wild and self.simultaneous:
            raise RuleError(t("speed cannot be played with a Wild."))
        try:
            faces = set("".join(self.faces))
        except RuleError as error:
            refusal = t("{variant} cannot be played with these dice.", variant=variant)
            raise RuleError(f"{refusal} {error}") from None
        if self.dot_to_win and self.simultaneous:
            raise RuleError(t("dot-to-win cannot be played with speed, which has no turns."))
        if self.dot_to_win and DOT not in faces:
            raise RuleError(
                t("dot-to-win needs dice with a dot, and {dice} has none.", dice=self.dice)
            )
        if self.simultaneous and faces == {CENTRE}:
            raise RuleError(
                t("speed cannot be played with {dice}: it might never end.", dice=self.dice)
            )
        if self.knockout and self.dot_to_win:
            raise RuleError(
                t("knockout cannot be played with dot-to-win, which deals everyone back in.")
            )
        if self.knockout and isinstance(self.chips, tuple) and 0 in self.chips:
            seat = self.chips.index(0) + 1
            raise RuleError(
                t("knockout needs chips for everyone, and seat {seat} starts with none.", seat=seat)
            )
        if self.jackpot and self.simultaneous:
            raise RuleError(t("jackpot cannot be played with speed, where several could win it."))
        if self.jackpot and self.dice == CARDS:
            raise RuleError(
                t("jackpot cannot be played with cards, where most draws are all dots.")
            )
        if self.jackpot and DOT not in faces:
            raise RuleError(
                t("jackpot needs dice with a dot, and {dice} has none.", dice=self.dice)
            )
        if self.charity_share is not None and not self.charity:
            raise RuleError(t("A charity share needs a cause. Name the charity too."))
        buy_in = self.stake * (self.chips if isinstance(self.chips, int) else max(self.chips))
        self.check_price(t_later("Buying in costs {cost}, which is over the cap of {cap}."), buy_in)

    def check_price(self, refusal: str, price: int) -> None:
        """`refusal` is a message with the places {cost} and {cap}."""
        if self.cap is not None and price > self.cap:
            cost, cap = (write_amount(amount, self.currency) for amount in (price, self.cap))
            raise RuleError(t(refusal, cost=cost, cap=cap))

    @cached_property
    def faces(self) -> tuple[str, ...]:
        """What pips 1 to 6 mean on each of the three dice, Wilds included."""
        die = STANDARD if self.dice == CARDS else self.dice.replace(STAR, CENTRE)
        return WILDS[self.wild].dice(die) if self.wild else (die,) * MAX_DICE

    def sides(self, thrown: str) -> str:
        """The equally likely faces of the next die or card, after those already `thrown`."""
        if self.dice != CARDS:
            return self.faces[len(thrown)]
        deck = DECK
        for face in thrown:
            deck = deck.replace(face, "", 1)
        return deck

    def throws(self, dice: int) -> dict[str, Fraction]:
        """Every throw of so many dice, with its exact chance."""
        chances = {"": Fraction(1)}
        for _ in range(dice):
            chances = {
                thrown + face: chance * Fraction(ways, len(self.sides(thrown)))
                for thrown, chance in chances.items()
                for face, ways in Counter(self.sides(thrown)).items()
            }
        return chances

    @property
    def may_sit_out(self) -> bool:
        """Not for money: sitting out improves a player's chances."""
        return not (self.stake or self.roll_for_away)

    @property
    def switched_on(self) -> list[Option]:
        """The house rules that are on and have some effect."""
        return [
            option
            for name, option in HOUSE_RULES.items()
            if option.is_switch and getattr(self, name) and option.applies(self)
        ]

    @property
    def piece(self) -> str:
        """What data calls one chip. A sentence takes `piece_words`."""
        return PIECES[self.pieces]

    @property
    def piece_words(self) -> dict[str, str]:
        """The places {piece}, {a_piece} and {pieces} of a sentence."""
        return piece_words(self.pieces)

    @property
    def splits_with_cause(self) -> bool:
        """Whether the cause gets only a part, and the winner the rest."""
        return self.charity_share not in (None, 100)

    def saved(self) -> dict[str, Any]:
        """For a file. Options that are not in use are left out, so that an older lcr opens it."""
        usual = asdict(Rules())
        return {
            name: value
            for name, value in asdict(self).items()
            if name in _ALWAYS_SAVED or value != usual[name]
        }

    def count_chips(self, chips: int) -> str:
        """So many of whatever the game is played with, as in "3 sweets"."""
        return count_pieces(self.pieces, chips)

    def count_dice(self, dice: int) -> str:
        if self.dice == CARDS:
            return t_plural("{count} card", "{count} cards", dice)
        return t_plural("{count} die", "{count} dice", dice)

    def starting_chips(self, players: int) -> tuple[int, ...]:
        chips = (self.chips,) * players if isinstance(self.chips, int) else self.chips
        if len(chips) != players:
            raise RuleError(
                t_plural(
                    "The chip list has {count} number, but there are {players} players.",
                    "The chip list has {count} numbers, but there are {players} players.",
                    len(chips),
                    players=number(players),
                )
            )
        check_chip_count(sum(chips))
        return chips


HOUSE_RULES: dict[str, Option] = {
    field.name: field.metadata["option"] for field in fields(Rules) if field.metadata
}
FIRST_PLAYER = Option(
    t_later("First player"),
    t_later("Who starts: drawn at random, by a roll-off for the most dots, or a seat you name."),
    group="result",
    metavar="random|roll-off|SEAT",
)
OPTIONS = {
    name: option
    for group in get_args(Group)
    for name, option in ({"first": FIRST_PLAYER} | HOUSE_RULES).items()
    if option.group == group
}
"""All that people may set about a game, besides its variant, in the order of a form."""


def _check_chips(chips: object) -> int | tuple[int, ...]:
    if isinstance(chips, str):
        if not re.fullmatch(r"\s*-?\d{1,30}\s*(,\s*-?\d{1,30}\s*)*", chips):
            raise RuleError(
                t(
                    "Give chips as a number or a list like 4,0,1,2, not {typed}.",
                    typed=quoted(chips),
                )
            )
        chips = [int(count) for count in chips.split(",")] if "," in chips else int(chips)
    by_seat = isinstance(chips, list | tuple)
    counts = tuple(chips) if isinstance(chips, list | tuple) else (chips, chips)
    for count in counts:
        if type(count) is not int or count < 0:
            raise RuleError(
                t("Chips come in whole numbers, none below 0, not {typed}.", typed=quoted(count))
            )
    if len(counts) - counts.count(0) < 2:
        raise RuleError(t("At least two players must start with chips."))
    check_chip_count(sum(counts) if by_seat else counts[0])
    return counts if by_seat else counts[0]


def _check_pieces(pieces: object) -> str:
    word = str(pieces).strip().lower()
    if word not in PIECES:
        raise RuleError(
            t("The pieces can be chips, bills, coins or sweets, not {typed}.", typed=quoted(pieces))
        )
    return word


def _check_share(share: object) -> int | None:
    if share is None:
        return None
    written = re.fullmatch(r"\s*(\d{1,3})\s*%?\s*", share) if isinstance(share, str) else None
    percent = int(written[1]) if written else share
    if type(percent) is not int or not 1 <= percent <= 100:
        raise RuleError(
            t(
                "The charity share is a whole percentage from 1 to 100, not {typed}.",
                typed=quoted(share),
            )
        )
    return percent


def _check_amount(kind: str, amount: object, currency: str) -> int:
    try:
        units = read_amount(amount, currency) if isinstance(amount, str) else amount
    except RuleError as error:
        refusal = t("The cap is refused.") if kind == "cap" else t("The stake is refused.")
        raise RuleError(f"{refusal} {error}") from None
    if type(units) is not int or units < 0:
        raise RuleError(f'Give the {kind} as text, like "0.25", or as whole minor units, like 25.')
    if units > MAX_AMOUNT:
        most = write_amount(MAX_AMOUNT, currency)
        if kind == "cap":
            raise RuleError(t("The cap can be at most {amount}.", amount=most))
        raise RuleError(t("The stake can be at most {amount}.", amount=most))
    return units
