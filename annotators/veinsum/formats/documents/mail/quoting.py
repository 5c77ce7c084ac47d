"""A message's body, cut into what its sender wrote and what is quoted from others."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from veinsum.preprocess.layout.cues import cue, folded
from veinsum.preprocess.layout.lines import is_mail_field

MAX_DEPTH = 100

_QUOTED = re.compile(r"\s{0,3}>(?![=\d]) ?")
_RULE = re.compile(r"\s*[-_=]{8,}\s*")
_ADDRESS = re.compile(r"[<\[(]*(?:mailto:)?(?<![\w.+-])([\w.+-]+@[\w.-]*\w)")
_DATE_AND_TIME = re.compile(r"\d\d\b.*\b\d\d?:\d\d")
_END_OF_DATE = re.compile(r":\d\d(?:\s[A-Z]{2,4}\b)*|\d(?: \w+,)?")


class MailPassage(NamedTuple):
    lines: Sequence[str]
    speaker: str
    age: int = 0
    """0 for the sender's own words, 1 for the message that is answered or forwarded, and so on."""


def passages(lines: Sequence[str], speaker: str, age: int = 0) -> Iterator[MailPassage]:
    """Without the lines that only announce a quotation, which give its speaker."""
    own: list[str] = []
    at, quoted_speaker = 0, ""
    while at < len(lines):
        if _QUOTED.match(lines[at]) and age < MAX_DEPTH:
            stop = next((n for n in range(at, len(lines)) if not _QUOTED.match(lines[n])), len(lines))
            yield MailPassage(own, speaker, age)
            inner = [_QUOTED.sub("", line, count=1) for line in lines[at:stop]]
            yield from passages(inner, quoted_speaker, age + 1)
            own, at = [], stop
        elif announcement := _attribution(lines, at) or _header(lines, at):
            quoted_speaker, at = _sender(announcement) or quoted_speaker, at + len(announcement)
            if not _opens_quotation(lines, at):
                yield MailPassage(own, speaker, age)
                own, speaker, age = [], quoted_speaker, age + 1
        else:
            own.append("" if _RULE.fullmatch(lines[at]) else lines[at])
            at += 1
    yield MailPassage(own, speaker, age)


def _opens_quotation(lines: Sequence[str], at: int) -> bool:
    return _QUOTED.match(next(filter(str.strip, lines[at : at + 4]), "")) is not None


def _attribution(lines: Sequence[str], at: int) -> Sequence[str]:
    """The lines of `On 3 May, Ida Korr <ida@example.org> wrote:`, if it begins here."""
    if not lines[at].strip():
        return ()
    for stop in range(at + 1, min(at + 3, len(lines)) + 1):
        text = " ".join(" ".join(lines[at:stop]).split())
        if len(text) > 250 or not lines[stop - 1].strip():
            break
        if text.endswith(":"):
            has_verb = cue(r"\b<wrote>(?!\w).{0,120}:$").search(folded(text)) is not None
            signs = has_verb, "@" in text, bool(_DATE_AND_TIME.search(text)), _opens_quotation(lines, stop)
            return lines[at:stop] if sum(signs) >= (2 if has_verb else 3) else ()
        if not re.search(r"\d{4}|\d:\d\d", lines[at]) or lines[at].rstrip().endswith((".", "?", "!")):
            break
    return ()


def _header(lines: Sequence[str], at: int) -> Sequence[str]:
    """The lines that open an appended message: a separator, header fields, or both."""
    line = lines[at].strip()
    separator = cue(r"-+ ?<forwarded> ?-+|(?:\w+ ){0,2}<forwarded>:")
    is_announced = len(line) < 80 and separator.fullmatch(folded(line)) is not None
    stop = at + is_announced
    for number in range(stop, min(stop + 30, len(lines))):
        text = lines[number].strip("* \t")
        is_wrapped = number == stop > at + is_announced and lines[number - 1].rstrip().endswith(
            (",", ";", "<")
        )
        if is_mail_field(text + " -") or (is_wrapped and text):
            stop = number + 1
        elif stop == at or number > stop + 1 or (text and "@" not in text):
            break
    fields = [each for each in lines[at:stop] if is_mail_field(each.strip("* \t"))]
    # A notice may also list `From:` and `To:`, or `Date:` and `Subject:`.
    has_address = any("@" in each for each in fields)
    is_header = any(map(_is_sender_field, fields)) and len(fields) + has_address > 2
    return lines[at:stop] if is_announced or is_header else ()


def _is_sender_field(line: str) -> bool:
    return cue(r"<mail_senders> ?:").match(folded(line[:30].strip("* \t"))) is not None


def _sender(announcement: Sequence[str]) -> str:
    """The capitalised words before the address or the verb, or else the address."""
    fields = [line.partition(":")[2] for line in announcement if _is_sender_field(line)]
    line = (fields[0] if fields else " ".join(announcement))[:300]
    if not fields and not (line.rstrip().endswith(":") and not cue(r"<forwarded>").search(folded(line))):
        return ""
    address = _ADDRESS.search(line)
    before = _END_OF_DATE.split(line[: address.start() if address else None])[-1]
    words = [word.strip("\"'*:„“”") for word in before.split()]
    names = [word for word in words if word[:1].isupper() and not cue(r"<wrote>").fullmatch(folded(word))]
    return " ".join(names[-4:]).strip(",") or (address[1] if address else "")
