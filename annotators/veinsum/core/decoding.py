"""From a text file's bytes to its text."""

from veinsum.core.errors import VeinsumError

ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp1252", "cp1250", "cp1251", "cp1253"]
"""Those that our languages are saved in. Left to choose among all, the detector misreads German."""


def decode(data: bytes, name: str, encoding: str | None = None) -> str:
    """The text without its byte order mark, and with its line ends as they are."""
    if encoding:
        try:
            return data.decode(encoding).removeprefix("\ufeff")
        except LookupError:
            raise VeinsumError(f"there is no encoding '{encoding}'; try utf-8 or windows-1250") from None
        except UnicodeError:
            raise VeinsumError(f"{name}: not {encoding} text; give another --encoding, or none") from None

    from charset_normalizer import from_bytes

    match = from_bytes(data, cp_isolation=ENCODINGS).best()
    if match is None:
        raise VeinsumError(f"{name}: not text in a known encoding; if it is text, give its --encoding")
    return str(match).removeprefix("\ufeff")
