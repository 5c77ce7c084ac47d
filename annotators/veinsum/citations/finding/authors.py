"""A work's authors, as a list of references gives them and as a marker names them."""

import re
from dataclasses import dataclass

from veinsum.citations.markers import OTHERS, PARTICLES
from veinsum.core.spelling import fold

_OTHERS = re.compile(rf"{OTHERS}|…|\.\.\.")
_BETWEEN = re.compile(r"[,;&]|\band\b")
_NO_NAME = {*PARTICLES, "jr", "sr", "ii", "iii", "nd", "rd", "ed", "eds", "editor", "editors"}

Name = frozenset[str]
"""The words of one person's name, without initials. A list does not say which of them is the surname."""


@dataclass(frozen=True)
class Authors:
    names: tuple[Name, ...]
    has_others: bool = False
    """Whether the names end in "et al."."""

    @classmethod
    def of_marker(cls, text: str) -> Authors:
        """Surnames alone: "Müller, Gupta and Zhang"."""
        parts = _BETWEEN.split(_OTHERS.sub("", re.sub(r"['’]s$", "", text)))
        return cls(tuple(filter(None, map(_name, parts))), bool(_OTHERS.search(text)))

    @classmethod
    def of_entry(cls, text: str) -> Authors:
        """Any of "Müller A, Gupta R", "Müller, A., & Gupta, R.", "A. Müller" and "Müller, Anna, and ..."."""
        text = re.sub(r"\b([A-Z])[a-z]\.(?=[ ,-])(?! [A-Z][a-z]+ [a-z])", r"\1.", text)
        parts = [part for part in _BETWEEN.split(_OTHERS.sub("", text)) if part.strip(" .(")]
        if ";" in text and "," in text.partition(";")[0]:
            parts = re.split(r";|&|\band\b", _OTHERS.sub("", text))
        elif len(parts) > 1 and _is_inverted(text, parts):
            parts[:2] = [" ".join(parts[:2])]
        names = (_name(_without_initials(part)) for part in parts)
        return cls(tuple(filter(None, names)), bool(_OTHERS.search(text)))

    def fit(self, marker: Authors) -> int:
        """2 if the marker names these authors as styles ask, 1 if loosely, and 0 if it names others."""
        count, named = len(self.names), len(marker.names)
        if (
            not count
            or not named
            or not all(map(frozenset.issuperset, self.names, marker.names, strict=False))
        ):
            return 0
        if self.has_others:
            return 2 * (marker.has_others or named > count)
        if marker.has_others:
            return min(max(count - named, 0), 2)
        return 2 * (named == count)


def _is_inverted(text: str, parts: list[str]) -> bool:
    """Whether the first comma parts a surname from its given names."""
    surname = parts[0]
    return (
        text.startswith(",", len(surname))
        and _without_initials(surname).split() == surname.split()
        and len(_name(surname.replace("-", ""))) == 1
    )


def _without_initials(name: str) -> str:
    """In "MÜLLER AB" the surname is in capitals too, and only its length tells."""
    words = [word for word in name.split() if not re.fullmatch(r"(?:[^\W\d]\.-?)+", word)]
    return " ".join(word for word in words if not word.isupper() or len(re.sub(r"\W", "", word)) > 3) or (
        words[0] if len(words) > 1 else ""
    )


def _name(text: str) -> Name:
    words = frozenset(re.findall(r"[^\W\d_]{2,}", fold(text)))
    return words - _NO_NAME or words.intersection(PARTICLES)
