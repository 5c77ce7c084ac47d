"""A language's abbreviations.txt."""

import re
from dataclasses import dataclass
from functools import cache

from veinsum.core.resources import word_list

MAY_END = " $"


@dataclass(frozen=True)
class Abbreviations:
    """Without spaces or their last full stop: `z.B` for `z. B.`. The `inner` ones end no sentence."""

    listed: frozenset[str]
    inner: frozenset[str]

    def kind(self, word: str) -> str:
        """`inner`, `listed` or nothing. An entry in lower case also stands for its capitalised forms."""
        spellings = [word, word[:1].lower() + word[1:]]
        if word.isupper():
            spellings = [word, word.lower(), word.capitalize()] if len(word) > 2 else [word]
        for spelling in spellings:
            if spelling in self.listed:
                return "inner" if spelling in self.inner else "listed"
        return ""


@cache
def load_abbreviations(language: str) -> Abbreviations:
    may_end = {
        re.sub(r"\s", "", entry.removesuffix(MAY_END)).removesuffix("."): entry.endswith(MAY_END)
        for entry in sorted(word_list(language, "abbreviations.txt"))
    }
    return Abbreviations(frozenset(may_end), frozenset(word for word in may_end if not may_end[word]))
