"""MUC, B-cubed, CEAF-e and pronoun accuracy. Mentions match by their heads, and singletons do not count."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import SupportsFloat

import numpy as np
from scipy.optimize import linear_sum_assignment

from veinsum.core.document import Document
from veinsum.core.errors import VeinsumError
from veinsum.corpora.gold import Example
from veinsum.evaluation.scores import f_measure

Chains = list[set[int]]
"""Each chain as the offsets of its mentions' heads."""

SURE = 0.8


def by_head(document: Document) -> Chains:
    """A head that several mentions share, as in a coordination, counts for the shortest."""
    phrases = document.noun_phrases
    mentions = [(phrases[m], number) for number, chain in enumerate(document.chains) for m in chain.mentions]
    mentions.sort(key=lambda mention: mention[0].start - mention[0].stop)
    chains = defaultdict(set)
    for head, number in {phrase.head: number for phrase, number in mentions}.items():
        chains[number].add(document.tokens[head].begin)
    return [chain for chain in chains.values() if len(chain) > 1]


def score(examples: Iterable[Example]) -> dict[str, float]:
    """Percentages. `sure` is the share of pronouns linked at SURE or above; `sure right`, their accuracy."""
    sums: Counter[str] = Counter()
    for example in examples:
        if any(phrase.head < 0 for phrase in example.gold.noun_phrases):
            raise VeinsumError("the gold mentions have no heads; evaluate on parsed CoNLL-U or on XMI")
        gold, ours = by_head(example.gold), by_head(example.predicted)
        sums.update(_overlaps(gold, ours))
        sums.update(_pronouns(example, gold, ours))

    def share(part: str, whole: str) -> float:
        return 100 * sums[part] / (sums[whole] or 1)

    figures = {}
    for metric in ("MUC", "B-cubed", "CEAF-e"):
        recall, precision = (share(f"{metric} {side}", f"{metric} {side} of") for side in ("gold", "ours"))
        figures[metric] = f_measure(precision, recall)
    return figures | {
        "CoNLL": sum(figures.values()) / 3,
        "pronouns": share("right", "pronouns"),
        "sure": share("sure", "pronouns"),
        "sure right": share("sure right", "sure"),
    }


def _overlaps(gold: Chains, ours: Chains) -> dict[str, float]:
    shared = np.zeros((len(gold), len(ours)))
    chain_of = {head: column for column, chain in enumerate(ours) for head in chain}
    for row, chain in enumerate(gold):
        for head in chain & chain_of.keys():
            shared[row, chain_of[head]] += 1
    sizes = np.array([len(chain) for chain in gold]), np.array([len(chain) for chain in ours])
    similarity = 2 * shared / np.add.outer(*sizes)
    aligned = similarity[linear_sum_assignment(similarity, maximize=True)].sum()
    sums: dict[str, SupportsFloat] = {}
    for side, overlap, size in ("gold", shared, sizes[0]), ("ours", shared.T, sizes[1]):
        sums |= {
            f"MUC {side}": overlap.sum() - np.count_nonzero(overlap),
            f"MUC {side} of": (size - 1).sum(),
            f"B-cubed {side}": ((overlap**2).sum(axis=1) / size).sum(),
            f"B-cubed {side} of": size.sum(),
            f"CEAF-e {side}": aligned,
            f"CEAF-e {side} of": len(size),
        }
    return {name: float(value) for name, value in sums.items()}


def _pronouns(example: Example, gold: Chains, ours: Chains) -> Counter[str]:
    """A third-person pronoun is right if the last noun before it in our chain is in its gold chain."""
    words = {token.begin: token for token in example.gold.tokens}
    tokens, phrases = example.predicted.tokens, example.predicted.noun_phrases
    sure = {
        tokens[phrases[link.anaphor].head].begin
        for link in example.predicted.links
        if link.confidence >= SURE
    }

    def last_nouns(chains: Chains) -> dict[int, int]:
        found = {}
        for chain in chains:
            noun = -1
            for head in sorted(chain):
                found[head] = noun
                noun = head if head in words and words[head].pos != "PRON" else noun
        return found

    our_nouns, gold_nouns = last_nouns(ours), last_nouns(gold)
    counts: Counter[str] = Counter()
    for chain in gold:
        for head in chain:
            tags = words[head].features
            if (
                words[head].pos == "PRON"
                and tags.get("Person") == "3"
                and "Reflex" not in tags
                and gold_nouns[head] >= 0
            ):
                noun = our_nouns.get(head, -1)
                is_sure = head in sure and noun >= 0
                counts.update(
                    {
                        "pronouns": 1,
                        "right": noun in chain,
                        "sure": is_sure,
                        "sure right": is_sure and noun in chain,
                    }
                )
    return counts
