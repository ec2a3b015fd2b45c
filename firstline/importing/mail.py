"""Quoted mail and signatures. Their wording follows the writer's mail program, not the bot's language."""

import re

_MAX_LINE = 300
_MAX_SIGNATURE_LINES = 12
_ATTRIBUTION = re.compile(
    r"(?:On|Am|Le|El|Em|Op|Il) .*\d.* (?:wrote|schrieb|a écrit|escribió|escreveu|schreef|ha scritto)\b.*:"
    r"|.*\d.* (?:пишет|написала?|написал\(а\)):|.*\d:\d\d.*<\S+@\S+>:|.*<\S+@\S+> wrote:"
)
_DIVIDER = re.compile(
    r"-{2,} ?(?:original message|forwarded message|ursprüngliche nachricht|message d'origine|mensaje original"
    r"|исходное сообщение) ?-{2,}|begin forwarded message:|.*(?:reply|write) above this line.*",
    re.I,
)
_FROM = re.compile(r"\*?(?:From|Von|De|Van|Da|От) ?:.+")
_HEADER = re.compile(
    r"\*?(?:Sent|Date|Subject|Gesendet|Datum|Betreff|Envoyé|Objet|Enviado(?: el)?|Asunto"
    r"|Отправлено|Тема) ?:.+"
)
_FOOTER = re.compile(
    r"--|sent from (?:my|mail for|outlook|yahoo)(?: \w+){0,3}\.?|get outlook for \w+.*|von meinem .+ gesendet"
    r"|envoyé de mon \w+|enviado d\w+ m\w+ \w+|отправлено с \w+|(?:confidentiality notice|disclaimer):.*"
    r"|this (?:e-?mail|message)\b.* (?:is|are|may be|may contain|contains) .*(?:confidential|privileged).*",
    re.I,
)
_FORMAL = (
    r"(?:(?:with )?(?:best|kind|kindest|warm|warmest) |thanks (?:and|&) )?regards|(?:yours )?sincerely"
    r"|best wishes|yours (?:truly|faithfully)|mit freundlichen grüßen|(?:viele|beste|freundliche) grüße"
    r"|(?:bien )?cordialement|saludos(?: cordiales)?|atentamente|atenciosamente|met vriendelijke groet"
    r"|cordiali saluti|с уважением"
)
_SIGN_OFF = re.compile(
    rf"(?:(?P<formal>{_FORMAL})|best|all the best|cheers|warmly|(?:many )?thanks(?: again)?|thank you)"
    r"(?:[,.!]|, (?P<name>.+))?",
    re.I,
)
_TAG = re.compile(
    r"(?:(?<=[.!?)] )|^)(?:[-–—~] ?[A-Z][a-z]+(?: [A-Z]\.?)?|[*/~-][A-Z]{2,3})$|(?<!\S)\^ ?[A-Z]\w+$"
)
_POSTSCRIPT = re.compile(r"P\.? ?S\b", re.I)
_NAME_LINKS = frozenset(["the", "from", "at", "team", "support", "de", "van", "von", "der", "|", "-", "&"])


def without_quotes(text: str) -> str:
    """Answers written between quoted lines stay."""
    lines = text.split("\n")
    if len(lines) == 1:
        return text
    kept: list[str] = []
    number = 0
    while number < len(lines):
        line = lines[number]
        following = [other for other in lines[number + 1 : number + 6] if other]
        if length := _attribution_length(lines[number : number + 2]):
            if not following[length - 1 :] or not following[length - 1].startswith(">"):
                break
            number += length
            continue
        if _is(_DIVIDER, line) or (_is(_FROM, line) and any(_is(_HEADER, other) for other in following[:3])):
            break
        if not line.startswith(">"):
            kept.append(line)
        number += 1
    if len(kept) == len(lines):
        return text
    return re.sub(r"\n{3,}", "\n\n", "\n".join(kept)).rstrip("_-\n").strip()


def without_signature(text: str, author: str, by_agent: bool) -> str:
    """Nothing is cut from a message that would then be empty."""
    lines = text.split("\n")
    filled = [number for number, line in enumerate(lines) if line]
    for position in range(max(1, len(filled) - _MAX_SIGNATURE_LINES), len(filled)):
        rest = [lines[number] for number in filled[position:]]
        end = next((at for at, line in enumerate(rest) if _POSTSCRIPT.match(line)), len(rest))
        if end and _starts_signature(rest[:end], author):
            lines = lines[: filled[position]] + rest[end:]
            break
    # Agents on social media end with their initials.
    if by_agent and (tag := _TAG.search(lines[-1], max(0, len(lines[-1]) - 30))) and tag.start():
        lines[-1] = lines[-1][: tag.start()]
    return "\n".join(lines).strip()


def _is(pattern: re.Pattern[str], line: str) -> bool:
    return len(line) <= _MAX_LINE and bool(pattern.fullmatch(line))


def _attribution_length(lines: list[str]) -> int:
    """Mail programs wrap a long "On Monday, Mia wrote:" onto a second line."""
    if lines[0].endswith(":") and _is(_ATTRIBUTION, lines[0]):
        return 1
    wrapped = lines[-1].endswith(":") and re.match(r"(?:On|Am|Le|El|Em|Op|Il) ", lines[0])
    return 2 if wrapped and not _is(_ATTRIBUTION, lines[-1]) and _is(_ATTRIBUTION, " ".join(lines)) else 0


def _starts_signature(lines: list[str], author: str) -> bool:
    first = lines[0]
    if _FOOTER.fullmatch(first[:_MAX_LINE]):
        return True
    if sign_off := _SIGN_OFF.fullmatch(first):
        name, below = (sign_off["name"], lines[1:]) if sign_off["name"] else ("".join(lines[1:2]), lines[2:])
        if sign_off["formal"]:
            return True
        return (_is_author(name, author) or _looks_like_a_name(name)) and not any(
            map(_is_sentence, below[:2])
        )
    return _is_author(first, author) and not any(map(_is_sentence, lines[1:3])) and not _is_form(lines[1:])


def _is_author(line: str, author: str) -> bool:
    words = author.casefold().split()
    return bool(words) and line.lstrip("-–—~ ").casefold() in (words[0], " ".join(words))


def _looks_like_a_name(line: str) -> bool:
    words = line.replace(",", " ").split()
    named = all(word[0].isupper() or word in _NAME_LINKS for word in words)
    return 0 < len(words) <= 6 and named and not re.search(r"[\d?!:]", line)


def _is_sentence(line: str) -> bool:
    words = line.split()
    is_prose = len(words) > 3 and sum(word.islower() for word in words) > len(words) / 2
    return (is_prose or line.endswith("?")) and not _FOOTER.fullmatch(line[:_MAX_LINE])


def _is_form(lines: list[str]) -> bool:
    """A name above an order number is an answer to "Your name and order, please?"."""
    return any(re.search(r"\b(?:order|account|invoice)\b|^#?\d{3,8}$", line, re.I) for line in lines)
