"""Which column, or which key of a JSON message, holds what."""

import reprlib
from collections.abc import Mapping, Sequence

from firstline.errors import FirstlineError

from .chats import Entry, Side
from .findings import BadRecord
from .words import is_nothing, side_of, squeezed, truth

# The likeliest name comes first.
_USUAL_NAMES = {
    "chat": "conversationid chatid ticketid threadid sessionid dialogueid dialogid caseid convid convoid "
    "transcriptid interactionid ticketnumber casenumber conversation chat ticket thread session dialogue "
    "dialog case",
    "text": "text messagetext messagebody messagecontent bodytext plainbody body content message utterance "
    "msg comment commentbody value nachricht mensaje texto texte mensagem текст сообщение",
    "role": "role senderrole authorrole speakerrole sendertype authortype usertype speakertype actortype "
    "fromtype participanttype userrole direction side party rolle rol роль",
    "author": "authorname sendername speakername fromname author sender speaker from username name user "
    "sentby createdby who actor participant absender autor автор",
    "author_id": "authorid senderid fromid speakerid",
    "time": "timestamp createdat sentat datetime time created sent messagetime createdtime senttime ts "
    "timestamputc createdatutc zeit время",
    "date": "date createddate sentdate messagedate datum fecha дата",
    "order": "turn turnid turnindex turnnumber messageindex messagenumber sequence seq position",
    "kind": "messagetype type kind visibility eventtype",
    "inbound": "inbound incoming isinbound isincoming iscustomer fromcustomer isuser",
    "outbound": "outbound outgoing isoutbound isagent fromagent isstaff fromme isfromme",
    "private": "private isprivate internal isinternal privatenote internalnote isnote",
    "public": "public ispublic",
    "bot": "isbot automated isautomated",
    "rating": "outcome rating csat csatscore csatrating satisfaction satisfactionrating satisfactionscore "
    "customerrating stars resolved",
    "id": "tweetid messageid msgid id",
    "reply_to": "inresponsetotweetid inreplytostatusid inreplytoid inreplyto replytoid replyto parentid",
}
FIELDS = tuple(_USUAL_NAMES)
WRITER_FIELDS = ("role", "author", "author_id", "inbound", "outbound", "kind")


def check_fields(chosen: Mapping[str, str]) -> None:
    if unknown := sorted(chosen.keys() - set(FIELDS)):
        raise FirstlineError(f"--column knows no field {unknown[0]!r}. Use one of: {', '.join(FIELDS)}.")


def find_columns(header: Sequence[str], chosen: Mapping[str, str]) -> dict[str, int]:
    """Each field's position. A field that was chosen as "" is not read."""
    free: dict[str, int] = {}
    for position, name in enumerate(header):
        if name := squeezed(name[:100]):
            free.setdefault(name, position)
    columns = {field: free.pop(squeezed(name)) for field, name in chosen.items() if squeezed(name) in free}
    for field, names in _USUAL_NAMES.items():
        if field not in chosen and (usual := next((name for name in names.split() if name in free), None)):
            columns[field] = free.pop(usual)
    return columns


def holds_messages(columns: Mapping[str, object]) -> bool:
    return "text" in columns and any(field in columns for field in WRITER_FIELDS)


def read_entry(cells: Mapping[str, str], place: str) -> Entry:
    """The message in a row whose cells are named by field."""
    filled = {field: value for field, value in cells.items() if not is_nothing(value)}
    role_word, author = filled.get("role", ""), filled.get("author", "")
    if side_of(author):
        role_word, author = role_word or author, ""
    time = filled.get("time", "")
    # Where "time" is a whole timestamp, a date beside it adds nothing.
    if "date" in filled and len(time) <= len("12:00:00.000 PM") and (not time or ":" in time[:3]):
        time = f"{filled['date']} {time}".strip()
    side = _side(filled, role_word, place)
    entry = Entry(side, cells["text"], place, time, author, filled.get("author_id", ""), role_word, "unknown")
    if entry.text and not (side or role_word or entry.person):
        kind = f" ({reprlib.repr(filled['kind'])} is not a role)" if "kind" in filled else ""
        raise BadRecord(place, f"the message has no role and no author{kind}.")
    return entry


def _side(filled: Mapping[str, str], role_word: str, place: str) -> Side | None:
    def flag(field: str) -> bool | None:
        return truth(filled[field], field, place) if field in filled else None

    kind = side_of(filled.get("kind", ""))
    if flag("private") or flag("public") is False:
        return "note"
    if kind in ("note", "event", "bot"):
        return kind
    if flag("bot"):
        return "bot"
    if role_word:
        return side_of(role_word)
    if (inbound := flag("inbound")) is not None:
        return "customer" if inbound else "agent"
    if (outbound := flag("outbound")) is not None:
        return "agent" if outbound else "customer"
    return kind
