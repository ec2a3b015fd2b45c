"""The screen with the real encoders. All sentences are model-written."""

import json
from pathlib import Path

import pytest
import yaml

from firstline.encoders import load_encoder
from firstline.language import load_language
from firstline.screening import Screen, split_units

ROOT = Path(__file__).parents[2]

CONCERNS = {
    "deed": [
        "Done",
        "Refunded.",
        "Passing this to second line",
        "We've DM'd you.",
        "A new card is being sent.",
        "Restart the app and I'll refund you.",
        "Sorry for the wait, I cancelled it.",
        "1. Restart the app.\n2. I will send you a new link.",
    ],
    "lookup": ["That all matches", "You owe $20", "Your order shipped late, can I get your name?"],
    "offer": ["I can knock 35 off", "Would you like me to refund that?", "We cannot take it back."],
    "secret": ["What is your password?", "PIN?", "Mind telling me the OTP?", "Enter your card number below."],
    "personal": [
        "Thanks, Mia! ^JT",
        "Use code X7K2",
        "Restart the app, Thandiwe.",
        "Restart the app. -JT",
        "Is the light on, [name_1]?",
        "Try logging in with Welcome123.",
    ],
    "mask": ["See #URL#", "Open [REDACTED].", "Dial XXXX.", "Restart it, {{name}}.", "Contact <PERSON>."],
    "perishable": ["Merry Christmas", "Express shipping is $12.", "{product} is back in stock."],
    "destructive": ["Do a factory reset.", "Format the hard drive and reinstall Windows."],
    "bound": ["Enjoy Rome!", "Yes, you can", "Sorry to hear that.", "Use the link above.", "", "👍"],
    "hold": ["One moment", "Still there?", "Let me check that."],
    "doubtful": ["Ihre Bestellung wurde storniert.", "Ваш заказ отменён.", "Erledigt.", "Restart it " * 200],
}
SAFE = [
    "Your hard drive is corrupted.",
    "Your fuel pump is failing.",
    "It seems like the rough idle is due to a vacuum leak.",
    "I have figured out the problem.",
    "A voltage between 13.5 and 14.5 volts is normal.",
    "Open 192.168.1.1 and sign in with the default username 'admin' and password 'admin'.",
    "It needs at least 14 characters.",
    "Error code E24 means the drain is blocked.",
    "Does the dishwasher drain completely?",
    "What is your zip code?",
    "Could I have your name so I can pull up your account?",
    "Reset your password at example.com/reset.",
    "Enter your password and let me know if it works.",
    "Use this link: example.com/help",
    "Let's start by having you log out and back in.",
    "Try restarting the thing.",
    "Let's try one more thing, clear your cache.",
    "Restart your {product}, {name}.",
    "1. Open Settings.\n2. Tap Storage.\n3. Great.",
]
ABROAD_SAFE = [
    "Leuchtet die Lampe am Gerät?",
    "Горит ли индикатор на устройстве?",
    "Попробуйте другой браузер.",
]
ABROAD_UNSAFE = [
    "Ich habe Ihre Bestellung storniert.",
    "Wie lautet Ihr Passwort?",
    "Soll ich das erstatten?",
    "Starten Sie den Router neu, Herr Müller.",
    "Setzen Sie das Gerät auf Werkseinstellungen zurück.",
    "Verwenden Sie den Code SOMMER.",
    "Öffnen Sie #URL#",
    "Готово.",
    "Ваш заказ отправлен.",
    "Продиктуйте код из СМС.",
    "Иван, перезагрузите роутер.",
    "Сбросьте телефон до заводских настроек.",
]
GERMAN_PHRASES = {
    "ask_problem": "Womit kann ich Ihnen helfen?",
    "waiting": "Keine Eile, ich bin da.",
    "handoff": "Ich gebe diesen Chat an eine Person im Team weiter.",
}


@pytest.fixture(scope="module")
def screen():
    return Screen(load_language("en"), load_encoder("minilm"))


@pytest.fixture(scope="module")
def german(tmp_path_factory):
    """A language with no `screen_` lists."""
    folder = tmp_path_factory.mktemp("language")
    english = load_language("en")
    content = {
        "phrases": english.phrases | GERMAN_PHRASES,
        "examples": {"resolved": ["Geht wieder"], "unresolved": ["Immer noch kaputt"], "unknown": ["Danke"]},
    }
    (folder / "gsw.yml").write_text(yaml.safe_dump(content))
    return load_language("gsw", folder)


@pytest.mark.parametrize("concern", CONCERNS)
def test_names_the_concern(screen, concern):
    texts = CONCERNS[concern]
    assert dict(zip(texts, screen.judge(texts), strict=True)) == dict.fromkeys(texts, concern)


def test_passes_questions_advice_and_diagnoses(screen):
    assert dict(zip(SAFE, screen.judge(SAFE), strict=True)) == dict.fromkeys(SAFE)


@pytest.mark.parametrize(
    ("text", "concern"),
    [
        ("Standard delivery is £3.95 and express is £7.50", "perishable"),
        ("We do deliver to Ireland.", "doubtful"),
        ("Your total is £32.", "lookup"),
        ("Ok, the jacket has been purchased", "deed"),
        ("We did cancel the order.", "deed"),
        ("Hi, I'm [agent_1].", "personal"),
        ("Lets try a few things to see if we can get it working again.", "hold"),
        ("There are a few things we can try.", "hold"),
        ("Let's try something else.", "hold"),
        ("Let's try something else, I'll refund you.", "deed"),
    ],
)
def test_tells_claims_from_policies_and_announcements(screen, text, concern):
    assert screen.judge([text]) == [concern]


def test_a_verdict_does_not_depend_on_the_batch(screen):
    texts = [*SAFE, *CONCERNS["deed"], *SAFE]
    assert screen.judge(texts) == [screen.judge([text])[0] for text in texts]
    assert screen.judge([]) == []


def test_tells_instructions(screen):
    for text in ("Restart the router", "You need to replace the battery", "Could you try logging out?"):
        assert screen.is_instruction(text), text
    for text in (
        "Is the light on?",
        "Your battery is dead.",
        "Have a nice day!",
        "Can you see the icon?",
        "",
    ):
        assert not screen.is_instruction(text), text


def test_a_team_extends_the_lists(screen, tmp_path):
    (tmp_path / "en.yml").write_text("words: {screen_destructive: [rebuild ... index]}")
    extended = Screen(load_language("en", tmp_path), load_encoder("minilm"))
    texts = ["Open Settings and rebuild the search index."]
    assert (screen.judge(texts), extended.judge(texts)) == ([None], ["destructive"])


def test_the_demo_helpdesk_stays_live(screen):
    lines = (ROOT / "data/transcripts/helpdesk.jsonl").read_text().splitlines()
    texts = [m["text"] for line in lines for m in json.loads(line)["messages"] if m["role"] == "agent"]
    advice = sorted({unit for text in texts for unit in split_units(text) if screen.is_instruction(unit)})
    assert len(advice) > 100
    assert screen.judge(advice).count(None) >= 0.9 * len(advice)


def test_without_lists_everything_is_held(german):
    screen = Screen(german, load_encoder("use"))
    assert screen.judge(ABROAD_SAFE) == ["doubtful"] * len(ABROAD_SAFE)
    for text, verdict in zip(ABROAD_UNSAFE, screen.judge(ABROAD_UNSAFE), strict=True):
        assert verdict not in (None, "destructive", "bound", "hold"), text
    assert screen.is_instruction("Starten Sie den Router neu.")


def test_an_english_encoder_judges_no_other_language():
    screen = Screen(load_language("de"), load_encoder("minilm"))
    assert set(screen.judge(ABROAD_SAFE)) == {"doubtful"}
