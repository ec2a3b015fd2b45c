from collections import Counter

import pytest

from firstline.encoders import load_encoder
from firstline.intents.vocabulary import Vocabulary


def vocabulary(examples, encoder="minilm"):
    return Vocabulary(Counter(examples.split()), [load_encoder(encoder)])


@pytest.mark.parametrize("slip", ["pasword", "passwrod", "passworrd", "Passwurd"])
def test_a_slip_is_corrected(slip):
    assert vocabulary("reset my password").correct(f"My {slip}, please!") == "My password, please!"


@pytest.mark.parametrize("text", ["the prince", "printers", "sprinterz", "lite", "printer1", "thw"])
def test_real_words_and_distant_ones_stay(text):
    assert vocabulary("the printer light").correct(text) == text


def test_nothing_is_corrected_in_a_language_whose_words_the_encoder_splits():
    assert vocabulary("хочу включить уведомления", "use").correct("выключить") == "выключить"
