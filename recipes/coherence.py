"""Faults of form in 20% summaries, judged by a corpus's gold syntax, clauses and chains.

python -m recipes.coherence GOLD [PIPELINE or PEER]
"""

import re
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from types import SimpleNamespace

import veinsum
from veinsum.core.document import Document, Span, Token
from veinsum.corpora.gold import read_gold

SHARE, LENGTH_TOLERANCE = 0.2, 0.15
SUBJECTS = {"nsubj", "csubj", "expl"}
INDISPENSABLE = SUBJECTS | {
    "obj",
    "iobj",
    "ccomp",
    "xcomp",
    "aux",
    "cop",
    "case",
    "mark",
    "det",
    "fixed",
    "flat",
}
NEGATIONS = {"not", "no", "never", "nor", "neither", "only"}
CONDITIONS = {"if", "unless", "provided"}


class GoldReading:
    """A summary, laid over the gold words."""

    def __init__(self, gold: Document, spans: Sequence[tuple[int, int]]) -> None:
        self.gold, self.tokens, self.children = gold, gold.tokens, gold.children()
        self.kept = [any(begin <= token.begin < end for begin, end in spans) for token in gold.tokens]

    def words(self, span: Span) -> list[int]:
        return [index for index in span.indices if self.tokens[index].pos != "PUNCT"]

    def is_broken(self, sentence: Span) -> bool:
        """Whether a kept word has lost its head, or a dependent without which it misleads."""
        for word in self.words(sentence):
            head = self.tokens[word].head
            if head >= 0 and self.kept[word] and not self.kept[head] and not self._stands_alone(word):
                return True
            if head >= 0 and self.kept[head] and not self.kept[word] and self._is_needed(word):
                return True
        return False

    def is_trimmed(self, sentence: Span) -> bool:
        clauses = (self.words(clause) for clause in self.gold.clauses if clause.start in sentence.indices)
        return any(
            len(each) >= 3 and 2 * sum(self.kept[word] for word in each) < len(each) for each in clauses
        )

    def _dependents(self, word: int) -> Iterator[Token]:
        return (self.tokens[child] for child in self.children[word])

    def _stands_alone(self, word: int) -> bool:
        has_subject = any(each.role in SUBJECTS for each in self._dependents(word))
        return has_subject and self.tokens[word].role in ("conj", "parataxis")

    def _is_needed(self, word: int) -> bool:
        token = self.tokens[word]
        if token.relation == "acl:relcl":  # restrictive, unless punctuation sets it off
            return all(each.pos != "PUNCT" for each in self.tokens[token.head : word])
        is_condition = any(
            each.role == "mark" and each.lemma in CONDITIONS for each in self._dependents(word)
        )
        return token.role in INDISPENSABLE or token.lemma in NEGATIONS or is_condition


def summarised(gold: Document, system: str, length: int) -> veinsum.Summary | SimpleNamespace:
    if system != "lead" and not system.startswith("sumy "):
        return veinsum.summarize(gold.text, gold.language, words=length, pipeline=system)
    from benchmarks import peers  # needs the extra 'benchmark'

    spans = peers.extract(gold.text, peers.rankers(gold.language)[system](gold.text, gold.language), length)
    return SimpleNamespace(text=" ".join(gold.text[b:e] for b, e in spans), spans=spans, replacements=[])


def faults(gold: Document, system: str) -> Counter[str]:
    length = round(SHARE * len(gold.text.split()))
    summary = summarised(gold, system, length)
    reading, counts = GoldReading(gold, summary.spans), Counter(summaries=1)
    counts["off length"] += abs(len(summary.text.split()) - length) > LENGTH_TOLERANCE * length
    for sentence in gold.sentences:
        if any(reading.kept[word] for word in reading.words(sentence)):
            counts.update(
                sentences=1, broken=reading.is_broken(sentence), trimmed=reading.is_trimmed(sentence)
            )

    stand_ins = {begin: _words(text) - {"s", "the"} for begin, _, text in summary.replacements}
    counts["replacements"] = counts["misnamed"] = len(stand_ins)
    for chain in gold.chains:
        mentions = [gold.noun_phrases[each] for each in chain.mentions]
        nouns = [each for each in mentions if gold.tokens[each.head].pos != "PRON"]
        given = [stand_ins[begin] for begin, _ in map(gold.offsets, mentions) if begin in stand_ins]
        counts["misnamed"] -= sum(each <= _words(" ".join(map(gold.covered, nouns))) for each in given)
        shown = [gold.tokens[each.head] for each in mentions if reading.kept[each.head]]
        is_named = given or any(each.pos != "PRON" for each in shown)
        if nouns and not is_named and any(each.features.get("Person") == "3" for each in shown):
            counts["dangling"] = 1
    return counts


def _words(text: str) -> set[str]:
    return set(re.findall(r"\w+", text.lower()))


if __name__ == "__main__":
    corpus, name = read_gold([Path(sys.argv[1])], ["chains"]), [*sys.argv, "summarize"][2]
    total = sum((faults(each.document, name) for each in corpus), Counter[str]())
    for fault, whole in (
        ("dangling", "summaries"),
        ("broken", "sentences"),
        ("trimmed", "sentences"),
        ("misnamed", "replacements"),
        ("off length", "summaries"),
    ):
        print(f"{fault} {whole}\t{100 * total[fault] / (total[whole] or 1):.2f}")
