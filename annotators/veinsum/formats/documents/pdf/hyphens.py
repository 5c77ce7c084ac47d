"""Whether the hyphen at a line's end is the typesetter's or the word's own."""

import re
from collections.abc import Sequence
from itertools import pairwise

from veinsum.preprocess.layout.cues import spelled_cue_words

_WORD = re.compile(r"\w+(?:-\w+)*")
_NAME = re.compile(r"\b\w*[a-z][A-Z]\w*")
_LOWER_COMPOUND = re.compile(r"\b[a-z]{3,}-[a-z]{3,}\b")
_NO_SYLLABLE = re.compile(r"(?![aeiou])[A-Za-z]")
_BROKEN = re.compile(r"(?<![\w-])((?:\w+-)*)(\w+)[-\u00ad]$")
_RESUMED = re.compile(r"(\w+)(-\w)?(?:\.? (\S+))?")
_BROKEN_ADDRESS = re.compile(r"(?:https?:|www\.)\S*$")


class Spelling:
    """Decides by how the document spells its words elsewhere, and then by the languages' cue words."""

    def __init__(self, paragraphs: Sequence[Sequence[str]]) -> None:
        self.words: set[str] = set()
        self.names: set[str] = set()
        """Words with a capital inside: `McDonald`."""
        breaks, lower_compounds = [], set()
        for lines in paragraphs:
            is_resumed = False
            for line in lines:
                is_broken = _BROKEN.search(line[-80:]) is not None
                words = _WORD.findall(line.lower())
                self.words.update(words[is_resumed : len(words) - is_broken])
                self.names.update(_NAME.findall(line))
                lower_compounds.update(_LOWER_COMPOUND.findall(line))
                is_resumed = is_broken
            breaks += [(_BROKEN.search(a.lower()[-80:]), _RESUMED.match(b)) for a, b in pairwise(lines)]
        compounds = [word.split("-") for word in self.words if "-" in word]
        self.pairs = {pair for parts in compounds for pair in pairwise(parts)}
        self.starts, self.ends = {pair[0] for pair in self.pairs}, {pair[1] for pair in self.pairs}
        self.joins_words = len(lower_compounds) > len(self.words) / 100
        """English writes `solid-state` where German writes one word."""
        broken = [start[2] + end[1] for start, end in breaks if start and end]
        # Word processors do not break words unless told to.
        self.breaks_words = (
            len(breaks) < 40 or len(broken) > len(breaks) / 25 or not self.words.isdisjoint(broken)
        )

    def join(self, lines: Sequence[str]) -> str:
        parts = [self._ended(line, after) for line, after in pairwise(lines)]
        return "".join([*parts, lines[-1]])

    def _ended(self, line: str, after: str) -> str:
        """The line with the end that it needs before the next."""
        if _BROKEN_ADDRESS.search(line[-200:]):
            goes_on = line.endswith(("-", "_", "=", ":", "//")) or re.match(r"[a-z\d/.]\S*[/.=_-]\w", after)
            return line if goes_on else line + " "
        start, end = _BROKEN.search(line[-80:]), _RESUMED.match(after)
        if start and after.startswith("-"):  # Polish repeats a word's own hyphen on the next line.
            return line[:-1]
        if not (start and end):
            return line if re.search(r"\S[-–—]$|\w/$", line[-2:]) else line + " "
        return line[:-1] + ("" if line.endswith("\u00ad") else self._joint(start, end))

    def _joint(self, broken: re.Match[str], resumed: re.Match[str]) -> str:
        before, after, next_word = broken[2], resumed[1], resumed[3] or ""
        start, end = before.lower(), after.lower()
        if (start, end) in self.pairs and start + end not in self.words:
            return "-"
        if after[0].isupper() and not before.isupper():
            return "" if before + after in self.names else "-"
        if start + end in self.words:
            return ""
        # `Kinder- und Jugendhilfe`, but `col-or`.
        if (
            end in spelled_cue_words("after_open_hyphen")
            and next_word
            and (len(end) != 2 or "-" in next_word or not end.isascii())
        ):
            return "- "
        if not (start[-1].isalpha() and end[0].isalpha()):
            return "-"
        if before.isupper() and (len(before) > 1 or after.isupper()):
            return "" if broken.string.isupper() and after.isupper() else "-"
        if len(start) == 1 and (_NO_SYLLABLE.match(before) or not self.breaks_words):
            return "-"
        if not self.breaks_words and (self._is_known(start) or self._is_known(end)):
            return "-"
        return "-" if self._is_compound(start, end, bool(broken[1] or resumed[2])) else ""

    def _is_compound(self, start: str, end: str, in_chain: bool) -> bool:
        if (
            end in spelled_cue_words("compound_ends")
            and len(start) > 2
            and start not in spelled_cue_words("solid_starts")
        ):
            return True
        if start in spelled_cue_words("compound_starts") and (
            end in self.words or len(end) > 3 or in_chain or len(end) == 1
        ):
            return True
        is_participle = len(end) > 5 and end.endswith(tuple(spelled_cue_words("compound_suffixes")))
        if (
            is_participle
            and len(start) > 3
            and start in self.words
            and start not in spelled_cue_words("solid_starts")
        ):
            return True
        if start in spelled_cue_words("solid_starts"):
            return False
        if any(start + end[:length] in self.words for length in range(3, len(end))):
            return False  # `success-fully`, beside `successful`
        is_like_others = min(len(start), len(end)) > 2 and start in self.starts and end in self.ends
        may_be_two = in_chain or (self.joins_words and min(len(start), len(end)) > 3)
        return is_like_others or (may_be_two and self._is_known(start) and self._is_known(end))

    def _is_known(self, word: str) -> bool:
        return word in self.words or word in self.starts or word in self.ends
