"""Making decisions. Each is checked against the model and saved at once."""

from pathlib import Path
from typing import Any

from pydantic import ValidationError

from ..dialogue import Model
from ..errors import FirstlineError
from ..language import normalise
from ..mining.scenario import Scenario, wording_id
from .applying import Reviewed, Reviewer
from .concerns import NEED_ACTION, NEVER_APPROVED, in_plain_words
from .decisions import MODE_SECTIONS, Mode, ReplyEntry, Verb
from .file import REVIEW_FILE, changing, on_few_lines, read_decisions
from .matching import Place, matching_places, matching_scenarios

MAX_VARIANTS = 24


def _one_of(name: str, texts: dict[str, str], noun: str, listing: str) -> str:
    """The id of the text that `name` gives by id, in full or in part."""
    words = normalise(name)
    found = (
        [id_ for id_ in texts if id_ == name]
        or [id_ for id_, text in texts.items() if normalise(text) == words]
        or [id_ for id_, text in texts.items() if words and words in normalise(text)]
    )
    if len(found) != 1:
        how_many = f"{len(found)} match" if found else "none matches"
        raise FirstlineError(f"Which {noun} is {name!r}? {how_many.capitalize()}. `{listing}` gives the ids.")
    return found[0]


def _replace(document: Any, section: str, stale: list[int], entry: dict[str, Any] | None) -> None:
    """New entries go first, since YAML ties a comment below a list to its last entry."""
    entries = document[section] = document.get(section) or []
    for index in reversed(stale):
        del entries[index]
    if entry:
        entries.insert(min(stale, default=0), entry)
    if not entries:
        del document[section]


class Review:
    """A reply is named by its id, its wording, or a part of it that no other has. So is a scenario.

    `approve`, `block` and `undo` return the whole wording, so that the caller can show what was found.
    """

    def __init__(self, mined: Model, folder: Path) -> None:
        self.reviewer, self._folder = Reviewer(mined), folder

    def current(self) -> Reviewed:
        return self.reviewer.apply(read_decisions(self._folder))

    def approve(self, reply: str, wording: str | None = None) -> str:
        """`wording` is another of the agents' wordings, to send in place of the mined one."""
        return self._decide(reply, "approve", wording)

    def block(self, reply: str) -> str:
        return self._decide(reply, "block")

    def edit(self, reply: str, text: str, then: str | None = None) -> str | None:
        """Returns a warning if the screen would hold the new text. The team has the last word on its own."""
        self._decide(reply, "edit", to=text, then=then)
        concerns = self.reviewer.judge.concerns(text) & NEVER_APPROVED
        return f"The screen finds that the new text {in_plain_words(concerns)}." if concerns else None

    def undo(self, reply: str) -> str:
        """Forget the decisions on a reply, or one that matches no reply any more."""
        with changing(self._folder) as (document, decisions):
            entries = decisions.replies
            stale = [at for at, e in enumerate(entries) if wording_id(e.wording) == wording_id(reply)]
            if not stale:
                places = self._places(reply)
                stale = [at for at, e in enumerate(entries) if self._covers(e, places)]
            if not stale:
                raise FirstlineError(f"{REVIEW_FILE} has no decision on {reply!r}, so nothing was changed.")
            _replace(document, "replies", stale, None)
        return entries[stale[0]].wording

    def can_approve(self, reply: str) -> bool:
        places = self._places(reply)
        return self._objection(ReplyEntry.parse_obj({"approve": places[0].reply.text}), places) is None

    def is_back_end(self, reply: str) -> bool:
        return any(p.step and NEED_ACTION.intersection(p.reply.concerns) for p in self._places(reply))

    def switch(self, scenario: str, mode: Mode) -> Scenario:
        mined = self.reviewer.mined.scenarios
        titles = {id_: known.title for id_, known in mined.items()}
        chosen = mined[_one_of(scenario, titles, "scenario", "firstline review --scenarios --list")]
        with changing(self._folder) as (document, decisions):
            for listed, section in MODE_SECTIONS.items():
                covered = [matching_scenarios(e, list(mined.values())) for e in getattr(decisions, section)]
                stale = [at for at, found in enumerate(covered) if any(known is chosen for known in found)]
                # An entry may cover several scenarios since a re-mining. The others stay as they are.
                kept = {known.id: known for at in stale for known in covered[at] if known is not chosen}
                _replace(document, section, stale, None)
                for known in [*kept.values(), *([chosen] if listed == mode else [])]:
                    entry = {"title": known.title, "transcripts": on_few_lines(known.transcripts)}
                    _replace(document, section, [], entry)
        return chosen

    def switch_bot(self, mode: Mode) -> None:
        with changing(self._folder) as (document, _):
            if "mode" in document:
                document["mode"] = mode
            else:
                document.insert(1, "mode", mode)

    def set_approved_only(self, value: bool) -> None:
        with changing(self._folder) as (document, _):
            document["approved_only"] = value

    def _places(self, reply: str) -> list[Place]:
        places = self.reviewer.places
        id_ = _one_of(reply, {p.id: p.reply.text for p in places}, "reply", "firstline review --all --list")
        return sorted((place for place in places if place.id == id_), key=lambda place: -place.uses)

    def _objection(self, entry: ReplyEntry, places: list[Place]) -> str | None:
        """One wording may be harmless in one scenario and a claim in another, where it then stays held."""
        objections = [self.reviewer.objection(entry, place) for place in places]
        return objections[0] if all(objections) else None

    def _covers(self, entry: ReplyEntry, places: list[Place]) -> set[str]:
        """The ids of all replies that an entry decides, if one of these is among them."""
        found = matching_places(entry, self.reviewer.places)
        return {place.id for place in found} if any(place in found for place in places) else set()

    def _decide(self, reply: str, verb: Verb, wording: str | None = None, **more: str | None) -> str:
        places = self._places(reply)
        mined = places[0]
        fields: dict[str, Any] = {verb: wording or mined.reply.text}
        fields |= {key: value for key, value in more.items() if value is not None}
        if variants := [id_ for id_ in mined.reply.variants if id_ != mined.id][:MAX_VARIANTS]:
            fields["variants"] = on_few_lines(variants)
        try:
            entry = ReplyEntry.parse_obj(fields)
        except ValidationError as error:
            raise FirstlineError(f"Cannot use the new text: {error.errors()[0]['msg']}.") from error
        if objection := self._objection(entry, places):
            raise FirstlineError(f"Cannot {verb} {entry.wording!r}: {objection}")
        with changing(self._folder) as (document, decisions):
            bound = self.reviewer.apply(decisions).places
            if verb != "block" and all((step := bound[p].step) and step.binding for p in places):
                raise FirstlineError(
                    f"Cannot {verb} {entry.wording!r}: it is bound to an action. "
                    f"Change `say` in {REVIEW_FILE}."
                )
            stale = []
            for at, old in enumerate(decisions.replies):
                covers = self._covers(old, places)
                if covers == {mined.id} or wording_id(old.wording) == mined.id:
                    stale.append(at)
                elif covers and old.verb == "block" and verb != "block":
                    raise FirstlineError(
                        f"Cannot {verb} {entry.wording!r}: it is a wording of the blocked {old.wording!r}. "
                        "Lift that block first, with `firstline review --undo`."
                    )
            _replace(document, "replies", stale, fields)
        return entry.wording
