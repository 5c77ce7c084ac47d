"""Floors on a small text of our own, which an untrained or damaged ranker cannot reach."""

import re
from collections import defaultdict
from pathlib import Path

import pytest

from veinsum.core.dependencies import span_head
from veinsum.core.document import Chain, Document, NounPhrase
from veinsum.corpora.gold import Example
from veinsum.evaluation.anaphora import score

MARKED = (Path(__file__).parent / "gold/mill.txt").read_text(encoding="utf-8")
MENTION = re.compile(r"\[(\d) (.*?)\]")


def gold_over(tokens):
    gold, chains = Document(MENTION.sub(r"\2", MARKED), "en", tokens=tokens), defaultdict(list)
    for number, mention in enumerate(MENTION.finditer(MARKED)):
        begin = len(MENTION.sub(r"\2", MARKED[: mention.start()]))
        inside = [index for index, token in enumerate(tokens) if 0 <= token.begin - begin < len(mention[2])]
        start, stop = inside[0], inside[-1] + 1
        gold.noun_phrases.append(NounPhrase(start, stop, span_head(tokens, start, stop)))
        chains[mention[1]].append(number)
    gold.chains = list(map(Chain, chains.values()))
    return gold


@pytest.mark.parametrize("encoder", [True, False])
def test_the_bundled_rankers_reach_the_floor(resolve, encoder):
    document = resolve(MENTION.sub(r"\2", MARKED), encoder=encoder)
    figures = score([Example(gold_over(document.tokens), document)])
    assert figures["CoNLL"] >= 80
    assert figures["pronouns"] >= 75
