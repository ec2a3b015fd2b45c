import pytest

from firstline.language import load_language
from firstline.redaction import asked_details, find_details, mask, offers_choice

ENGLISH = load_language("en")
WANTED = ("name", "email", "order")


@pytest.mark.parametrize(
    ("text", "kinds"),
    [
        ("Can I have your username, email and order ID?", ("username", "email", "order")),
        ("Please send your order number", ("order",)),
        ("And your zip code?", ("zip",)),
        ("Who am I speaking with?", ("name",)),
        ("What is your mother's maiden name?", ("password",)),
        ("Please type your email here", ("email",)),
        ("Did you change your password?", ()),
        ("Then type your password again", ()),
        ("Please check your email", ()),
        ("I will send you the reset code", ()),
        ("What is the printer name?", ()),
        ("What is the error code?", ()),
        ("What is your email provider?", ()),
    ],
)
def test_asked_details(text, kinds):
    assert asked_details(ENGLISH, text) == kinds


def test_choice():
    assert offers_choice(ENGLISH, "May I have your full name or account ID?")
    assert not offers_choice(ENGLISH, "May I have your full name and account ID?")
    assert not offers_choice(ENGLISH, "I need your zip code and either your email or phone number.")


@pytest.mark.parametrize(
    ("text", "asked", "masked"),
    [
        ("Ola Berg", WANTED, "[name_1]"),
        ("ola berg", WANTED, "[name_1]"),
        ("Thandiwe van der Merwe", WANTED, "[name_1]"),
        ("oops, 77310", WANTED, "oops, [order_1]"),
        ("77301 mia@example.com Ola Berg", WANTED, "[order_1] [email_1] [name_1]"),
        ("Order 55120, mia@example.com, refund please", (), "Order [order_1], [email_1], refund please"),
        ("refund card 4111 1111 1111 1111", (), "refund card [card_1]"),
        ("ring +44 20 7946 0958 or (555) 010-4477", (), "ring [phone_1] or [phone_2]"),
        ("I moved to 12 Elm Street, Leeds LS1 4AB last week", (), "I moved to [address_1] last week"),
        ("my password is Tr0ub4dor&3.", (), "my password is [password_1]."),
        ("pay DE89 3704 0044 0532 0130 00", (), "pay [account_1]"),
        ("any news on INC0012345?", (), "any news on [ticket_1]?"),
        ("https://example.com/reset?token=abc fails", (), "[code_1] fails"),
        ("I am @ola_b there", (), "I am [username_1] there"),
        ("14/02/1988", ("password",), "[password_1]"),
    ],
)
def test_details_are_typed(text, asked, masked):
    assert mask(text, find_details(ENGLISH, text, asked)) == masked


@pytest.mark.parametrize(
    "text",
    ["no idea", "why do you need that?", "one sec", "I want a refund", "refund please", "screen broken"],
)
def test_not_a_name(text):
    assert find_details(ENGLISH, text, WANTED) == []


@pytest.mark.parametrize(
    "text",
    [
        "Error 0x80070005 after KB5034441 on version 10.0.19045",
        "Open 192.168.0.1 and press Ctrl+F5",
        "The Michael Kors bag was $1,299.00 on 2024-03-01",
        "My WH-1000XM4 won't pair with the RTX3080 laptop",
        "See https://help.example.com/articles/360012345678-reset-a-password",
        "my password is expired",
    ],
)
def test_public_values_stay(text):
    assert find_details(ENGLISH, text) == []


@pytest.mark.parametrize(
    ("text", "asked", "sure"),
    [
        ("77301", ("order",), True),
        ("77301", ("order", "zip"), False),
        ("ola", ("name",), False),
        ("mia@example", ("email",), False),
    ],
)
def test_doubt(text, asked, sure):
    assert [detail.sure for detail in find_details(ENGLISH, text, asked)] == [sure]


@pytest.mark.parametrize(
    ("code", "question", "answer", "masked"),
    [
        ("de", "Wie lautet Ihre Bestellnummer?", "55120, mia@example.com", "[order_1], [email_1]"),
        ("ru", "Как вас зовут?", "Иван Петров, заказ 55120", "[name_1], заказ [order_1]"),
    ],
)
def test_other_languages(code, question, answer, masked):
    language = load_language(code)
    assert mask(answer, find_details(language, answer, asked_details(language, question))) == masked
