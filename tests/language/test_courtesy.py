import pytest

from firstline.language import load_language, strip_courtesy

ENGLISH = load_language("en")


@pytest.mark.parametrize(
    ("message", "kept"),
    [
        ("Hi, I'm [agent_1].", ""),
        ("This is [agent_1] from support. Is the light on?", "Is the light on?"),
        ("[agent_1] here", ""),
        ("Hello, you're chatting with [agent_1], restart the router.", "Restart the router."),
        ("I'm [agent_1] and I have refunded it.", "I have refunded it."),
        ("[agent_1] will call you.", "[agent_1] will call you."),
        ("[agent_1] from billing refunded it.", "[agent_1] from billing refunded it."),
    ],
)
def test_an_agents_introduction_goes(message, kept):
    assert strip_courtesy(ENGLISH, message) == kept
