"""The data sheet: one game as a table and a line chart, then many games side by side."""

from dataclasses import replace
from fractions import Fraction
from itertools import pairwise

from lcr.classroom.parts import to_places
from lcr.classroom.worksheets.excerpt import OTHERS, Excerpt, pot
from lcr.classroom.worksheets.parts import Axis, Chart, DataTable, Exercise, Pages, Section
from lcr.classroom.worksheets.seats import seat_chances
from lcr.game.match import Match, play
from lcr.game.rules import Rules
from lcr.language import listed

GAMES = 9
CROWDED_POT = 24
"""Past this, one player's line would be lost along the foot of the chart."""


def pages(match: Match, older: bool) -> Pages:
    return [[_one_game(Excerpt.of(match, 12), older)], [_many_games(match, older), _own_game()]]


def _one_game(excerpt: Excerpt, older: bool) -> Section:
    positions, step = excerpt.positions, excerpt.step
    turns = list(positions)
    middle, last = turns[(len(turns) - 1) // 2], turns[-1]
    seat = max(excerpt.seats, key=lambda seat: sum(game.held(seat) for game in positions.values()))
    name, held = positions[0].name(seat), [game.held(seat) for game in positions.values()]
    pots = [pot(game) for game in positions.values()]
    if max(pots) > CROWDED_POT and sum(excerpt.others) > sum(held):
        name, held = OTHERS, excerpt.others
    lines = [
        ("Pot", list(zip(turns, pots, strict=True))),
        (name, list(zip(turns, held, strict=True))),
    ]
    x = Axis("Turn", range(0, last + step, step))
    chart = Chart("Chips during the game", x, Axis.reaching("Chips", max(pots + held)), lines)
    table = excerpt.table()
    gain = pots[-1] - pot(positions[middle])
    spread = Exercise(
        "chips-range",
        f"What is the range of the numbers in the row for {name}?",
        str(max(held) - min(held)),
        f"Greatest minus least: {max(held)} − {min(held)}.",
    )
    most = Exercise(
        "chips-most",
        f"What is the greatest number in the row for {name}?",
        str(max(held)),
        "It is the highest point of the dashed line.",
    )
    return Section(
        "One game",
        f"The chart shows the pot. Use the table to add a dashed line for {name}.",
        [table, replace(chart, lines=lines[:1])],
        [
            Exercise(
                "pot-read",
                f"How many chips are in the pot after turn {middle}?",
                str(pot(positions[middle])),
                f"Read the bottom row of the table under turn {middle}.",
            ),
            Exercise(
                "pot-change",
                f"By how many chips does the pot change from turn {middle} to turn {last}?",
                str(abs(gain)),
                f"It goes from {pot(positions[middle])} to {pots[-1]}.",
            ),
            spread if older else most,
        ],
        solved=[replace(chart, height=130), replace(table, rows=[[name, *held], table.rows[-1]])],
    )


def _many_games(match: Match, older: bool) -> Section:
    rules, seed = Rules(dice=match.game.rules.dice), match.stream.seed
    games = [play(3, rules, seed ^ number, first=1) for number in range(1, GAMES + 1)]
    lengths, winners = [game.rolls for game in games], [game.winning_seat or 0 for game in games]
    order, wins = sorted(lengths), winners.count(1)
    table = DataTable(
        "Nine games of three players, with seat 1 starting",
        ["Game", *map(str, range(1, GAMES + 1))],
        [["Turns", *lengths], ["Winning seat", *winners]],
    )
    averages = [
        Exercise(
            "length-median",
            "What is the median number of turns?",
            str(order[GAMES // 2]),
            f"The middle one of {', '.join(map(str, order))}.",
        ),
        Exercise(
            "length-mean",
            "What is the mean number of turns, to one decimal place?",
            to_places(Fraction(sum(order), GAMES), 1),
            f"{sum(order)} ÷ {GAMES}.",
        ),
    ]
    spread = Exercise(
        "length-range",
        "How many more turns did the longest game take than the shortest?",
        str(order[-1] - order[0]),
        f"{order[-1]} − {order[0]}.",
    )
    seat = Exercise(
        "seat-wins",
        "What fraction of the games did seat 1 win?",
        str(Fraction(wins, GAMES)),
        f"{wins} out of {GAMES}. That is too few games to show whether the seats are fair. "
        f"The true chances of seats 1, 2 and 3 are {listed(seat_chances(rules.dice))}.",
    )
    groups, chart = _histogram(lengths)
    return Section(
        "Many games",
        f"Count the games in each group. Then draw the {'histogram' if older else 'bars'}.",
        [table, replace(groups, rows=[["Games"]]), replace(chart, bars=())],
        [*(averages if older else [spread]), seat],
        solved=[groups, chart],
    )


def _histogram(lengths: list[int]) -> tuple[DataTable, Chart]:
    x = Axis.reaching("Turns", max(lengths) + 1, 5)
    groups = list(pairwise(x.ticks))
    counts = [sum(low <= length < high for length in lengths) for low, high in groups]
    heads = ["Turns", *(f"{low}–{high - 1}" for low, high in groups)]
    y = Axis.reaching("Games", max(*counts, 5), GAMES)
    return (
        DataTable("Games in each group", heads, [["Games", *counts]]),
        Chart("How long the games lasted", x, y, bars=counts, height=90),
    )


def _own_game() -> Section:
    return Section(
        "Play your own game",
        "Count the chips after each of your turns, up to 12. Then draw a line for each row.",
        [
            DataTable.blank("My game", ["My turn", *range(13)], ["My chips", "Pot"]),
            Chart(
                "Chips in my game",
                Axis.reaching("My turn", 12),
                Axis.reaching("Chips", 18, 9),
                height=135,
            ),
        ],
    )
