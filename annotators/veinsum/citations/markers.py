"""The words by which one paper cites another: "Kupiec (1989)", "(Chieu and Ng, 2002a)", "[3, 7-9]" or "³"."""

import re

from veinsum.core.spelling import fold

YEAR = r"(?:1[6-9]|20)\d\d[a-h]?\b"
RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹"
PARTICLES = (
    "van",
    "von",
    "de",
    "der",
    "den",
    "del",
    "della",
    "di",
    "da",
    "dos",
    "du",
    "la",
    "le",
    "ter",
    "ten",
)
OTHERS = r"(?:et\.? ?al\b\.?|and (?:colleagues|co-?workers|collaborators|others)\b)"
"""What stands for a work's further authors."""

_CAPITALS = "".join(filter(str.isupper, map(chr, range(0x250))))
_PARTICLE = "|".join((*PARTICLES, *map(str.title, PARTICLES)))
_SURNAME = rf"(?:(?:{_PARTICLE}) |d['’]|[ae]l-){{0,2}}[{_CAPITALS}][\w’'-]{{1,40}}"
_AUTHORS = rf"{_SURNAME}(?:, {_SURNAME}){{0,5}}?(?:,? (?:and|&) {_SURNAME}(?: {_SURNAME})??|,? {OTHERS})"
NUMBERS = r"\d{1,3}(?: ?[,;–−-] ?\d{1,3}){0,40}"
_LOCATOR = r"(?:, ?(?:pp?|[Cc]h(?:ap)?|[Ss]ec|[Ff]ig|Table|Th(?:m|eorem)?|Lemma|[Ee]q)\b[^\[\]]{1,15})?"

AUTHOR_YEAR = re.compile(
    rf"\b(?P<authors>(?:{_AUTHORS}|{_SURNAME})(?:['’]s)?),? ?[(\[]? ?"
    rf"(?P<years>{YEAR}(?:[,;] ?{YEAR}|(?<=[a-h]), ?[a-h]\b(?! \w))*)"
)
BRACKETED = re.compile(rf"\[ ?{NUMBERS}{_LOCATOR} ?\](?: ?[–−-]{{1,2}} ?\[\d{{1,3}}\])?")
SUPERSCRIPT = re.compile(
    rf"(?<![{RAISED}⁻⁺])[{RAISED}]{{1,3}}(?: ?[,˒⸴’⁻–−-] ?[{RAISED}]{{1,3}}){{0,40}}(?![{RAISED}⁺⁻])"
    rf"|\^[({{]{NUMBERS}[)}}]|\^{NUMBERS}\^?"
)
PARENTHESISED = re.compile(rf"\({NUMBERS}\)(?:[–−-]\(\d{{1,3}}\))?")
"""Too often something else to be taken for a marker, unless the paper is known to cite so."""

MARKER = re.compile("|".join(each.pattern for each in (AUTHOR_YEAR, BRACKETED, SUPERSCRIPT)))


def names_and_numbers(marker: str) -> list[str]:
    return re.findall(r"\w\w+|\d", re.sub(rf"{OTHERS}|\band\b", " ", fold(marker)))


def find_marker(text: str, marker: str) -> tuple[int, int] | None:
    """Where a citance names the paper. A given marker may be spelled otherwise, or be only the year."""
    for style in (BRACKETED, SUPERSCRIPT, PARENTHESISED):
        if same := next((each for each in style.finditer(text) if each[0] == marker), None):
            return same.span()
    wanted, found = set(names_and_numbers(marker)), list(MARKER.finditer(text))
    shared = [wanted.intersection(names_and_numbers(each[0])) for each in found]
    weights = [sum(1 if word[0].isdigit() else 2 for word in words) for words in shared]
    if any(weights):
        return found[weights.index(max(weights))].span()
    if marker and marker in text:
        return text.index(marker), text.index(marker) + len(marker)
    return found[0].span() if len(found) == 1 else None
