"""From a text file's bytes to its text."""

import codecs
import re

from veinsum.core.errors import VeinsumError

ENCODINGS = ["utf_8", "utf_16", "cp1252", "cp1250", "cp1251", "cp1253"]
"""Those that our languages are saved in. Left to choose among all, the detector misreads German."""

_CONTROL = re.compile("[\x00-\x08\x0e-\x1a\x1c-\x1f\x7f]")


def check_encoding(encoding: str) -> None:
    try:
        "".encode(codecs.lookup(encoding).name)
    except (LookupError, ValueError):
        raise VeinsumError(f"there is no encoding '{encoding}'; try utf-8 or windows-1250") from None


def decode(data: bytes, name: str, encoding: str | None = None) -> str:
    """The text without its byte order mark, and with its line ends as they are."""
    if encoding:
        check_encoding(encoding)
        try:
            return data.decode(encoding).removeprefix("\ufeff")
        except UnicodeError:
            raise VeinsumError(f"{name}: not {encoding} text; give another --encoding, or none") from None

    from charset_normalizer import from_bytes

    matches = from_bytes(data, cp_isolation=ENCODINGS, threshold=1e9, preemptive_behaviour=False)
    # Other encodings are hardly ever valid UTF-8 by chance, however untidy the text.
    match = next((each for each in matches if "utf_8" in each.could_be_from_charset), matches.best())
    text = str(match or "").removeprefix("\ufeff")
    if match is None or len(_CONTROL.findall(text, 0, 4000)) > 5 + len(text[:4000]) / 20:
        raise VeinsumError(f"{name}: not text, or in an unusual encoding; if it is text, give its --encoding")
    return text
