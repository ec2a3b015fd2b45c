import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from firstline.importing.markup import plain_text


@pytest.fixture
def cleaned(read, write):
    return lambda text: read(write("a.json", [{"role": "assistant", "name": "Sam Hale", "content": text}]))[
        0
    ][0][3:]


@pytest.mark.parametrize(
    "clutter",
    [
        "\n\nOn Mon, 4 Mar 2024 at 10:00, Mia <mia@example.com>\nwrote:\n> No light",
        "\n\n________\nFrom: Mia\nSent: Monday\nSubject: Lamp\n\nNo light",
        "\nAm 04.03.2024 um 10:00 schrieb Mia:\nKein Licht",
        "\n\nBest regards,\nKit\nLamp Care | 020 7946 0000",
        "\nThanks,\nKit Ames",
        "\nSam",
        "\n-- \nLamp Care",
        "\n\nSent from my iPhone",
        " ^SH",
        "<br><blockquote>No light</blockquote><style>p {}</style>",
    ],
)
def test_quotes_and_signatures_go(cleaned, clutter):
    assert cleaned(f"Plug it in.{clutter}") == "Plug it in."


@pytest.mark.parametrize(
    "text",
    ["I tried it.\nThanks,\nbut it still fails", "Open Settings > Light", "<img src=x>", "2 * 3 < 7", "Sam"],
)
def test_what_only_resembles_clutter_stays(cleaned, text):
    assert cleaned(text) == text


def test_html_keeps_its_steps_and_links(cleaned):
    html = '<p>Try&nbsp;this:</p><ol><li><p>Unplug it</p></li><li>See <a href="https://a.example">help</a></li></ol>'
    assert cleaned(html) == "Try this:\n1. Unplug it\n2. See help (https://a.example)"


pieces = [
    "<p>",
    "</p>",
    "<ol>",
    "</ol>",
    "<li>",
    "</body>",
    "</html>",
    "<a href='",
    "<!--",
    "<style>",
    "x",
    "&#0;",
]


@settings(derandomize=True, database=None, deadline=None, max_examples=300)
@given(st.lists(st.sampled_from(pieces)))
def test_broken_html_leaves_nothing_for_the_next_message(html):
    plain_text("".join(html), "html")
    assert plain_text("<ul><li>Plug it in</li></ul>", "html") == "- Plug it in"
