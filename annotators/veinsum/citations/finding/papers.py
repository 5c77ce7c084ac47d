"""A paper in any format as numbered sentences, and the citances in a paper that cites it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

from cassis import Cas

from veinsum.citations.finding.cleaning import plain_text
from veinsum.citations.finding.references import Reference, find_reference
from veinsum.citations.markers import MARKER
from veinsum.core import cas as uima
from veinsum.core.errors import VeinsumError
from veinsum.core.resources import language_code
from veinsum.core.topic import ABSTRACT, TITLE_SID, Citance, Paper, Sentence
from veinsum.core.topic_views import LANGUAGE
from veinsum.preprocess.annotator import Syntax
from veinsum.preprocess.language import Language
from veinsum.preprocess.layout.annotator import Paragraphs

_REFERENCES = re.compile(
    r"[\W\d]*(?:references|bibliography|works cited|literature cited)[ :.]*(?:\n|$)", re.I
)
_RUN_IN_ABSTRACT = re.compile(r"abstract(?:\s*[.:—–-]\s*|\s*$)", re.IGNORECASE)
_CONTINUATION = re.compile(r"(?:They|Their|The authors)\b")
_PROSE = ("text", "item")
_TITLE_WORDS = 30


@dataclass
class _Block:
    text: str
    kind: str
    section: str


@dataclass
class _Layout:
    title: str
    blocks: list[_Block]
    references: list[str]


def _read_layout(cas: Cas) -> _Layout:
    Paragraphs().run(cas)
    layout, section, in_references = _Layout("", [], []), "", False
    for position, paragraph in enumerate(uima.select(cas, uima.PARAGRAPH)):
        raw, kind = paragraph.get_covered_text(), paragraph.kind
        text = plain_text(raw).lstrip("# ")
        if heading := _REFERENCES.match(raw):
            in_references, raw = True, raw[heading.end() :]
        elif (
            in_references
            and kind == "heading"
            and re.match(r"(?i)\W*(?:appendi|supplement|[A-Z]\.? \w+ \w)", text)
        ):
            in_references = bool(re.search(r"[,\d]", text[10:]))
        if in_references or kind == "reference":
            layout.references += [raw] if raw.strip() else []
        elif position == 0 and len(text.split()) <= _TITLE_WORDS and not _RUN_IN_ABSTRACT.match(text):
            layout.title = text
        elif label := _RUN_IN_ABSTRACT.match(text):
            section = ABSTRACT
            layout.blocks += [_Block(rest, "text", section)] if (rest := text[label.end() :]) else []
        elif kind == "heading":
            section = text
        elif text:
            layout.blocks.append(_Block(text, kind, section))
    return layout


def _split(texts: Sequence[str]) -> list[list[str]]:
    """The sentences of some paragraphs. None ends inside a marker, or just before a narrative one's verb."""
    cas, begin = uima.new_cas("\n\n".join(texts), LANGUAGE), 0
    for text in texts:
        uima.add(cas, uima.PARAGRAPH, begin, begin + len(text), kind="text")
        begin += len(text) + 2
    Syntax().run(cas)
    sentences = iter(uima.select(cas, uima.SENTENCE))
    split, upcoming = [], next(sentences, None)
    for text, paragraph in zip(texts, uima.select(cas, uima.PARAGRAPH), strict=True):
        inside = {at for marker in MARKER.finditer(text) for at in range(marker.start() + 1, marker.end())}
        cuts = [0]
        while upcoming is not None and upcoming.begin < paragraph.end:
            cut, upcoming = upcoming.begin - paragraph.begin, next(sentences, None)
            if cut and cut not in inside and not text[cut].islower() and not text.endswith("et al. ", 0, cut):
                cuts.append(cut)
        split.append([text[begin:end].strip() for begin, end in pairwise([*cuts, len(text)])])
    return split


def _numbered(path: Path, layout: _Layout, split: Sequence[Sequence[str]]) -> Paper:
    sentences, in_section = [Sentence(layout.title, TITLE_SID)] if layout.title else [], 0
    for block, texts in zip(layout.blocks, split, strict=True):
        in_section *= bool(sentences) and sentences[-1].section == block.section
        for text in texts:
            in_section += 1
            sid = len(sentences) + (not layout.title)
            sentences.append(Sentence(text, str(sid), str(in_section), block.section))
    return Paper(path.stem, sentences, path.resolve().as_uri())


def cited_paper(cas: Cas, path: Path) -> Paper:
    """Its title and prose, without the names and addresses above the abstract."""
    layout = _read_layout(cas)
    Language().run(cas)
    if language_code(uima.get_language(cas)) != LANGUAGE:
        raise VeinsumError("not in English, which the citation models need; give an English paper")
    sections = [block.section for block in layout.blocks]
    first = sections.index(ABSTRACT) if ABSTRACT in sections else 0
    layout.blocks = [block for block in layout.blocks[first:] if block.kind in _PROSE]
    if not layout.blocks:
        raise VeinsumError("there is no prose under its title; give the paper's full text")
    return _numbered(path, layout, _split([block.text for block in layout.blocks]))


def citing_paper(
    cas: Cas, path: Path, title: str, cited_as: Reference | None
) -> tuple[Paper, Reference | None]:
    """Only the paragraphs that cite the work are split into sentences; any other stays whole."""
    layout = _read_layout(cas)
    reference = find_reference(layout.references, title, cited_as)
    citing = [block.text for block in layout.blocks if reference and reference.markers(block.text)]
    split = dict(zip(citing, _split(citing), strict=True))
    return _numbered(
        path, layout, [split.get(block.text, [block.text]) for block in layout.blocks]
    ), reference


def find_citances(paper: Paper, reference: Reference) -> list[Citance]:
    """A sentence with a marker, and the next where it goes on about the authors."""
    citances = []
    for position, sentence in enumerate(paper.sentences):
        for begin, end in reference.markers(sentence.text)[:1]:
            following = paper.sentences[position + 1 : position + 2]
            goes_on = [s for s in following if _CONTINUATION.match(s.text) and not MARKER.search(s.text)]
            citance = Citance("", paper.id, [sentence, *goes_on], sentence.text[begin:end], sentence.sid)
            citance.marker += ")" * ("(" in citance.marker)
            citance.source = citance.text
            citances.append(citance)
    return citances
