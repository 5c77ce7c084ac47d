"""From the network's scores to a well-formed tree and to names."""

import numpy as np

from veinsum.preprocess.learned.words import Floats, Integers

LEAST_CHANCE = 0.6


def best_tree(scores: Floats) -> Integers:
    """Each word's head by `scores[dependent, head]`; exactly one word, the root, is its own.

    Every word takes its best head, and cycles are then broken where that costs least.
    """
    words = np.arange(len(scores))
    to_root = scores[words, words]
    scores[words, words] = -np.inf
    root = (to_root - scores.max(1)).argmax()
    heads: Integers = scores.argmax(1)
    heads[root] = root
    while True:
        top = heads
        for _ in range(len(scores).bit_length()):
            top = top[top]
        if (top == root).all():
            return heads
        in_cycles, attached = np.unique(top[top != root]), words[top == root]
        gains = scores[in_cycles][:, attached] - scores[in_cycles, heads[in_cycles]][:, None]
        word, head = divmod(int(gains.argmax()), len(attached))
        heads[in_cycles[word]] = attached[head]


def best_names(scores: Floats, sentence_starts: Integers) -> list[tuple[int, int, int]]:
    """(first word, end, category) from scores for O, each B- tag and each I- tag.

    A name's extent is decided first, whatever its category; then all its words vote on that.
    It is dropped if the tag of any of its words is then doubtful.
    """
    chances = np.exp(scores - scores.max(1, keepdims=True))
    chances /= chances.sum(1, keepdims=True)
    begins, continues = np.split(chances[:, 1:], 2, axis=1)
    named = chances[:, 0] < 0.5
    goes_on = named & np.roll(named, 1) & (continues.sum(1) > begins.sum(1))
    goes_on[sentence_starts] = False
    firsts = np.flatnonzero(named & ~goes_on).tolist()
    ends = (np.flatnonzero(named & ~np.roll(goes_on, -1)) + 1).tolist()
    names = []
    for first, end in zip(firsts, ends, strict=True):
        category = int((begins[first:end] + continues[first:end]).sum(0).argmax())
        if continues[first + 1 : end, category].min(initial=begins[first, category]) > LEAST_CHANCE:
            names.append((first, end, category))
    return names
