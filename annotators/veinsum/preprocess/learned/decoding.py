"""From the network's scores to a well-formed tree and to names."""

import numpy as np

from veinsum.preprocess.learned.words import Floats, Integers

LEAST_PROBABILITY = 0.6


def best_trees(scores: Floats, lengths: Integers) -> Integers:
    """Each word's head by `scores[sentence, dependent, head]`. One word a sentence, the root, is its own.

    Every word takes its best head, and cycles are then broken where that costs least.
    """
    sentences, words = np.arange(len(scores)), np.arange(scores.shape[1])
    present = words < lengths[:, None]
    to_root = np.where(present, scores[:, words, words], -np.inf)
    scores[:, words, words] = np.finfo(np.float32).min
    roots = (to_root - scores.max(2)).argmax(1)
    heads = np.where(present, scores.argmax(2), roots[:, None])
    heads[sentences, roots] = roots
    for sentence in np.flatnonzero((_tops(heads) != roots[:, None]).any(1)).tolist():
        length = lengths[sentence]
        _break_cycles(heads[sentence, :length], scores[sentence, :length, :length], roots[sentence])
    return heads


def _tops(heads: Integers) -> Integers:
    """Where following the heads leads from each word: to the root, or into a cycle."""
    for _ in range(heads.shape[-1].bit_length()):
        heads = np.take_along_axis(heads, heads, -1)
    return heads


def _break_cycles(heads: Integers, scores: Floats, root: int) -> None:
    while ((tops := _tops(heads)) != root).any():
        in_cycles, attached = np.unique(tops[tops != root]), np.flatnonzero(tops == root)
        gains = scores[in_cycles][:, attached] - scores[in_cycles, heads[in_cycles]][:, None]
        word, head = divmod(int(gains.argmax()), len(attached))
        heads[in_cycles[word]] = attached[head]


def best_names(scores: Floats, sentence_starts: Integers) -> list[tuple[int, int, int]]:
    """(first word, end, category) from scores for O, each B- tag and each I- tag.

    A name's extent is decided first, whatever its category; then all its words vote on that.
    It is dropped if the tag of any of its words is then doubtful.
    """
    probabilities = np.exp(scores - scores.max(1, keepdims=True))
    probabilities /= probabilities.sum(1, keepdims=True)
    begins, continues = np.split(probabilities[:, 1:], 2, axis=1)
    named = probabilities[:, 0] < 0.5
    goes_on = named & np.roll(named, 1) & (continues.sum(1) > begins.sum(1))
    goes_on[sentence_starts] = False
    firsts = np.flatnonzero(named & ~goes_on).tolist()
    ends = (np.flatnonzero(named & ~np.roll(goes_on, -1)) + 1).tolist()
    names = []
    for first, end in zip(firsts, ends, strict=True):
        category = int((begins[first:end] + continues[first:end]).sum(0).argmax())
        if continues[first + 1 : end, category].min(initial=begins[first, category]) > LEAST_PROBABILITY:
            names.append((first, end, category))
    return names
