"""Lemma rules from a treebank: a rule is kept only where a shorter ending's rule would be wrong."""

from collections import Counter, defaultdict
from difflib import SequenceMatcher

from veinsum.preprocess.learned.lemmas import CASES, LONGEST_ENDING, Lemmatizer, Rule, apply_rule, endings
from veinsum.preprocess.learned.words import plain
from veinsum.training.preprocess.corpus import WeightedCorpus

Entry = tuple[str, str, str]
"""A word, its UPOS and its features."""

RELATED_VOTE = 0.1


def train_lemmatizer(corpora: list[WeightedCorpus]) -> Lemmatizer:
    votes: dict[Entry, dict[str, float]] = defaultdict(lambda: defaultdict(float))
    for corpus in corpora:
        for row in (row for rows in corpus.sentences for row in rows if row.lemma and row.pos):
            votes[plain(row.form), row.pos, row.morph][row.lemma] += corpus.weight * (
                RELATED_VOTE if corpus.related else 1
            )
    lemmas = {entry: max(found, key=found.__getitem__) for entry, found in votes.items()}
    rules = {entry: rule_between(entry[0], lemma) for entry, lemma in lemmas.items()}
    guessed = dict.fromkeys(lemmas, "")
    tables: dict[str, dict[str, Rule]] = defaultdict(dict)
    all_endings = {entry: endings(entry[0]) for entry in lemmas}
    for size in (*range(LONGEST_ENDING + 1), -1):
        for with_features in False, True:
            groups: dict[tuple[str, str], list[Entry]] = defaultdict(list)
            for entry, found in all_endings.items():
                if size < len(found) - 1:
                    groups[f"{entry[1]} {entry[2]}" if with_features else entry[1], found[-1 - size]].append(
                        entry
                    )
            for (tag, ending), entries in groups.items():
                wrong = Counter(rules[entry] for entry in entries if guessed[entry] != lemmas[entry])
                if not wrong:
                    continue
                rule = wrong.most_common(1)[0][0]
                tried = {entry: apply_rule(rule, entry[0]) or guessed[entry] for entry in entries}
                gain = sum((tried[e] == lemmas[e]) - (guessed[e] == lemmas[e]) for e in entries)
                # One word alone makes a rule only for itself, unless the ending is long.
                if gain > (0 if size < 0 or size > 4 else 1):
                    tables[tag][ending] = rule
                    guessed |= tried
    return Lemmatizer(dict(tables))


def rule_between(word: str, lemma: str) -> Rule:
    low, wanted = word.lower(), lemma.lower()
    start, place, size = (
        (0, 0, len(wanted))
        if low.startswith(wanted)
        else SequenceMatcher(None, low, wanted).find_longest_match()
    )
    if place or size < 3:
        start, size = 0, max(size for size in range(len(low) + 1) if low[:size] == wanted[:size])
    cases = ["same", *CASES] if lemma != wanted else CASES
    rules = [(low[:start], len(word) - start - size, lemma[size:], case) for case in cases]
    return next((rule for rule in rules if apply_rule(rule, word) == lemma), ("", len(word), lemma, "same"))
