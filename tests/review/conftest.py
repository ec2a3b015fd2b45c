"""A small shop, model-written, whose agents quote a price, refund, look up and ask for a password."""

import runpy
from pathlib import Path

import pytest
import yaml

from firstline.dialogue import Settings, train
from firstline.review import with_decisions

DIALOGUE = runpy.run_path(str(Path(__file__).parents[1] / "dialogue" / "conftest.py"))

ORDERS = ["order 55120", "it is order 77301", "order number 90412"]
LAMP = ["my lamp flickers", "the lamp keeps flickering", "flickering light from my lamp"]
PARCEL = ["where is my parcel", "my parcel has not arrived", "still waiting for the parcel"]
ASK_ORDER = "What is your order number?"
SHOP = [
    (
        6,
        LAMP,
        ["Is the lamp on a dimmer?", "Is your lamp on a dimmer switch?"],
        ["yes it is", "yes"],
        "Plug the lamp into a socket without a dimmer.",
        "that worked, thanks",
    ),
    (
        6,
        LAMP,
        "Is the lamp on a dimmer?",
        ["no it is not", "no"],
        "Screw the bulb in firmly.",
        "it works now",
    ),
    (
        4,
        LAMP,
        "Is the lamp on a dimmer?",
        ["what is a dimmer?", "what does dimmer mean?"],
        "A dimmer is a knob that makes the light brighter or darker.",
        "no",
        "Screw the bulb in firmly.",
        "it works now",
    ),
    (
        9,
        ["how much is express shipping?", "what does express shipping cost?", "price of express shipping?"],
        ["Express shipping costs $12.", "Express shipping costs $12.", "Express shipping is $12."],
        "thanks",
    ),
    (
        9,
        ["I want a refund", "please refund my purchase", "can I get a refund"],
        ASK_ORDER,
        ORDERS,
        ["I have refunded your order.", "I have refunded your order.", "I have now refunded your order."],
        "thanks",
    ),
    (6, PARCEL, ASK_ORDER, ORDERS, "I checked, and your parcel is on its way.", "thanks"),
    (6, PARCEL, ASK_ORDER, ORDERS, "I have sent you a free replacement, as the carrier lost it.", "thanks"),
    (
        9,
        ["I cannot sign in", "signing in to my account fails", "can't sign in to the site"],
        "What is your password?",
        "I would rather not say",
    ),
]


@pytest.fixture(scope="session")
def shop_chats():
    return list(DIALOGUE["write_chats"](*SHOP))


@pytest.fixture(scope="session")
def shop(shop_chats):
    return train(shop_chats, Settings())


@pytest.fixture(scope="session")
def customer_of():
    return DIALOGUE["Customer"]


@pytest.fixture
def decided(shop, tmp_path):
    """Writes review.yml, and gives the shop's model with it applied."""

    def decided(**decisions):
        (tmp_path / "review.yml").write_text(yaml.safe_dump({"version": 1} | decisions))
        return with_decisions(shop, tmp_path)

    return decided
