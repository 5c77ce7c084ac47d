"""Precision, recall and F-measure over boundaries, and the laxer Accuracy over words (D5.1 3.2.5)."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator
from functools import cached_property
from itertools import accumulate

from veinsum.core import cas as uima
from veinsum.core.document import Document
from veinsum.core.errors import VeinsumError
from veinsum.corpora.clauses import Gold

CONTEXT = 5
"""Tokens on each side of a boundary in the log."""


class _Segmentation:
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
        self.gold, self.test = _Segmentation(gold.document, gold.word_ids), _Segmentation(test, [])
        if self.gold.letters != self.test.letters:
            raise VeinsumError(f"{gold.name}: the test file has another text; give the same text in both")

    def word_scores(self) -> Iterator[tuple[int, int, int, float]]:
        """Each word's place, Lt, Lg and s. The formula of s is our reconstruction."""
        for place, in_test in zip(self.test.places, self.test.clause_lengths, strict=True):
            in_gold = self.gold.clause_lengths[self.gold.token_at(place)]
            yield place, in_test, in_gold, min(in_test, in_gold) / max(in_test, in_gold)

    def counts(self) -> Counter[str]:
        gold, test = self.gold, self.test
        counts: Counter[str] = Counter()
        for name, wanted, found in (
            ("", gold.starts.keys(), test.starts.keys()),
            ("inner ", gold.starts.keys() - gold.openings, test.starts.keys() - gold.openings),
            ("link ", gold.links, test.links),
        ):
            counts.update(
                {f"{name}gold": len(wanted), f"{name}test": len(found), f"{name}correct": len(wanted & found)}
            )
        return counts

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


def _percent(part: float, whole: float) -> float:
    return 100 * part / whole if whole else 0.0


def boundary_figures(comparisons: list[Comparison]) -> dict[str, float]:
    """`inner_f1` leaves out the starts of sentences, and `link_f1` measures CONTINUE."""
    counts = sum((each.counts() for each in comparisons), Counter[str]())

    def f1(name: str) -> float:
        return _percent(2 * counts[f"{name}correct"], counts[f"{name}gold"] + counts[f"{name}test"])

    return {
        "total_gold": counts["gold"],
        "total_test": counts["test"],
        "correct_segments": counts["correct"],
        "precision": _percent(counts["correct"], counts["test"]),
        "recall": _percent(counts["correct"], counts["gold"]),
        "f1": f1(""),
        **{f"{name}_f1": f1(f"{name} ") for name in ("inner", "link") if counts[f"{name} gold"]},
    }


def accuracy_figures(comparisons: list[Comparison]) -> dict[str, float]:
    scores = [score for each in comparisons for *_, score in each.word_scores()]
    return {"S": float(sum(scores)), "N": len(scores), "accuracy": _percent(sum(scores), len(scores))}
