import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from firstline.language import load_language
from firstline.redaction import asked_details, find_details, redact
from firstline.redaction.detail import KINDS
from firstline.transcripts import Message, Transcript

ENGLISH = load_language("en")
ROLES = {"c": "customer", "a": "agent", "x": "action"}


def redacted(*lines):
    chat = Transcript("1", tuple(Message(ROLES[line[0]], line[2:]) for line in lines))
    return [message.text for message in redact(chat, ENGLISH).messages]


def test_a_value_keeps_its_placeholder_in_every_role_and_case():
    assert redacted(
        "a May I have your name and order number?",
        "c Zuri Okonkwo",
        "c 77301",
        "c oops, 77310",
        "x Looked up ZURI OKONKWO, 77310",
        "a I found it for zuri. Use promo code X7K2Q ^JT",
    )[1:] == [
        "[name_1]",
        "[order_1]",
        "oops, [order_2]",
        "Looked up [name_1], [order_2]",
        "I found it for [name_1]. Use promo code [code_1] ^[agent_1]",
    ]


def test_a_name_that_is_also_a_word():
    assert redacted("c My name is Will Price", "a Thanks, Will. I will check the price.") == [
        "My name is [name_1]",
        "Thanks, [name_1]. I will check the price.",
    ]


def test_a_brand_is_no_answer_to_a_name_question():
    assert redacted("c My bag tore", "a Which brand is it?", "c Michael Kors")[2] == "Michael Kors"


def test_the_companys_contacts_stay_and_the_customers_do_not():
    ours = "Write to support@example.com or call us on 555-010-2000."
    assert redacted("c I'm on info@berg.example", f"a {ours}", "a I wrote to info@berg.example") == [
        "I'm on [email_1]",
        ours,
        "I wrote to [email_1]",
    ]


def test_authors_are_evidence():
    chat = Transcript(
        "7",
        (
            Message("customer", "Is Acme down?", author="Zuri Okonkwo"),
            Message("agent", "Sadly zuri it is", author="Acme Support"),
        ),
        "resolved",
    )
    assert redact(chat, ENGLISH) == Transcript(
        "7",
        (
            Message("customer", "Is Acme down?", author="[name_1]"),
            Message("agent", "Sadly [name_1] it is", author="[agent_1]"),
        ),
        "resolved",
    )


def test_new_values_do_not_reuse_a_placeholder():
    assert redacted("c [email_1] or mia@example.com") == ["[email_1] or [email_2]"]


PIECES = "Hi|Thanks,|my name is|Ola|Berg|will|Mr.|order|77301|12 Elm St|password:|@"
PIECES += "|mia@example.com|[name_1]|?|.|\n"
PIECES += "|What is your|name|zip|code|X7K2Q|^JT|(555) 010-4477|İß"
PIECES += "|Regards,|PO Box|rue|here|is|I'm|-|'s|[|]|http://a.b/"
texts = st.lists(st.sampled_from(PIECES.split("|")) | st.text(max_size=4), max_size=9).map(" ".join)
messages = st.builds(Message, st.sampled_from(list(ROLES.values())), texts, st.none(), st.none() | texts)
seeded = settings(derandomize=True, deadline=None, max_examples=300)


@seeded
@given(st.lists(messages, max_size=5))
def test_redacting_twice_changes_nothing_more(chat):
    once = redact(Transcript("1", tuple(chat)), ENGLISH)
    assert redact(once, ENGLISH) == once
    assert [message.role for message in once.messages] == [message.role for message in chat]


@seeded
@given(texts, st.lists(st.sampled_from(KINDS), max_size=3, unique=True))
def test_details_are_ordered_slices_of_the_text(text, asked):
    done = 0
    for detail in find_details(ENGLISH, text, asked):
        assert done <= detail.start < detail.end
        assert text[detail.start : detail.end] == detail.value
        done = detail.end
    assert set(asked_details(ENGLISH, text)) <= set(KINDS)


@seeded
@given(texts, st.sampled_from(["4111 1111 1111 1111", "378282246310005", "zuri.o@mail.example"]), texts)
def test_cards_and_emails_go_whatever_surrounds_them(before, value, after):
    assert value not in redacted(f"c {before} ; {value} ; {after}")[0]


@pytest.mark.parametrize("piece", ["a", "1 ", "a.", "a@", "Ola ", "name ", "1-", "("])
def test_long_repetitive_text(piece):
    assert redacted("a Your name and phone?", f"c {piece * 5000} ; mia@example.com")[1].endswith("]")


@pytest.mark.parametrize(
    "question", ["And the CVV and expiry?", "What is the expiry date and security code?"]
)
def test_a_cards_code_and_expiry_go(question):
    assert redacted(f"a {question}", "c 737, 09/28")[1] == "[password_1], [card_1]"


@pytest.mark.parametrize(
    ("text", "masked"),
    [
        ("Deliver to Rose Cottage, Mill Lane, Hebden Bridge HX7 8AD", "Deliver to [address_1]"),
        ("it is rose cottage, mill lane, hebden bridge hx7 8ad", "it is [address_1]"),
        ("Please send it to Holly Farm, Otley", "Please send it to [address_1]"),
        ("Do you cover HX7 8AD?", "Do you cover [zip_1]?"),
        ("the wifi password is purple monkey dishwasher", "the wifi password is [password_1]"),
        (
            "password for the app: correct horse battery staple, ok?",
            "password for the app: [password_1], ok?",
        ),
        ('my passphrase is "over the moon"', 'my passphrase is "[password_1]"'),
        ("Hi its Oyelaran Adebayo here, my kettle broke", "Hi its [name_1] here, my kettle broke"),
        ("Hello, Zuri Okonkwo speaking", "Hello, [name_1] speaking"),
        ("NI number QQ 12 34 56 C", "NI number [account_1]"),
        ("my national insurance number is qq123456c", "my national insurance number is [account_1]"),
        ("SSN 078 05 1120", "SSN [account_1]"),
        ("passport no. AB 123456", "passport no. [account_1]"),
        ("write to tom dot k at example dot com", "write to [email_1]"),
    ],
)
def test_details_in_plain_words_go(text, masked):
    assert redacted(f"c {text}") == [masked]


@pytest.mark.parametrize(
    "text",
    [
        "my card was charged on 09/28",
        "the hard drive in my PS5 1TB is full",
        "The password is case sensitive",
        "my password is getting rejected",
        "the password is printed on the router",
        "my password is correct though",
        "Hi its really cold here",
    ],
)
def test_their_lookalikes_stay(text):
    assert redacted(f"c {text}") == [text]
