"""tagset.xml: what a tagger's own tags (Penn, STTS, MSD) mean in Universal Dependencies."""

import re
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path

from veinsum.core.document import Token
from veinsum.core.errors import VeinsumError, nearest
from veinsum.core.resources import resource
from veinsum.storage.xml import parse_xml

WORD_CLASSES = frozenset(
    {"ADJ", "ADP", "ADV", "AUX", "CCONJ", "DET", "INTJ", "NOUN", "NUM"}
    | {"PART", "PRON", "PROPN", "PUNCT", "SCONJ", "SYM", "VERB", "X"}
)


@dataclass
class Tagset:
    """Patterns for whole tags. The first match with a class gives it; every match adds its features."""

    entries: list[tuple[re.Pattern[str], str, str]]
    _meanings: dict[str, tuple[str, str]] = field(default_factory=dict)

    def meaning(self, tag: str) -> tuple[str, str]:
        """The UPOS class (X where unknown) and the UD features of a tag."""
        if tag not in self._meanings:
            matches = [(pos, morph) for pattern, pos, morph in self.entries if pattern.fullmatch(tag)]
            word_class = next((pos for pos, _ in matches if pos), "X")
            self._meanings[tag] = word_class, "|".join(sorted(morph for _, morph in matches if morph))
        return self._meanings[tag]

    def universal(self, tokens: list[Token]) -> list[Token]:
        """The tokens with a UPOS class and features each, read from their own tag where they lack them."""
        return [
            token if token.pos in WORD_CLASSES and (token.relation or not token.xpos) else self._read(token)
            for token in tokens
        ]

    def _read(self, token: Token) -> Token:
        is_universal = token.pos in WORD_CLASSES
        tag = token.xpos or token.pos
        word_class, morph = self.meaning(tag)
        morph = "|".join(filter(None, (morph, token.morph)))
        return replace(token, pos=token.pos if is_universal else word_class, xpos=tag, morph=morph)


def load_tagset(language: str, path: Path | None = None) -> Tagset:
    return _read_tagset(path or resource(language, "tagset.xml"))


@cache
def _read_tagset(path: Path) -> Tagset:
    entries = []
    for element in parse_xml(path.read_bytes(), str(path)).iterchildren("*"):
        place, word_class = f"{path}:{element.sourceline}", element.get("pos", "")
        if word_class and word_class not in WORD_CLASSES:
            raise VeinsumError(
                f"{place}: '{word_class}' is no UPOS class; {nearest(word_class, WORD_CLASSES)}"
            )
        try:
            entries.append((re.compile(element.attrib["match"]), word_class, element.get("features", "")))
        except KeyError, re.error:
            raise VeinsumError(
                f'{place}: a tag needs a regular expression, as in <tag match="NNS?" pos="NOUN"/>'
            ) from None
    return Tagset(entries)
