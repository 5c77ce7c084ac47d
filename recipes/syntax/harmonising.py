"""Small repairs that bring corpora to one tokenisation and one set of features."""

import random
import re
from collections.abc import Callable
from dataclasses import replace
from itertools import accumulate

from veinsum.formats.annotations.conllu_rows import Row, RowSentence, name_spans, token_rows
from veinsum.training.preprocess.corpus import Sentence

UNUSED_FEATURES = re.compile("(AdpType|PunctType|PunctSide|Variant|PrepCase|NumForm|Hyph|Clitic|Emphatic)=")
COMPOUND = re.compile(r"\w+(-[A-ZÄÖÜ]\w*)+")
ANIMACY = {
    "SubGender=Masc1": "Animacy=Hum",
    "SubGender=Masc2": "Animacy=Nhum",
    "SubGender=Masc3": "Animacy=Inan",
}


def fused(sentence: Sentence, fusion: Callable[[Row, Row], str | None]) -> Sentence:
    """`fusion` gives the spelling of a token and the next word where they are one token."""
    ranges: dict[int, tuple[int, Row]] = {}
    start, token = 0, sentence[0]
    for index, row in enumerate(sentence[1:], 1):
        if form := fusion(token, row):
            token = Row(form, misc="" if row.space_after else "SpaceAfter=No")
            ranges[start] = index + 1, token
        else:
            start, token = index, row
    return token_rows(RowSentence(sentence, fused=ranges), split_contractions=False)


def split_at_hyphens(sentence: Sentence) -> Sentence:
    """`EU-Staaten` as three tokens, the way the German treebanks have it."""
    parts = [re.split("(-)", row.form) if COMPOUND.fullmatch(row.form) else [row.form] for row in sentence]
    last = [0, *accumulate(map(len, parts))]
    rows: Sentence = []
    for row, forms, end in zip(sentence, parts, last[1:], strict=True):
        name = row.mark("NER")
        for form in forms[:-1]:
            part = Row(form, misc=f"SpaceAfter=No|NER={name}" if name else "SpaceAfter=No")
            if row.head is not None and form == "-":
                part = replace(part, lemma=form, pos="PUNCT", head=len(rows), relation="punct")
            elif row.head is not None:
                pos = "PROPN" if form.isupper() or row.pos == "PROPN" else "NOUN"
                part = marked(
                    replace(part, lemma=form, pos=pos, head=end, relation="compound"), "Feats=Unknown"
                )
            rows.append(part)
            name = name and name.replace("B-", "I-")
        if forms[1:]:
            misc = row.misc.replace("NER=B", "NER=I")
            row = replace(row, form=forms[-1], lemma=row.lemma.rpartition("-")[2], misc=misc)
        rows.append(replace(row, head=last[row.head] if row.head else row.head))
    return rows


def respaced(sentence: Sentence) -> Sentence:
    """The usual spacing around punctuation, for a corpus that has lost its own."""
    quotes = [i for i, row in enumerate(sentence) if row.form == '"']
    rows = []
    for index, row in enumerate(sentence):
        following = sentence[index + 1].form if index + 1 < len(sentence) else ""
        opens = row.form in "([„" or index in quotes[::2]
        closes = re.fullmatch(r"[.,;:!?)\]”“…]+", following) or index + 1 in quotes[1::2]
        rows.append(marked(row, "SpaceAfter=No") if following and (opens or closes) else row)
    return rows


def marked(row: Row, mark: str) -> Row:
    return replace(row, misc=f"{row.misc}|{mark}".lstrip("|"))


def with_common_features(row: Row) -> Row:
    """Without the features that no stage reads and on which treebanks differ."""
    features = (ANIMACY.get(f, f) for f in row.morph.split("|") if not UNUSED_FEATURES.match(f))
    return replace(row, morph="|".join(sorted(features, key=str.lower)))


def renamed(sentences: list[Sentence], sources: list[Sentence], generator: random.Random) -> list[Sentence]:
    """The sentences that have names, with other names of the same categories, so that context is learned."""
    known: dict[str, dict[str, Sentence]] = {}
    for rows in sources:
        for start, stop, category in _names(rows):
            known.setdefault(category, {})[" ".join(row.form for row in rows[start:stop])] = rows[start:stop]
    names = {category: list(found.values()) for category, found in known.items()}
    copies = []
    for rows in filter(_names, sentences):
        copies.append(list(rows))
        for start, stop, category in reversed(_names(rows)):
            if category != "MISC" and generator.random() < 0.7:
                copies[-1][start:stop] = generator.choice(names[category])
    return copies


def _names(rows: Sentence) -> list[tuple[int, int, str]]:
    return name_spans(row.mark("NER") or "O" for row in rows)
