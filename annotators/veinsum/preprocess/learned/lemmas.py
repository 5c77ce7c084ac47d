"""Lemmas, by the rule of a word's longest known ending under its tag."""

from collections.abc import Callable
from functools import lru_cache

from veinsum.preprocess.learned.words import plain

Rule = tuple[str, int, str, str]
"""The prefix to remove, how many last letters to remove, the ending to add, and the case to give."""

LONGEST_ENDING = 7
CASES: dict[str, Callable[[str], str]] = {"lower": str.lower, "title": str.capitalize, "same": str}


def endings(word: str) -> list[str]:
    """A word's endings, from the whole word (with a mark for its start) down to the empty one."""
    low = word.lower()
    return [f"^{low}", *[low[start:] for start in range(max(len(low) - LONGEST_ENDING, 0), len(low) + 1)]]


def apply_rule(rule: Rule, word: str) -> str:
    """The lemma, or nothing where the rule does not fit the word."""
    prefix, cut, ending, case = rule
    if not word.lower().startswith(prefix) or len(prefix) + cut > len(word):
        return ""
    return CASES[case](word[len(prefix) : len(word) - cut] + ending)


class Lemmatizer:
    def __init__(self, rules: dict[str, dict[str, Rule]]) -> None:
        """`rules` are by ending, under a UPOS and under a UPOS with its features."""
        self.rules = rules
        self.lemma = lru_cache(maxsize=1 << 16)(self._lemma)

    def _lemma(self, form: str, pos: str, morph: str) -> str:
        word = plain(form)
        tables = self.rules.get(f"{pos} {morph}", {}), self.rules.get(pos, {})
        for ending in endings(word):
            for table in tables:
                if ending in table and (lemma := apply_rule(table[ending], word)):
                    return lemma
        return form
