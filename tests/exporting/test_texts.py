from hypothesis import given, settings
from hypothesis import strategies as st
from rasa.core.nlg.interpolator import interpolate_text
from rasa.shared.nlu.training_data.entities_parser import find_entities_in_training_example

from firstline.exporting.texts import LITERALS, WORD_JOINER, Names, as_example, as_response

SIGNS = st.lists(st.sampled_from([*"{}[]()$\\/0u:\n ", "{order}", "{x}", "name"])).map("".join)
quick = settings(derandomize=True, max_examples=300, deadline=None)


@quick
@given(SIGNS)
def test_rasa_fills_a_response_to_the_same_text(text):
    slots = {slot: character for character, slot in LITERALS.items()} | {"order": "77", "name": "Ola"}
    template = as_response(text)
    assert "${" not in template
    filled = interpolate_text(template, slots).replace(WORD_JOINER, "")
    assert filled == text.replace("{order}", "77").replace("{name}", "Ola")


@quick
@given(SIGNS)
def test_an_example_is_one_line_without_entities_or_a_command(text):
    example = as_example(text)
    assert not find_entities_in_training_example(example)
    assert "\n" not in example and not example.startswith("/")


def test_names_are_stable_and_never_shared():
    names = Names("utter_handoff")
    given = [
        names.of(thing, "utter", title) for thing, title in enumerate(["Handoff!", "handoff", "Wi-Fi/VPN?"])
    ]
    assert given == ["utter_handoff_2", "utter_handoff_3", "utter_wi_fi_vpn"]
    assert names.of(0, "utter", "Handoff!") == "utter_handoff_2"
