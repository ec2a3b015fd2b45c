"""All the details in one message. The rules run from the most to the least certain."""

from collections.abc import Sequence

from ..language import Language
from . import names, secrets, shapes, values
from .addresses import find_addresses, find_postcodes, find_unnumbered
from .detail import Detail, Kind
from .lexicon import lexicon_of
from .passage import Findings, Passage


def scan(
    passage: Passage,
    by_customer: bool,
    asked: Sequence[Kind] = (),
    earlier: Sequence[Kind] = (),
    issued: Sequence[Kind] = (),
) -> Findings:
    """`earlier` kinds may still be corrected or given late; `issued` ones an agent may be handing out."""
    found = Findings(passage)
    shapes.find_links_and_emails(passage, found, asked)
    has_digit = shapes.has_digit(passage.text)
    if has_digit:
        shapes.find_numbers(passage, found)
        values.find_birth_dates(passage, found, asked)
        secrets.find_expiry_dates(passage, found, asked)
        shapes.keep_harmless(passage, found)
        find_addresses(passage, found, (*asked, *earlier))
    find_unnumbered(passage, found, (*asked, *earlier))
    secrets.find_passphrases(passage, found)
    values.find_labelled(passage, found)
    if has_digit:
        find_postcodes(passage, found)
    if has_digit or issued or any(len(word) >= 5 and word.isupper() for word in passage.spelled):
        values.find_unlabelled(passage, found, asked, earlier, issued)
    speaker: Kind = "name" if by_customer else "agent"
    listener: Kind = "agent" if by_customer else "name"
    names.find_introduced(passage, found, speaker)
    if "name" in asked or names.says_whose_name(passage):
        names.find_answered(passage, found, asked=True)
    elif "name" in earlier and len(passage.words) <= 8:
        names.find_answered(passage, found, asked=False)
    values.find_worded(passage, found, asked)
    names.find_signed(passage, found, speaker)
    names.find_addressed(passage, found, listener)
    names.find_mentioned(passage, found)
    found.details.sort(key=lambda detail: detail.start)
    return found


def find_details(language: Language, text: str, asked: Sequence[Kind] = ()) -> list[Detail]:
    """The details in one customer message, in order. `asked` lets a bare "Ola Berg" or "77301" be typed."""
    return scan(Passage(lexicon_of(language), text), True, asked).details
