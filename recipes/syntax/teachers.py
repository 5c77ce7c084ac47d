"""Labels from other people's models, for sentences that lack a layer."""

import re
from dataclasses import replace

from recipes.syntax.harmonising import marked
from veinsum.formats.annotations.conllu_rows import Row, name_spans
from veinsum.preprocess.learned.words import plain
from veinsum.training.preprocess.corpus import Sentence

NameSpan = tuple[int, int, str]


def parsed(model: str, sentences: list[Sentence]) -> list[Sentence]:
    """The sentences with a spaCy model's lemmas, tags and parse. A given UPOS is kept."""
    import spacy
    from spacy.tokens import Doc
    from thinc.api import NumpyOps, set_current_ops

    set_current_ops(NumpyOps(use_blis=False))
    teacher = spacy.load(model, exclude=["ner"])
    docs = (
        Doc(teacher.vocab, words=[row.form for row in rows], sent_starts=[row is rows[0] for row in rows])
        for rows in sentences
    )
    return [
        [
            replace(
                row,
                lemma=token.lemma_,
                pos=row.pos or token.pos_,
                xpos=token.tag_,
                morph=str(token.morph),
                head=0 if token.head == token else token.head.i + 1,
                relation=token.dep_.lower(),
            )
            for row, token in zip(rows, doc, strict=True)
        ]
        for rows, doc in zip(sentences, teacher.pipe(docs, batch_size=128), strict=True)
    ]


def transformer_names(model: str, sentences: list[Sentence]) -> list[list[NameSpan]]:
    """The names that a BERT tagger finds. Proper nouns are capitalised for it, as in its news text."""
    import torch
    from transformers import AutoModelForTokenClassification, AutoTokenizer

    tokenizer = AutoTokenizer.from_pretrained(model)
    teacher = AutoModelForTokenClassification.from_pretrained(model)
    names: list[list[NameSpan]] = [[] for _ in sentences]
    wanted = [i for i, rows in enumerate(sentences) if any(row.pos == "PROPN" for row in rows)]
    wanted.sort(key=lambda i: len(sentences[i]))
    for start in range(0, len(wanted), 24):
        batch = wanted[start : start + 24]
        words = [[_as_in_news(row) for row in sentences[i]] for i in batch]
        pieces = tokenizer(
            words, is_split_into_words=True, padding=True, truncation=True, return_tensors="pt"
        )
        with torch.inference_mode():
            best = teacher(**pieces).logits.argmax(-1).tolist()
        for place, index in enumerate(batch):
            tags = dict(zip(reversed(pieces.word_ids(place)), reversed(best[place]), strict=True))
            names[index] = name_spans(
                [teacher.config.id2label[tags.get(word, 0)] for word in range(len(words[place]))]
            )
    return names


def _as_in_news(row: Row) -> str:
    form = plain(row.form)[:20]
    return form.capitalize() if row.pos == "PROPN" and form.islower() else form


def with_names(sentences: list[Sentence], names: list[list[NameSpan]]) -> list[Sentence]:
    """Treebank sentences with a teacher's names, as far as their gold tags and trees bear them out."""
    labelled = []
    for rows, spans in zip(sentences, names, strict=True):
        tags = ["O"] * len(rows)
        for begin, end, category in spans:
            inside = [i for i in range(begin, end) if _may_bound_name(rows[i])]
            if any(rows[i].pos == "PROPN" for i in inside):
                first, last = inside[0], inside[-1]
                tags[first : last + 1] = [f"B-{category}", *[f"I-{category}"] * (last - first)]
        for index, row in enumerate(rows[1:], 1):
            if row.relation == "flat" and _may_bound_name(row) and tags[index - 1] != "O":
                tags[index] = "I" + tags[index - 1][1:]
        labelled.append([marked(row, f"NER={tag}") for row, tag in zip(rows, tags, strict=True)])
    return labelled


def _may_bound_name(row: Row) -> bool:
    """Titles and addresses are proper nouns in the treebanks, but no names."""
    is_title = row.relation == "nmod:desc" and not re.match("inc|corp|ltd|co$|co\\.|llc|jr", row.form.lower())
    if is_title or row.xpos == "ADD" or "@" in row.form or not row.form[0].isalpha():
        return False
    return row.pos == "PROPN" or (row.pos in ("ADJ", "VERB") and row.form[0].isupper())
