"""The words by which one paper cites another: "Kupiec (1989)", "(Chieu and Ng, 2002a)" or "[3, 7-9]"."""

import re

from veinsum.core.spelling import fold

YEAR = r"(?:1[89]|20)\d\d[a-f]?\b"
_SURNAME = r"(?:(?:van|von|de|der|den) ){0,2}[A-ZÀ-ÞĆČŁŚŠŻŽȘȚ][\w’'-]{1,40}"
_AUTHORS = rf"{_SURNAME}(?:(?:, {_SURNAME}){{0,4}},? (?:and|&) {_SURNAME}|,? et\.? ?al\.?)?(?:['’]s)?"
MARKER = re.compile(
    rf"\b(?P<authors>{_AUTHORS}),? ?[(\[]? ?(?P<years>{YEAR}(?:[,;] ?{YEAR})*)"
    r"|\[(?P<numbers>\d{1,3}(?: ?[,;–-] ?\d{1,3})*)\]"
)


def names_and_numbers(marker: str) -> list[str]:
    return [word for word in re.findall(r"\w\w+|\d", fold(marker)) if word not in ("and", "et", "al")]


def find_marker(text: str, marker: str) -> tuple[int, int] | None:
    """Where a citance names the paper. A given marker may be spelled otherwise, or be only the year."""
    wanted, found = set(names_and_numbers(marker)), list(MARKER.finditer(text))
    shared = [wanted.intersection(names_and_numbers(each[0])) for each in found]
    weights = [sum(1 if word[0].isdigit() else 2 for word in words) for words in shared]
    if any(weights):
        return found[weights.index(max(weights))].span()
    if marker and marker in text:
        return text.index(marker), text.index(marker) + len(marker)
    return found[0].span() if len(found) == 1 else None
