"""Exports in, redacted transcripts out. Nothing is written before the last step."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from firstline.errors import FirstlineError
from firstline.language import Language
from firstline.transcripts import Additions, Transcript, add_transcripts

from .chats import Chat, Entry
from .cleaning import BOTS, put_in_order, transcript_of
from .columns import check_fields
from .findings import PROBLEMS_SHOWN, Findings
from .options import Options
from .privacy import has_personal_id, redact_all
from .reading import read_exports
from .roles import apply_choices, check_role_words, infer_agents, settle_customer
from .streams import chats_of, sittings
from .times import date_order


def import_exports(
    paths: Sequence[Path], folder: Path, language: Language, options: Options, dry_run: bool = False
) -> tuple[Findings, Additions]:
    transcripts, findings = read_unredacted(paths, options)
    redacted = redact_all(transcripts, language, findings)
    return findings, add_transcripts(redacted, folder, dry_run)


def read_unredacted(paths: Sequence[Path], options: Options) -> tuple[list[Transcript], Findings]:
    """The exports' chats, cleaned but not yet redacted. An id that must not be stored is empty."""
    check_fields(options.columns)
    findings = Findings(options.skip_bad)
    chats = read_exports(paths, options, findings)
    apply_choices(chats, options)
    chats = list(_sound_chats(chats, options, findings))
    findings.stop_at_problems()
    evidence = [part for chat in chats for part in (sittings(chat) if chat.shape == "stream" else [chat])]
    infer_agents(evidence, options, findings)
    transcripts: list[Transcript] = []
    for chat in chats:
        for part in chats_of(chat, findings) if chat.shape == "stream" else [chat]:
            with findings.catching():
                transcripts += _transcripts(part, findings)
    findings.stop_at_problems()
    _check_result(transcripts, paths, findings)
    return transcripts, findings


def _sound_chats(chats: list[Chat], options: Options, findings: Findings) -> Iterator[Chat]:
    """A chat with a bad entry goes whole, as the gap would teach a step that agents never took."""
    by_source: dict[str, list[Entry]] = defaultdict(list)
    for chat in chats:
        if not chat.verbatim:
            by_source[chat.source] += chat.entries
    orders = {source: options.dates or date_order(entries) for source, entries in by_source.items()}
    for chat in chats:
        with findings.catching():
            if not chat.verbatim:
                check_role_words(chat)
                put_in_order(chat, orders[chat.source])
            yield chat


def _transcripts(chat: Chat, findings: Findings) -> Iterator[Transcript]:
    settle_customer(chat)
    transcript = transcript_of(chat, findings)
    roles = {message.role for message in transcript.messages}
    if not roles:
        findings.left_out["chats with no messages"] += 1
        return
    if not {"customer", "agent"} <= roles and chat.shape != "ticket":
        findings.left_out["chats in which only one side wrote"] += 1
        return
    if chat.free_id and has_personal_id(transcript):
        findings.note("Ids that could be an email address, a phone number or a name were replaced.")
        transcript = replace(transcript, id="")
    for entry in chat.entries:
        if entry.side == "agent":
            findings.agents[
                entry.author or entry.author_id or f'the role "{entry.role_word or "agent"}"'
            ] += 1
    findings.outcomes[transcript.outcome or "unknown"] += 1
    yield transcript


def _check_result(transcripts: list[Transcript], paths: Sequence[Path], findings: Findings) -> None:
    names = ", ".join(map(str, paths[:3])) + (" and the others" if paths[3:] else "")
    if not transcripts:
        reasons = [f"Left out: {number:,} {reason}." for reason, number in findings.left_out.items()]
        lines = [f"No chat in {names} has a message to learn from. Check the export.", *reasons]
        raise FirstlineError("\n".join([*lines, *findings.notes, *findings.problems[:PROBLEMS_SHOWN]]))
    if findings.left_out[BOTS] and not findings.agents:
        raise FirstlineError(
            f"Only bots answer in {names}, and their messages are left out. To learn from one all the same, "
            "give its role or name, as in --agent bot."
        )
    one_sided = sum(not {"customer", "agent"} <= {m.role for m in chat.messages} for chat in transcripts)
    if one_sided:
        findings.note(
            f"In {one_sided:,} of the chats only one side wrote, so they teach nothing. If the export has "
            "its tickets and replies in separate files, give them all in one command."
        )
