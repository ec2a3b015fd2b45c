"""Who is the agent and who the customer, where the export does not say."""

import reprlib
from collections import Counter, defaultdict
from collections.abc import Sequence

from firstline.errors import FirstlineError

from .chats import Chat, Entry, Side
from .findings import BadRecord, Findings
from .options import Options

# In a group, someone who answers less than this share of what the busiest does is a helpful customer.
_MIN_SHARE = 0.05
_PEOPLE_SHOWN = 8


def apply_choices(chats: Sequence[Chat], options: Options) -> None:
    """--agent, --customer and --ignore overrule the export, but make no private note public."""
    given: list[tuple[str, Side, tuple[str, ...]]] = [
        ("--agent", "agent", options.agents),
        ("--customer", "customer", options.customers),
        ("--ignore", "ignored", options.ignored),
    ]
    sides = {name.strip().casefold(): side for _, side, names in given for name in names if name.strip()}
    if not sides:
        return
    entries = [entry for chat in chats if not chat.verbatim for entry in chat.entries]
    used = set()
    for entry in entries:
        for name in map(str.casefold, (entry.role_word, entry.author_id, entry.author)):
            if name in sides:
                used.add(name)
                if entry.side not in ("note", "deleted") and (entry.side != "event" or entry.role_word):
                    entry.side = sides[name]
    for option, _, names in given:
        if unused := [name for name in names if name.strip().casefold() not in used]:
            raise FirstlineError(f"{option} {unused[0]!r} matches no one. The export has {_people(entries)}.")


def check_role_words(chat: Chat) -> None:
    for entry in chat.entries:
        if entry.side is None and entry.role_word and entry.text:
            word = reprlib.repr(entry.role_word)
            raise BadRecord(
                entry.place,
                f"the role {word} is not known. Give --agent {word}, --customer {word} or --ignore {word}.",
            )


def infer_agents(chats: Sequence[Chat], options: Options, findings: Findings) -> None:
    """Marks the agents' entries. Whoever is left is a customer or a bystander."""
    unsure = [entry for chat in chats for entry in chat.entries if entry.side is None and entry.text]
    if not unsure:
        return
    agents = {entry.person for chat in chats for entry in chat.entries if entry.side == "agent"} - {""}
    if not options.agents:
        inferred = (_answerers(chats) - agents) & {entry.person for entry in unsure}
        if inferred:
            findings.note(
                "The export does not always say who is an agent. Those who answer others and seldom ask were "
                "taken for agents. To correct that, name all agents with --agent, or others with --customer."
            )
        agents |= inferred
    for entry in unsure:
        if entry.person in agents:
            entry.side = "agent"
    nobody_answers = not any(entry.side == "agent" for chat in chats for entry in chat.entries)
    if nobody_answers and len({entry.person or entry.place for chat in chats for entry in _spoken(chat)}) > 1:
        raise FirstlineError(
            f"The export does not show who is an agent. It has {_people(unsure)}. Give --agent NAME for each."
        )


def settle_customer(chat: Chat) -> None:
    """The first who is no agent is the customer. Another could be anyone, so their words are not used."""
    customers = {entry.person for entry in chat.entries if entry.side == "customer"}
    for entry in chat.entries:
        if entry.side is None and entry.text:
            customers = customers or {entry.person}
            entry.side = "customer" if entry.person in customers else "bystander"


def _spoken(chat: Chat) -> list[Entry]:
    return [entry for entry in chat.entries if entry.side in (None, "agent", "customer") and entry.text]


def _answerers(chats: Sequence[Chat]) -> set[str]:
    talks = [(chat, spoken) for chat in chats if len(spoken := _spoken(chat)) > 1]
    agents_open = _agents_open([spoken for chat, spoken in talks if chat.free_id])
    answered: dict[str, set[str]] = defaultdict(set)
    answers: Counter[str] = Counter()
    questions: Counter[str] = Counter()
    roles_are_clear = in_group = False
    for number, (chat, spoken) in enumerate(talks):
        asker = _asker(spoken, agents_open and chat.free_id)
        if asker is None:
            continue
        roles_are_clear |= asker.side == "customer" or not chat.free_id
        in_group |= chat.shape != "ticket"
        questions[asker.person] += 1
        pairs = zip(spoken, spoken[1:], strict=False)
        repliers = {reply.person for said, reply in pairs if _same(said, asker) and not _same(reply, asker)}
        for person in repliers:
            answered[person].add(asker.person or f"chat {number}")
            answers[person] += 1
    most = max(map(len, answered.values()), default=0)
    # One answer is evidence only in a small export, and only if it is certain who asked.
    needed = 1 if most == 1 and roles_are_clear else max(2, _MIN_SHARE * most if in_group else 0)
    return {p for p, askers in answered.items() if len(askers) >= needed and answers[p] > 2 * questions[p]}


def _same(one: Entry, other: Entry) -> bool:
    return one.person == other.person and one.side == other.side


def _asker(spoken: list[Entry], agents_open: bool) -> Entry | None:
    if customer := next((entry for entry in spoken if entry.side == "customer"), None):
        return customer
    unsure = [entry for entry in spoken if entry.side is None]
    if agents_open and len(unsure) == len(spoken):
        unsure = [entry for entry in unsure if entry.person != spoken[0].person]
    return next(iter(unsure), None)


def _agents_open(talks: list[list[Entry]]) -> bool:
    """In live chat the agent greets first. Agents are the smaller crowd, so fewer people open than follow."""
    openers, followers = set(), set()
    for spoken in talks:
        if second := next((entry for entry in spoken if entry.person != spoken[0].person), None):
            openers.add(spoken[0].person)
            followers.add(second.person)
    return len(openers) < len(followers)


def _people(entries: Sequence[Entry]) -> str:
    names = Counter(name for entry in entries if (name := entry.author or entry.role_word or entry.author_id))
    shown = ", ".join(reprlib.repr(name) for name, _ in names.most_common(_PEOPLE_SHOWN))
    return (shown + (" and others" if len(names) > _PEOPLE_SHOWN else "")) or "no names"
