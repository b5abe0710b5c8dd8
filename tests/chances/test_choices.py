"""Which Wild?"""

import pytest

from lcr import Game, Rules
from lcr.chances.choices import Weighed, advice, live, weigh_choices


def wild(variant, chips, faces="W"):
    names = ["Ana", "Ben", "Cy", "Dee"][: len(chips)] if len(chips) < 5 else len(chips)
    return Game.deal(names, Rules.variant(variant, chips=chips)).roll(faces)[0]


def test_in_steal_the_suggested_victim_is_not_always_the_best():
    game = wild("steal", (1, 1, 1))
    weighed = weigh_choices(game)
    assert [(each.choice, round(each.win, 3), each.margin) for each in weighed] == [
        (2, 0.619, 0),
        (3, 0.646, 0),
    ]
    assert advice(game, weighed) == "Best: Take from Cy (1 chip)."


def test_live_figures_agree_and_own_up_to_their_margin():
    steal, two_players, no_wild = wild("steal", (1, 1, 1)), wild("wild-card", (1, 2)), Game.deal(3)
    found = live([steal, two_players, no_wild])
    assert [each["win"] for each in found[0]["choices"]] == pytest.approx([0.619, 0.646], abs=0.012)
    assert [each["win"] for each in found[1]["choices"][1:]] == [0, 0, 0]
    assert found[2]["choices"] == []


def test_choices_that_cannot_be_told_apart_are_not_ranked():
    crowd = wild("steal", (1,) + (3,) * 29)
    [found] = live([crowd])
    assert len(found["choices"]) == 12
    weighed = [Weighed(**each) for each in found["choices"]]
    assert advice(crowd, weighed).startswith("The best two are within the margin of ")


def test_the_terminal_weighs_them_on_request(cli):
    game = "play Ana Ben Cy --variant steal --chips 1 --first 1"
    told = cli(*game.split(), typed="o\nW\no\nq\n").out
    assert "There is no Wild to play." in told
    assert "Take from Ben (1 chip): 61.9%" in told
    assert "Best: Take from Cy (1 chip)." in told
