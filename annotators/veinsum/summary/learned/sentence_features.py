"""Describes each sentence, and each sentence that it may need, to the reading model."""

from collections import defaultdict
from collections.abc import Container
from functools import lru_cache
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from veinsum.core.spelling import ADDRESS
from veinsum.summary.learned.features import Columns, Features
from veinsum.summary.learned.form.pieces import Role
from veinsum.summary.learned.form.sections import Sections
from veinsum.summary.learned.inputs import CANDIDATES, NEIGHBOURS, TAG_ROWS, WORD_ROWS, ReadingInputs
from veinsum.summary.learned.relations import relation_features

_TIES = tuple(role for role in Role if role not in (Role.HEADING, Role.QUALIFICATION))
_NAMED_TIES = CANDIDATES - len(NEIGHBOURS) - 6
_WORD_START = 7


def reading_inputs(
    features: Features, of_pieces: Columns, sections: Sections, replaceable: Container[int]
) -> tuple[ReadingInputs, dict[str, list[str]]]:
    """The arrays, and the names of their columns. `replaceable` are the sentences that have a stand-in."""
    outline = features.outline
    sizes = np.bincount(features.sentence_of_piece, features.sizes)
    columns = {
        name: np.bincount(features.sentence_of_piece, values * features.sizes) / sizes
        for name, values in of_pieces.items()
    }
    columns |= _surface(features) | _structure(features, sections)
    columns["has stand-in"] = np.array([sentence in replaceable for sentence in range(len(sizes))])
    candidates = _candidates(features, sections)
    pairs = _pairs(features, sections, candidates)
    columns |= {f"tie {role.name}": pairs[f"tie {role.name}"].any(1) for role in _TIES}
    of_sentences, of_pairs = relation_features(outline, candidates)
    columns, pairs = columns | of_sentences, pairs | of_pairs
    starts = np.array([*(sentence.start for sentence in outline.document.sentences), len(outline.tokens)])
    words = np.array(
        [
            (_word_row(word, token.pos), _tag_row(token.pos, role, token.morph))
            for word, role, token in zip(outline.folded, outline.roles, outline.tokens, strict=True)
        ],
        np.int32,
    )
    pair_numbers = np.stack(list(pairs.values()), -1, dtype=np.float16)
    inputs = ReadingInputs(
        np.stack(list(columns.values()), 1, dtype=np.float16), starts, words, candidates, pair_numbers
    )
    return inputs, {"sentences": list(columns), "pairs": list(pairs)}


@lru_cache(maxsize=1 << 16)
def _word_row(word: str, pos: str) -> int:
    """Names and numbers say nothing that carries to another text. Row 0 is for a hidden word."""
    spelled = pos if pos in ("PROPN", "NUM") else word[:_WORD_START]
    return 1 + crc32(spelled.encode(errors="replace")) % (WORD_ROWS - 1)


@lru_cache(maxsize=1 << 14)
def _tag_row(pos: str, role: str, morph: str) -> int:
    telling = ("PronType", "Person", "Definite", "Mood", "Tense", "Polarity", "VerbForm")
    kept = [feature for feature in morph.split("|") if feature.startswith(telling)]
    return crc32(" ".join([pos, role, *kept]).encode(errors="replace")) % TAG_ROWS


def _surface(features: Features) -> Columns:
    outline, cues = features.outline, features.outline.cues
    sentences, lines = outline.document.sentences, outline.lines
    endings = [outline.ending(sentence) for sentence in range(len(lines))]
    firsts = [outline.tokens[words[0]].form if words else "" for words in outline.words]
    flags = {
        "ends in a stop": [ending.endswith(".") for ending in endings],
        "ends in a colon": [ending.endswith(":") for ending in endings],
        "ends in a pause": [ending.endswith((",", ";")) for ending in endings],
        "has no ending": [not ending for ending in endings],
        "opens small": [first[:1].islower() for first in firsts],
        "opens in capitals": [len(first) > 1 and first.isupper() for first in firsts],
        "address": [ADDRESS.search(line) is not None for line in lines],
        "condition": [cues.conditions.occur_in(line) for line in lines],
        "denial": [cues.denials.occur_in(line) for line in lines],
        "finite": [outline.is_finite(root) for root in outline.roots],
        "has subject": [bool(outline.dependents(root, "nsubj")) for root in outline.roots],
        "quoted root": [features.quoted[root] for root in outline.roots],
    }
    columns: Columns = {f"surface {name}": np.array(values, float) for name, values in flags.items()}
    capitals = np.array([token.form[:1].isupper() for token in outline.tokens], float)
    starts = [sentence.start for sentence in sentences]
    return columns | {
        "surface capitals": np.add.reduceat(capitals, starts) / (features.lengths + 1),
        "surface marks": np.add.reduceat(1 - features.is_word, starts) / (features.lengths + 1),
    }


def _structure(features: Features, sections: Sections) -> Columns:
    outline, paragraphs = features.outline, sections.paragraphs
    numbers = np.arange(len(paragraphs))
    introductions, headings = np.array(sections.introductions), np.array(sections.headings)
    return {
        "structure heading": features.heading,
        "structure headline": numbers == sections.headline,
        "structure barred": np.array([bool(features.pieces.all[core].bar) for core in features.pieces.cores]),
        "structure level": np.minimum([paragraph.level for paragraph in paragraphs], 4),
        "structure numbered": np.array([bool(paragraph.number) for paragraph in paragraphs]),
        "structure abstract": np.array([paragraph.part == "abstract" for paragraph in paragraphs]),
        "structure introduces": np.isin(numbers, introductions),
        "structure introduced": introductions >= 0,
        "structure in section": headings > 0,
        "structure section size": np.log(np.bincount(headings + 1)[headings + 1]),
        "structure opens paragraph": np.diff(outline.paragraph_of, prepend=-1) > 0,
        "text headings": np.full(len(numbers), features.heading.mean()),
        "text prose": np.full(len(numbers), features.prose.mean()),
    }


def _candidates(features: Features, sections: Sections) -> NDArray:
    """Neighbours, the structure above, the text's opening and the farther ties; each sentence only once."""
    outline, count = features.outline, features.sentence_count
    numbers, paragraphs = np.arange(count), np.array(outline.paragraph_of)
    headings = np.array([*sections.headings, -1])
    far: dict[int, list[int]] = defaultdict(list)
    for sentence, other, _ in features.pieces.ties:
        if other - sentence not in NEIGHBOURS and other not in far[sentence]:
            far[sentence].append(other)
    tied = np.full((count, _NAMED_TIES), -1)
    for sentence, others in far.items():
        tied[sentence, : len(others)] = others[:_NAMED_TIES]
    candidates = np.column_stack(
        [
            numbers[:, None] + NEIGHBOURS,
            sections.introductions,
            headings[:-1],
            headings[headings[:-1]],
            np.searchsorted(paragraphs, paragraphs),
            np.zeros(count, int),
            np.full(count, features.prose.argmax()),
            tied,
        ]
    )
    candidates[(candidates < 0) | (candidates >= count) | (candidates == numbers[:, None])] = -1
    for column in range(len(NEIGHBOURS), CANDIDATES):
        candidates[(candidates[:, :column] == candidates[:, column, None]).any(1), column] = -1
    return candidates.astype(np.int32)


def _pairs(features: Features, sections: Sections, candidates: NDArray) -> Columns:
    outline, terms = features.outline, features.terms
    own, paragraphs = np.arange(len(candidates))[:, None], np.array(outline.paragraph_of)
    headings = np.array([*sections.headings, -1])
    columns: Columns = {
        "distance": np.log(np.maximum(abs(candidates - own), 1)) / 2,
        "same paragraph": paragraphs[candidates] == paragraphs[own],
        "next paragraph": abs(paragraphs[candidates] - paragraphs[own]) == 1,
        "same section": headings[candidates] == headings[own],
        "introduction": candidates == np.array(sections.introductions)[own],
        "heading": candidates == headings[own],
        "higher heading": candidates == headings[headings[own]],
    }
    columns |= {f"tie {role.name}": np.zeros(candidates.shape, bool) for role in _TIES}
    rows = candidates.tolist()
    for sentence, other, role in features.pieces.ties:
        if other in rows[sentence]:
            columns[f"tie {role.name}"][sentence, rows[sentence].index(other)] = True
    phrases = outline.document.noun_phrases
    mentions = [
        (outline.sentence_of[phrases[mention].head], number)
        for number, chain in enumerate(outline.document.chains)
        for mention in chain.mentions
    ]
    mentioned = np.array(mentions, np.intp).reshape(-1, 2)
    return columns | {
        "shared terms": _shared(terms.sentences, terms.terms, candidates),
        "shared chains": _shared(mentioned[:, 0], mentioned[:, 1], candidates),
    }


def _shared(sentences: NDArray, things: NDArray, candidates: NDArray) -> NDArray:
    """How many terms or chains each sentence has in common with each of its candidates, on a log scale."""
    kinds = things.max(initial=0) + 1
    held = np.unique(sentences[sentences >= 0] * kinds + things[sentences >= 0])
    holders, things = np.divmod(held, kinds)
    counts = np.zeros(candidates.shape)
    for column, others in enumerate(candidates.T if len(held) else ()):
        sought = others[holders].astype(np.intp) * kinds + things
        found = held[np.searchsorted(held, sought).clip(max=len(held) - 1)] == sought
        counts[:, column] = np.bincount(holders, found, len(candidates))
    return np.log1p(counts)
