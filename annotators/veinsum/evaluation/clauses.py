"""Precision, recall and F-measure over boundaries, and the laxer Accuracy over words (D5.1 3.2.5)."""

from bisect import bisect_right
from collections.abc import Iterator
from functools import cached_property
from itertools import accumulate

from veinsum.core import cas as uima
from veinsum.core.document import Document
from veinsum.core.errors import VeinsumError
from veinsum.corpora.gold import Gold
from veinsum.evaluation.scores import Matches

CONTEXT = 5
"""Tokens on each side of a boundary in the log."""


class Segmentation:
    """Places are counted in letters, without white space, so that two spacings of one text compare."""

    def __init__(self, document: Document, word_ids: list[str]) -> None:
        self.document, self.word_ids = document, word_ids
        forms = ["".join(document.text[token.begin : token.end].split()) for token in document.tokens]
        self.letters = uima.xml_safe("".join(forms))
        self.places = [0, *accumulate(map(len, forms))][:-1]
        self.starts = {self.places[clause.start]: clause.start for clause in document.clauses}
        self.openings = {self.places[sentence.start] for sentence in document.sentences}
        starts = [self.places[clause.start] for clause in document.clauses]
        self.links = {
            (starts[c.continues], starts[n]) for n, c in enumerate(document.clauses) if c.continues >= 0
        }

    def token_at(self, place: int) -> int:
        return bisect_right(self.places, place) - 1

    @cached_property
    def clause_lengths(self) -> list[int]:
        """For each token, the length of its clause."""
        clauses = self.document.clauses
        return [len(clauses[owner].indices) if owner >= 0 else 1 for owner in self.document.owners(clauses)]

    def word_id(self, place: int) -> str:
        token = self.token_at(place)
        return (self.word_ids and self.word_ids[token]) or f"W{token}"

    def around(self, place: int) -> str:
        token, tokens = self.token_at(place), self.document.tokens
        before, after = tokens[max(token - CONTEXT, 0) : token], tokens[token : token + CONTEXT]
        return " ".join([*(each.form for each in before), "|", *(each.form for each in after)])


class Comparison:
    def __init__(self, gold: Gold, test: Document) -> None:
        self.name = gold.name
        self.gold, self.test = Segmentation(gold.document, gold.word_ids), Segmentation(test, [])
        if self.gold.letters != self.test.letters:
            raise VeinsumError(f"{gold.name}: the test file has another text; give the same text in both")

    def word_scores(self) -> Iterator[tuple[int, int, int, float]]:
        """Each word's place, Lt, Lg and s. The formula of s is our reconstruction."""
        for place, in_test in zip(self.test.places, self.test.clause_lengths, strict=True):
            in_gold = self.gold.clause_lengths[self.gold.token_at(place)]
            yield place, in_test, in_gold, min(in_test, in_gold) / max(in_test, in_gold)

    def boundaries(self, inner: bool = False) -> Matches:
        """The `inner` ones are those at which no gold sentence begins."""
        left_out = self.gold.openings if inner else set()
        return Matches.of(self.test.starts.keys() - left_out, self.gold.starts.keys() - left_out)

    def boundary_log(self) -> Iterator[str]:
        """The word to the right of each missed and each extra boundary."""
        gold, test = self.gold, self.test
        for title, places in (
            ("misses", gold.starts.keys() - test.starts.keys()),
            ("over", test.starts.keys() - gold.starts.keys()),
        ):
            yield f"{title} in {self.name}:"
            yield from (f"{gold.word_id(place)}\t{gold.around(place)}" for place in sorted(places))

    def word_log(self) -> Iterator[str]:
        """The words of the clauses whose length is wrong."""
        yield f"words in {self.name}:"
        for place, in_test, in_gold, score in self.word_scores():
            if score < 1:
                yield f"{self.gold.word_id(place)}\tLt={in_test}\tLg={in_gold}\ts={score:.3f}\n----"


def boundary_figures(comparisons: list[Comparison]) -> dict[str, float]:
    """`inner_f1` leaves out the starts of sentences, and `link_f1` measures CONTINUE."""
    found = sum((each.boundaries() for each in comparisons), Matches())
    inner = sum((each.boundaries(inner=True) for each in comparisons), Matches())
    links = sum((Matches.of(each.test.links, each.gold.links) for each in comparisons), Matches())
    return {
        "total_gold": found.gold,
        "total_test": found.predicted,
        "correct_segments": found.correct,
        "precision": 100 * found.precision,
        "recall": 100 * found.recall,
        "f1": 100 * found.f1,
        **{name: 100 * each.f1 for name, each in (("inner_f1", inner), ("link_f1", links)) if each.gold},
    }


def accuracy_figures(comparisons: list[Comparison]) -> dict[str, float]:
    scores = [score for each in comparisons for *_, score in each.word_scores()]
    return {"S": float(sum(scores)), "N": len(scores), "accuracy": 100 * sum(scores) / (len(scores) or 1)}
