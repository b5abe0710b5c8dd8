import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lcr import RuleError
from lcr.game.record import read_record

TEXT = (Path(__file__).parents[1] / "data" / "record-1.json").read_text("utf-8")
RECORD = json.loads(TEXT)
values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner),
    max_leaves=4,
)


def test_a_record_in_format_1_opens_however_it_is_laid_out():
    for text in (TEXT, json.dumps(RECORD, sort_keys=True), TEXT.replace("\n", "\r\n")):
        assert read_record(text).game.summary() == RECORD["result"]


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"version": 2}, "newer lcr"),
        ({"format": "other"}, "not the record"),
        ({"seed": "12"}, "fingerprint"),
        ({"actions": None}, "actions field"),
        ({"actions": RECORD["actions"][:-2]}, "do not lead to its result"),
        ({"actions": ["roll C C C"]}, "Action 1 is wrong: The seed gives"),
        ({"actions": [*RECORD["actions"], "roll ."]}, "game is over"),
        ({"actions": ["cheat 1"]}, "not an action"),
        ({"rules": RECORD["rules"] | {"finish_round": True}}, "checksum"),
        ({"rules": {"luck": 1}}, "rules are damaged"),
    ],
)
def test_an_edited_record_is_refused_with_the_reason(change, reason):
    with pytest.raises(RuleError, match=reason):
        read_record(json.dumps(RECORD | change))


def test_a_cut_off_record_is_refused():
    for end in range(1, len(TEXT) - 1, 7):
        with pytest.raises(RuleError, match="cut off"):
            read_record(TEXT[:end])


@given(st.sampled_from([*RECORD, *RECORD["rules"]]), values)
def test_no_damage_gets_past_or_crashes(key, value):
    change = {key: value} if key in RECORD else {"rules": RECORD["rules"] | {key: value}}
    if (text := json.dumps(RECORD | change)) != json.dumps(RECORD):
        with pytest.raises(RuleError):
            read_record(text)
