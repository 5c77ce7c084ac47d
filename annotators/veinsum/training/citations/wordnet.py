"""Builds the WordNet table from Princeton's database files, with each synset's count of papers."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np

from veinsum.citations.rali.wordnet import WordNet
from veinsum.citations.terms import words
from veinsum.core.errors import VeinsumError
from veinsum.core.topic import Paper

_FILES = {"n": "noun", "v": "verb", "a": "adj", "r": "adv"}
_ENDINGS = {
    "n": [("s", ""), ("es", ""), ("ies", "y"), ("men", "man")],
    "v": [("s", ""), ("es", ""), ("ies", "y"), ("ed", "e"), ("ed", ""), ("ing", "e"), ("ing", "")],
    "a": [("er", "e"), ("er", ""), ("est", "e"), ("est", "")],
}


def _lines(path: Path) -> Iterator[list[str]]:
    """The fields of each entry, without its gloss. The licence at the top is indented."""
    for line in path.read_text(encoding="utf-8").splitlines():
        if not line.startswith(" "):
            yield line.partition("|")[0].split()


def build_wordnet(folder: Path, papers: Sequence[Paper]) -> WordNet:
    if not (folder / "data.noun").exists():
        raise VeinsumError(f"{folder}: no WordNet database; name the folder that holds data.noun")
    senses, synsets = {}, []
    for part, name in _FILES.items():
        for fields in _lines(folder / f"index.{name}"):
            senses[f"{fields[0]}.{part}"] = [part + offset for offset in fields[-int(fields[2]) :]]
        for fields in _lines(folder / f"data.{name}"):
            key, lemma = part + fields[0], f"{fields[4].lower().partition('(')[0]}.{part}"
            parents = [part + fields[at + 1] for at, field in enumerate(fields) if field in ("@", "@i")]
            synsets.append((f"{lemma}.{senses[lemma].index(key) + 1:02}", key, parents))
    synsets.sort()
    numbers = {key: number for number, (_, key, _) in enumerate(synsets)}
    first_senses = {lemma: numbers[senses[lemma][0]] for lemma in sorted(senses) if "_" not in lemma}
    return WordNet(
        first_senses,
        np.array([ord(key[0]) for _, key, _ in synsets], np.uint8),
        np.cumsum([0, *(len(parents) for _, _, parents in synsets)]),
        np.array([numbers[parent] for _, _, parents in synsets for parent in parents], np.int32),
        _paper_counts(folder, papers, first_senses, len(synsets)),
        len(papers),
    )


def _paper_counts(
    folder: Path, papers: Sequence[Paper], first_senses: dict[str, int], size: int
) -> np.ndarray:
    """The papers are not tagged: a word counts for its first synset in every part of speech that it has."""
    irregular: dict[str, list[str]] = defaultdict(list)
    for part, name in _FILES.items():
        for form, *lemmas in _lines(folder / f"{name}.exc"):
            irregular[form] += [f"{lemma}.{part}" for lemma in lemmas]

    def synsets_of(form: str) -> set[int]:
        lemmas = [*irregular[form], *(f"{form}.{part}" for part in _FILES)]
        for part, endings in _ENDINGS.items():
            lemmas += [f"{form.removesuffix(old)}{new}.{part}" for old, new in endings if form.endswith(old)]
        return {first_senses[lemma] for lemma in lemmas if lemma in first_senses}

    texts = [{word for sentence in paper.sentences for word in words(sentence.text)} for paper in papers]
    synsets = {form: synsets_of(form) for form in set().union(*texts)}
    counts = np.zeros(size, np.int32)
    for text in texts:
        counts[list(set().union(*(synsets[form] for form in text)))] += 1
    return counts
