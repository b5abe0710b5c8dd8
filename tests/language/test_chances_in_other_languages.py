import pytest

from lcr import Game, RuleError, Rules
from lcr.chances import bounded, wording
from lcr.language import speaking


@pytest.mark.parametrize(
    ("language", "currency", "written"),
    [
        ("en", "USD", "-$1,234.5678"),
        ("fr", "USD", "-1 234,5678 $"),
        ("fr", "JPY", "-123 456,78 ¥"),
    ],
)
def test_a_mean_amount_keeps_its_extra_decimals(language, currency, written):
    with speaking(language):
        amount = wording.mean_amount(-123_456.78, currency)
    assert " ".join(amount.split()) == written


def test_the_assumed_choice_is_worded_for_each_reader():
    game = Game.deal(2, Rules.variant("steal", chips=1))
    with speaking("es"):
        assert bounded.outlook(game)["assumes"].startswith("Estas probabilidades suponen")
    assert bounded.outlook(game)["assumes"].startswith("These odds assume")


def test_fractions_are_refused_in_the_readers_language():
    with speaking("fr"), pytest.raises(RuleError, match="cette partie compte 4 personnes"):
        bounded.outlook(Game.deal(4), fractions=True)
