"""From the bytes of an EML or mbox file to messages with their text."""

import codecs
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from email import message_from_bytes
from email.errors import HeaderParseError
from email.header import decode_header
from email.message import Message
from email.utils import parseaddr, parsedate_to_datetime

from lxml.html import HtmlElement

from veinsum.core.errors import VeinsumError
from veinsum.formats.documents.blocks import Block
from veinsum.formats.documents.html.visible import visible_page
from veinsum.formats.documents.html.walk import Walk
from veinsum.formats.documents.inline import Run
from veinsum.storage.decoding import decode

MAX_MESSAGES = 10_000

_SEPARATOR = re.compile(rb"^From [^\n]*\n(?=[\w-]+:)", re.MULTILINE)
_ESCAPED_FROM = re.compile(rb"^>(?=>*From )", re.MULTILINE)
_LINK_OR_IMAGE = re.compile(
    r"(?<=\S)<(?:https?://|mailto:)[^<>\s]*>|\[(?:cid:|image: |https?://)[^\[\]\n]*\]"
)
"""As mail programs write them into the plain version of a message."""
_CHANGES_MEANING = re.compile(rb"<(?:s|del|strike|sup)[ >]|line-through", re.IGNORECASE)
"""What the plain version of a message cannot show."""


@dataclass
class Mail:
    id: str
    subject: str
    sender: str
    date: datetime | None
    body: str
    attachments: list[str]


def read_messages(data: bytes, name: str, encoding: str | None) -> Iterator[Mail]:
    if data.startswith((codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        data, encoding = decode(data, name).encode(), None
    data = re.sub(rb"\r+\n|\r", b"\n", data).lstrip()
    sources = [data]
    if _SEPARATOR.match(data):
        sources = [_ESCAPED_FROM.sub(b"", each) for each in _SEPARATOR.split(data, MAX_MESSAGES + 1)[1:]]
    if len(sources) > MAX_MESSAGES:
        raise VeinsumError(f"over the limit of {MAX_MESSAGES:,} messages; export one thread or folder")
    try:
        for source in sources:
            yield from _Decoder(name, encoding).mails(message_from_bytes(source))
    except RecursionError:
        raise VeinsumError("a message's parts are nested too deeply; save its text") from None


@dataclass
class _Decoder:
    name: str
    encoding: str | None

    def mails(self, message: Message) -> Iterator[Mail]:
        """The message, and those that are attached to it."""
        texts, attachments, attached = [], [], []
        for part in _shown_parts(message):
            if part.get_content_type() == "message/rfc822":
                attached += [each for each in part.get_payload() if isinstance(each, Message)]
            elif _is_body(part):
                texts.append(self._body(part))
            elif part.get_filename() and not (part.get_content_maintype() == "image" and part["Content-ID"]):
                attachments.append(self._decoded(part.get_filename() or ""))
        if message.get_content_subtype() in ("encrypted", "pkcs7-mime", "x-pkcs7-mime"):
            raise VeinsumError("a message is encrypted or sealed; save its text")
        fields = {name.lower(): value for name, value in message.raw_items()}
        sender, address = parseaddr(fields.get("from", ""))
        sender, subject = (
            self._decoded(sender or address or fields.get("from", "")),
            self._decoded(fields.get("subject", "")),
        )
        date = _date(fields.get("date", ""))
        yield Mail(fields.get("message-id", ""), subject, sender, date, "\n\n".join(texts), attachments)
        for each in attached:
            yield from self.mails(each)

    def _decoded(self, field: str) -> str:
        """A header field, whether its letters are encoded as they should be or stand there raw."""
        field = " ".join(self._text(field.encode("utf-8", "surrogateescape"), "").split())[:2000]
        if not field.isascii():
            return field
        with suppress(ValueError, LookupError, VeinsumError, HeaderParseError):
            parts = decode_header(field)
            return "".join(
                each if isinstance(each, str) else self._text(each, label) for each, label in parts
            )
        return field

    def _text(self, data: bytes, label: str | None) -> str:
        # A mail's label is seldom stale, and its text is often too short for the detector.
        label = "cp1252" if label == "iso-8859-1" else label or ""
        return decode(data, self.name, self.encoding, label)

    def _body(self, part: Message) -> str:
        text = self._text(_payload(part), part.get_content_charset())
        if part.get_content_subtype() == "html":
            return "\n".join(block.text for block in _MailWalk().read(visible_page(text)))
        if str(part.get_param("format", "")).lower() == "flowed":
            text = _unflowed(text, str(part.get_param("delsp", "")).lower() == "yes")
        return _LINK_OR_IMAGE.sub("", text)


def _payload(part: Message) -> bytes:
    payload = part.get_payload(decode=True)
    return payload if isinstance(payload, bytes) else b""


def _is_body(part: Message) -> bool:
    return (
        part.get_content_type() in ("text/plain", "text/html")
        and part.get_content_disposition() != "attachment"
    )


def _shown_parts(part: Message) -> list[Message]:
    """Of alternatives, the plain one, unless it is a stub or the other has struck or raised text."""
    if part.get_content_maintype() != "multipart" or not part.is_multipart():
        return [part]
    choices = [_shown_parts(each) for each in part.get_payload() if isinstance(each, Message)]
    if part.get_content_subtype() != "alternative":
        return [each for choice in choices for each in choice]
    choices = [choice for choice in choices if any(map(_is_body, choice))] or [[]]
    plain, rich = (b"".join(map(_payload, filter(_is_body, choices[at]))).strip() for at in (0, -1))
    is_stub = len(plain) < 200 and len(re.sub(rb"<[^<>]*>", b"", rich).split()) > 100
    return choices[-1 if not plain or is_stub or _CHANGES_MEANING.search(rich) else 0]


def _date(field: str) -> datetime | None:
    try:
        date = parsedate_to_datetime(field)
    except ValueError, OverflowError:
        return None
    return date if date.tzinfo else date.replace(tzinfo=UTC)


def _unflowed(text: str, deletes_space: bool) -> str:
    """RFC 3676: a line that ends in a space goes on in the next one of the same depth of quotation."""
    paragraphs: list[list[str]] = []
    flowing = None
    for line in text.splitlines():
        marks = line[: len(line) - len(line.lstrip(">"))]
        content = line[len(marks) :].removeprefix(" ")
        if marks != flowing or not content:
            paragraphs.append([marks and marks + " "])
        flowing = marks if content.endswith(" ") and content != "-- " else None
        paragraphs[-1].append(content[:-1] if deletes_space and flowing is not None else content)
    return "\n".join(map("".join, paragraphs))


class _MailWalk(Walk):
    """Gives the lines that a plain version would have."""

    def element(self, element: HtmlElement, form: Block, looks: Run) -> None:
        if element.tag in ("br", "blockquote", "li"):
            self.end_paragraph(form)
        start = len(self.blocks)
        super().element(element, form, looks)
        if element.tag == "li" and self.blocks[start:] and not self.blocks[start].number:
            self.blocks[start].text = "  " * self.depth + "• " + self.blocks[start].text
        if element.tag == "blockquote":
            self.blocks[start:] = [replace(each, text="> " + each.text) for each in self.blocks[start:]]
