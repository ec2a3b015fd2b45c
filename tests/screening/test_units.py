import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from firstline.screening import split_units


@pytest.mark.parametrize(
    ("text", "units"),
    [
        ("Hi! Is it on? Wait 2.5 minutes.", ["Hi!", "Is it on?", "Wait 2.5 minutes."]),
        (
            "Hi. Try this:\n1. Stop. Wait.\n2. Start.\nOk?",
            ["Hi.", "Try this:\n1. Stop. Wait.\n2. Start.", "Ok?"],
        ),
        ("Hi. Try this: 1) Stop. 2) Start.", ["Hi.", "Try this: 1) Stop. 2) Start."]),
        ("- Stop it,\n  then wait.\n- Start it.", ["- Stop it,\n  then wait.\n- Start it."]),
        ("Step 1: Stop.\nStep 2: Start.", ["Step 1: Stop.\nStep 2: Start."]),
        ("Restart it.\n- Mia", ["Restart it.", "- Mia"]),
        (" \n", []),
    ],
)
def test_keeps_procedures_whole(text, units):
    assert split_units(text) == units


@settings(derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(["1. ", "2. ", "- ", "\n", " ", "Go:", "Stop. ", "?"]) | st.text(max_size=3)))
def test_loses_no_text(pieces):
    text = "".join(pieces)
    units = split_units(text)
    assert "".join("".join(units).split()) == "".join(text.split())
    assert all(unit.strip() for unit in units)
