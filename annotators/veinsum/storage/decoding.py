"""From a text file's bytes to its text."""

import codecs
import re
from contextlib import suppress

from veinsum.core.errors import VeinsumError

ENCODINGS = ["cp1252", "cp1250", "cp1251", "cp1253", "iso8859-2", "iso8859-5", "iso8859-7"]
ENCODINGS += ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
"""Those that our languages are saved in, besides plain UTF-8."""

_CONTROL = re.compile("[\x00-\x08\x0e-\x1a\x1c-\x1f\x7f]")
_BYTE_ORDER_MARKS = (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
_IDLE_LABELS = ("ascii", "iso8859-1")
"""Programs write these whatever the bytes are."""


def check_encoding(encoding: str) -> None:
    try:
        "".encode(codecs.lookup(encoding).name)
    except LookupError, ValueError:
        raise VeinsumError(f"there is no encoding '{encoding}'; try utf-8 or windows-1250") from None


def decode(data: bytes, name: str, encoding: str | None = None, label: str = "") -> str:
    """The text without its byte order mark, and with its line ends as they are.

    `encoding` is the user's word. `label` is the file's own, which may be stale.
    """
    if not data:
        return ""
    if encoding:
        check_encoding(encoding)
        try:
            return data.decode(encoding).removeprefix("\ufeff")
        except UnicodeError:
            raise VeinsumError(f"{name}: not {encoding} text; give another --encoding, or none") from None
    text = _utf8(data, name) or _labelled(data, label) or _detected(data)
    if text is None or len(_CONTROL.findall(text, 0, 4000)) > 5 + len(text[:4000]) / 20:
        raise VeinsumError(f"{name}: not text, or in an unusual encoding; if it is text, give its --encoding")
    return text.removeprefix("\ufeff")


def unix_line_ends(text: str) -> str:
    return re.sub(r"\r+\n|\r", "\n", text)


def _utf8(data: bytes, name: str) -> str | None:
    """Other encodings are hardly ever valid UTF-8 by chance, but for UTF-16 with its zero bytes."""
    if data.count(0, 0, 4000) > len(data[:4000]) / 20:
        return None
    try:
        return data.decode()
    except UnicodeDecodeError as error:
        rest = data.decode(errors="ignore")
        if len(rest) - len(rest.encode("ascii", "ignore")) < len(data) - len(rest.encode()):
            return None
        line = data.count(b"\n", 0, error.start) + 1
        before = " ".join(data[: error.start][-40:].decode(errors="ignore").split()[-3:])
        raise VeinsumError(
            f"{name}:{line}: UTF-8 text with a stray byte (0x{data[error.start]:02X}) after '{before}'; "
            "correct or remove that character"
        ) from None


def _labelled(data: bytes, label: str) -> str | None:
    with suppress(LookupError, ValueError):
        codec = codecs.lookup(label).name
        if codec not in _IDLE_LABELS and codec[:3] != "utf" and not data.startswith(_BYTE_ORDER_MARKS):
            return data.decode(codec)
    return None


def _detected(data: bytes) -> str | None:
    import chardet

    found = chardet.detect(data, max_bytes=len(data) or 1, include_encodings=ENCODINGS, compat_names=False)
    with suppress(UnicodeError):
        return found["encoding"] and data.decode(found["encoding"])
    return None
