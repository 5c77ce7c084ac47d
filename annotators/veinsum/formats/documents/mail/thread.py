"""Messages as one text: by subject and date, under their senders, with quoted text once."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from cassis import Cas

from veinsum.core.cas import check_size, xml_safe
from veinsum.core.errors import VeinsumError
from veinsum.core.punctuation import is_closed, is_prose
from veinsum.formats.documents.blocks import Block, join_blocks
from veinsum.formats.documents.mail.courtesies import message_blocks
from veinsum.formats.documents.mail.messages import Mail, read_messages
from veinsum.formats.documents.mail.quoting import MailPassage, passages
from veinsum.preprocess.layout.cues import cue_words, folded

MAX_LINES = 500_000

_PREFIX = re.compile(r"(\w{1,5})(?:\[\d+\])?\s?:\s*")
_PHRASE_WORDS = 4


def read_mail(data: bytes, name: str, encoding: str | None = None) -> Cas:
    mails = list({mail.id or id(mail): mail for mail in read_messages(data, name, encoding)}.values())
    # A thread may quote all of itself in every message.
    check_size(sum(len(mail.body) for mail in mails) // 4)
    if sum(mail.body.count("\n") for mail in mails) > MAX_LINES:
        raise VeinsumError(f"over the limit of {MAX_LINES:,} lines of text; export one thread or folder")
    warnings = []
    if files := list(dict.fromkeys(file for mail in mails for file in mail.attachments)):
        warnings.append(f"attachments are not read: {', '.join(files[:5])}{', ...' * (len(files) > 5)}")
    if not any(mail.body.strip() for mail in mails):
        raise VeinsumError("; ".join(["the mail has no text", *warnings, "give a file with some text"]))
    return join_blocks(_blocks(mails), warnings)


def _blocks(mails: Sequence[Mail]) -> Iterator[Block]:
    if all(mail.date for mail in mails):
        mails = sorted(mails, key=lambda mail: mail.date or 0)
    threads: dict[str, list[tuple[Mail, list[MailPassage]]]] = {}
    said = _Said()
    for mail in mails:
        found = passages(xml_safe(mail.body).splitlines(), mail.sender)
        filled = [part for part in found if any(map(str.strip, part.lines))]
        threads.setdefault(_topic(mail.subject), []).append((mail, filled))
        for part in filled:
            said.add("" if part.age else "\n".join(part.lines))
    for subject, thread in threads.items():
        yield Block(subject, "heading", 1)
        for mail, parts in thread:
            yield from _message(mail, parts, said)


def _topic(subject: str) -> str:
    """Without `Re:` and `Fwd:`."""
    while (prefix := _PREFIX.match(subject)) and folded(prefix[1]) in cue_words("mail_prefixes"):
        subject = subject[prefix.end() :]
    return subject


def _message(mail: Mail, parts: Sequence[MailPassage], said: _Said) -> Iterator[Block]:
    """Earlier messages that stand below the reply come before it. What it answers in between is a quote."""
    blocks = [
        (part.age, replace(block, speaker=part.speaker))
        for part in parts
        for block in message_blocks(part.lines)
        if block.text.strip()
    ]
    end = max(
        (n + 1 for n, (age, block) in enumerate(blocks) if not age and _says_something(block)), default=0
    )
    history = sorted((each for each in blocks[end:] if each[0]), key=lambda each: -each[0])
    for (_, speaker), group in groupby(history, lambda each: (each[0], each[1].speaker)):
        new = [block for _, block in group if not said.has(block.text)]
        if any(block.kind != "caption" for block in new):
            said.add("\n".join(block.text for block in new))
            yield Block(speaker, "heading", 2, speaker=speaker)
            yield from new
    date = f"{mail.date:%Y-%m-%d %H:%M}" if mail.date else ""
    yield Block(", ".join(filter(None, (mail.sender, date))), "heading", 2, speaker=mail.sender)
    for number, (age, block) in enumerate(blocks):
        if not age:
            yield block
        elif number < end and not said.has(block.text):
            said.add(block.text)
            yield replace(block, kind="quote")


def _says_something(block: Block) -> bool:
    """A mailing list's footer, below the quotation, does not."""
    return block.kind != "caption" and (is_closed(block.text) or is_prose(block.text))


class _Said:
    """Quoting wraps and trims a text, so it is recognised by its phrases."""

    def __init__(self) -> None:
        self.phrases: set[int] = set()

    def add(self, text: str) -> None:
        self.phrases.update(_phrases(_words(text)))
        self.phrases.update(hash(_words(line)) for line in text.splitlines())

    def has(self, text: str) -> bool:
        words = _words(text)
        return self.phrases.issuperset(_phrases(words) or [hash(words)])


def _words(text: str) -> tuple[str, ...]:
    """Without addresses, which mail programs add to a quotation's links."""
    return tuple(re.findall(r"[^\W_]+", re.sub(r"<(?:https?|mailto):[^<>]*>", "", text).casefold()))


def _phrases(words: tuple[str, ...]) -> list[int]:
    return [hash(words[at : at + _PHRASE_WORDS]) for at in range(len(words) - _PHRASE_WORDS + 1)]
