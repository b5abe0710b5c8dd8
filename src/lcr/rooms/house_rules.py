"""The rules of a room, as a form or a request gives them."""

from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field, StrictInt

from lcr.game.match import RANDOM
from lcr.game.rules import Rules

Word = Annotated[str, Field(max_length=100)]


class HouseRules(BaseModel):
    """What is left out is as the variant has it. Amounts are written as people write them."""

    model_config = ConfigDict(coerce_numbers_to_str=True, frozen=True)

    variant: Word = "classic"
    dice: Word | None = None
    chips: StrictInt | tuple[StrictInt, ...] | Annotated[str, Field(max_length=1000)] | None = None
    first: Annotated[StrictInt, Field(ge=1, le=2000)] | Annotated[Word, Field(strict=True)] = RANDOM
    dot_to_win: bool = False
    runner_up: bool = False
    finish_round: bool = False
    stake: Word | None = None
    currency: Word | None = None
    cap: Word | None = None
    charity: Word | None = None

    def house_rules(self) -> "HouseRules":
        """These alone, out of a request that holds more."""
        return HouseRules(**self.model_dump(include=set(HouseRules.model_fields)))

    def rules(self) -> Rules:
        options = HouseRules.model_fields.keys() - {"variant", "first"}
        return Rules.variant(self.variant, **{name: getattr(self, name) for name in options})
