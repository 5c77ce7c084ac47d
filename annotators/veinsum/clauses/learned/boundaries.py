"""The default segmenter: a linear model decides, between two words, whether a clause begins."""

from collections.abc import Sequence

from veinsum.clauses.words import Words
from veinsum.models.classifier import Classifier

LEXICAL = "lexical"
"""A model that reads words as well as structure is known by having this feature."""

_CLAUSE_ROLES = frozenset(("acl", "advcl", "ccomp", "csubj", "parataxis", "reparandum"))
_OPENING_TAGS = frozenset(("SCONJ", "CCONJ", "WH", "VERBGer"))
_SIZES = "0123445556666777777778"


def candidates(words: Words) -> list[int]:
    """The words, other than a sentence's first, before which punctuation or the parse allows a boundary."""
    tag, role, token = words.tag, words.role, words.token
    return [
        word
        for word, opened in enumerate(words.opens)
        if (
            words.before[word]
            or tag[word] in _OPENING_TAGS
            or role[word] == "mark"
            or words.inner_clause[word - 1]
            or (tag[word] == "ADP" and words.next_verb[word] == word + 1)
            or (
                (role[opened] in _CLAUSE_ROLES or (words.predicate[opened] and role[opened] != "amod"))
                and words.first[opened] == word
            )
        )
        and token[word] >= 0
        and token[word - 1] >= 0
        and word not in words.glued
        and not (words.before[word] == "," and _parts_modifiers(tag, word))
    ]


def _parts_modifiers(tag: Sequence[str], word: int) -> bool:
    """In `a tall, smiling man`, parsers tend to end the phrase at the comma and see a clause after it."""
    is_modifier = tag[word] in ("ADJ", "VERBGer", "VERBPart")
    return is_modifier and (tag[word - 2], tag[word - 1], tag[word + 1]) == ("DET", "ADJ", "NOUN")


def size(count: int) -> str:
    return _SIZES[count] if count < len(_SIZES) else "9"


def structure_features(words: Words, word: int) -> list[str]:
    """What the parse and the punctuation say, in terms that hold in any language."""
    tag, role, head, predicate, before = words.tag, words.role, words.head, words.predicate, words.before
    right, left = words.opens[word], words.closes[word - 1]
    right_head, left_head = head[right], head[left]
    opens, closes = words.first[right] == word, words.last[left] == word - 1
    marks, left_first, right_last = before[word], words.first[left], words.last[right]
    opening = f"{role[right]} {predicate[right]} {right_head < right}" if opens else "inside"
    closing = f"{role[left]} {predicate[left]} {left_head < left}" if closes else "inside"
    inner, pauses, subject = words.inner_clause[word - 1], words.pauses, words.subject
    ending = f"{before[right_last + 1]} {words.token[right_last + 1] < 0}"
    verb, past_verb = words.next_verb[word], words.previous_verb[word]
    ahead = f"{tag[verb]} {pauses[verb] > pauses[word]}"
    behind = f"{tag[past_verb]} {pauses[past_verb] < pauses[word - 1]}"
    return [
        f"verb ahead {ahead} {size(verb - word)}",
        f"verb ahead role {ahead} {role[verb]} {max(subject[verb], subject[head[verb]]) >= word}",
        f"verb behind {behind} {size(word - past_verb)}",
        f"verbs {ahead} {tag[past_verb]} {tag[word]}",
        f"marks {marks}",
        f"next {tag[word]} {role[word]}",
        f"previous {tag[word - 1]} {role[word - 1]}",
        f"opening {opening}",
        f"opening marks {opening} {marks}",
        f"opening tag {opening} {tag[word]}",
        f"opening under {opening} {tag[right_head]} {predicate[right_head]}",
        f"opening head {tag[right]} {tag[words.linker[right]]} {words.object[right] > 0}",
        f"opening size {size(right_last - word)}",
        f"opening ends {ending}",
        f"governor {role[right_head]} {predicate[right_head]} {words.object[right_head] == right}",
        f"governor distance {size(abs(word - right_head))} {words.object[right_head] > 0}",
        f"enclosed {marks} {ending} {bool(predicate[right])}",
        f"closing {closing}",
        f"closing marks {closing} {marks}",
        f"closing size {size(word - left_first)} {before[left_first]} {words.token[left_first - 1] < 0}",
        f"closing tag {closing} {tag[left_first]}",
        f"inner {role[inner]} {predicate[inner]} {tag[words.first[inner]]} {before[words.first[inner]]}",
        f"inner then {role[inner]} {predicate[inner]} {role[right]}",
        f"inner previous {role[inner]} {predicate[inner]} {role[right]} {role[word - 1]}",
        f"opening previous {opening} {marks} {role[word - 1]}",
    ]


def lexical_features(words: Words, word: int) -> list[str]:
    """The words around the place, which also make up for errors of the parse."""
    tag, role, lemma, before = words.tag, words.role, words.lemma, words.before
    right, left, inner = words.opens[word], words.closes[word - 1], words.inner_clause[word - 1]
    governor, linker = words.head[right], lemma[words.linker[right]]
    return [
        LEXICAL,
        f"w0 {lemma[word]}",
        f"w1 {lemma[word + 1]}",
        f"w-1 {lemma[word - 1]}",
        f"w-2 {lemma[word - 2]}",
        f"w01 {lemma[word]} {lemma[word + 1]}",
        f"w-10 {lemma[word - 1]} {lemma[word]}",
        f"w0 role {lemma[word]} {role[right]} {words.predicate[right]}",
        f"w0 marks {lemma[word]} {before[word]}",
        f"w0 tag {lemma[word]} {tag[word + 1]}",
        f"t-1 {tag[word - 1]} {tag[word]} {before[word]}",
        f"w-1 tag {lemma[word - 1]} {tag[word]}",
        f"w-1 role {lemma[word - 1]} {role[word - 1]} {words.token[word - 2] < 0 or bool(before[word - 1])}",
        f"verb before {lemma[words.previous_verb[word]]}",
        f"verb after {lemma[words.next_verb[word]]}",
        f"t-2 marks {tag[word - 2]} {before[word - 1]} {before[word]}",
        f"t-2 opening {tag[word - 2]} {role[inner]} {role[right]} {words.predicate[right]}",
        f"verb before tags {lemma[words.previous_verb[word]]} {tag[word - 1]} {tag[word]} {before[word]}",
        f"t-2-1 marks {tag[word - 2]} {tag[word - 1]} {before[word]}",
        f"t-3 {tag[word - 3]} {before[word - 2]}",
        f"t1 {tag[word + 1]} {role[word + 1]} {before[word + 1]}",
        f"t2 {tag[word + 2]} {before[word + 2]}",
        f"t-2 {tag[word - 2]} {before[word - 1]}",
        f"t-101 {tag[word - 1]} {tag[word]} {tag[word + 1]}",
        f"capital {words.form[word][:1].isupper()} {tag[word]} {before[word]}",
        f"head {lemma[right]}",
        f"linker {linker} {role[right]} {words.subject[right] > 0}",
        f"governor lemma {lemma[governor]}",
        f"governor role {lemma[governor]} {role[right]}",
        f"closing lemma {lemma[words.first[left]]} {role[left]}",
        f"closing governor {lemma[words.head[left]]}",
        f"inner lemma {lemma[words.first[inner]]} {role[inner]}",
    ]


def features(words: Words, places: Sequence[int], lexical: bool) -> list[list[str]]:
    if lexical:
        return [structure_features(words, word) + lexical_features(words, word) for word in places]
    return [structure_features(words, word) for word in places]


def first_words(words: Words, model: Classifier, threshold: float) -> list[int]:
    """The tokens that are the first word of a clause inside a sentence."""
    places = candidates(words)
    if not places:
        return []
    probabilities = model.probabilities(features(words, places, LEXICAL in model.vocabulary))[:, 1]
    return [
        words.token[word]
        for word, probability in zip(places, probabilities.tolist(), strict=True)
        if probability > threshold
    ]
