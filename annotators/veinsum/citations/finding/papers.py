"""A paper in any format as numbered sentences, and the citances in a paper that cites it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

from cassis import Cas

from veinsum.citations.finding.cleaning import plain_text
from veinsum.citations.finding.references import Bibliography, Reference, Work
from veinsum.citations.markers import BRACKETED, MARKER, PARENTHESISED, SUPERSCRIPT
from veinsum.core import cas as uima
from veinsum.core.document import Document, Paragraph
from veinsum.core.errors import VeinsumError
from veinsum.core.resources import language_code, resource
from veinsum.core.structure import PROSE
from veinsum.core.topic import ABSTRACT, TITLE_SID, Citance, Paper, Sentence
from veinsum.core.topic_views import LANGUAGE
from veinsum.preprocess.language import Language
from veinsum.preprocess.layout.annotator import Paragraphs
from veinsum.preprocess.learned.model import load_model
from veinsum.preprocess.syntax import add_sentences

_REFERENCES = re.compile(
    r"[\W\d]*(?:references?(?: and notes| cited| list)?|bibliography|(?:works|literature) cited)"
    r"[ :.*]*(?:\n|$)",
    re.IGNORECASE,
)
_RUN_IN_ABSTRACT = re.compile(r"abstract(?:\s*[.:—–-]\s*|\s*$)", re.IGNORECASE)
_CONTINUATION = re.compile(r"(?:They|Their|The authors)\b")
_TITLE_WORDS = 40
_BANNER = re.compile(
    r"^\W*(?:(?:in:? )?proc(?:eedings|\.)|(?:the )?(?:\w+ )?(?:journal|transactions|annals) o[fn]|preprint"
    r"|(?:published|accepted|received|submitted|presented)(?: (?:as|at|in|to|for|by|on|online)\b|:| \d)"
    r"|to appear|under review|contents lists|available online|downloaded from|this (?:is|article|paper) "
    r"|(?:(?:original|research|review|regular|full|short|open) ?)+(?:article|paper|access)?\W*$|article$)"
    r"|\b(?:pages|pp\.?) ?\d+ ?[–-]|\bvol(?:\.|ume) ?\d|\bdoi\b|\bissn\b|\barxiv:|©|\bcopyright \W*\d"
    r"|https?://|www\.|\d ?\(\d{1,4}\)[:,]? ?\d|\(\d{4}\),? \d+[:,]|\d{4}[;,] ?\d+[(:,]"
    r"|\b(?:conference|workshop|symposium|meeting) o[nf]\b.*\b\d{4}\b|^\W*\d+\W*$"
    r"|\b(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}\.? (?:[\d–-]+,? )?\d{4}\.$"
    r"|\b\d+(?:st|nd|rd|th) (?:\w+ ){0,3}(?:conference|workshop|symposium|meeting)\b",
    re.IGNORECASE,
)
_NUMBERED = "|".join(style.pattern for style in (BRACKETED, SUPERSCRIPT, PARENTHESISED))
_CLOSING_MARKERS = re.compile(
    rf"(?<=\w\w|[\w%][)\]”])(?<!\bal)(?<!\bvs)[.?!](?:,?(?:{_NUMBERED})){{1,20}} (?=[A-Z])"
)
"""Where a style sets its markers after the full stop, they belong to the sentence before."""


@dataclass
class _PaperBlock:
    text: str
    kind: str
    section: str


@dataclass
class _Layout:
    title: str
    blocks: list[_PaperBlock]
    references: list[str]


def _read_layout(cas: Cas) -> _Layout:
    Paragraphs().run(cas)
    layout, section, in_references = _Layout("", [], []), "", False
    for paragraph in uima.select(cas, uima.PARAGRAPH):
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
        elif not (layout.title or layout.blocks or section) and (title := _title(raw)) is not None:
            layout.title = title
        elif label := _RUN_IN_ABSTRACT.match(text):
            section = ABSTRACT
            layout.blocks += [_PaperBlock(rest, "text", section)] if (rest := text[label.end() :]) else []
        elif kind == "heading":
            section = text
        elif text:
            layout.blocks.append(_PaperBlock(text, kind, section))
    return layout


def _title(paragraph: str) -> str | None:
    """What a paragraph at the top gives of the title: nothing if it is a banner, None if it is prose."""
    lines = [plain_text(line).lstrip("# ") for line in paragraph.splitlines()]
    banners = [at for at, line in enumerate(lines) if _BANNER.search(line)]
    above = lines[: banners[0]] if banners else lines
    text = " ".join(above or lines[banners[-1] + 1 :])
    if _RUN_IN_ABSTRACT.match(text) or len(" ".join(lines).split()) > _TITLE_WORDS * (1 + bool(banners)):
        return None
    return "" if banners and re.search(r"\b\d{4}\b", text) else text


def split_sentences(texts: Sequence[str]) -> list[list[str]]:
    """The sentences of some paragraphs. None ends inside a marker, or just before a narrative one's verb."""
    document, begin = Document("\n\n".join(texts), language=LANGUAGE), 0
    for text in texts:
        document.paragraphs.append(Paragraph(begin, begin + len(text)))
        begin += len(text) + 2
    if texts:
        add_sentences(document, load_model(resource(LANGUAGE, "syntax"), LANGUAGE))
    starts: list[list[int]] = [[] for _ in texts]
    for sentence, index in zip(document.sentences, document.paragraphs_of(document.sentences), strict=True):
        starts[index].append(document.offsets(sentence)[0] - document.paragraphs[index].begin)
    return list(map(_cut, texts, starts, strict=True))


def _cut(text: str, starts: list[int]) -> list[str]:
    closing = list(_CLOSING_MARKERS.finditer(text))
    inside = {at for each in (*MARKER.finditer(text), *closing) for at in range(each.start() + 1, each.end())}
    cuts = {0, len(text), *(each.end() for each in closing)}
    cuts |= {
        cut
        for cut in starts
        if not inside & {cut, cut + 2 * (text[cut] == "(")}
        and not text[cut].islower()
        and not text.endswith("et al. ", 0, cut)
    }
    return [text[begin:end].strip() for begin, end in pairwise(sorted(cuts))]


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
    layout.blocks = [block for block in layout.blocks[first:] if block.kind in PROSE]
    if not layout.blocks:
        raise VeinsumError("there is no prose under its title; give the paper's full text")
    return _numbered(path, layout, split_sentences([block.text for block in layout.blocks]))


class CitingPaper:
    """A paper whose references can be looked up."""

    def __init__(self, cas: Cas, path: Path) -> None:
        self._layout, self._path = _read_layout(cas), path
        self._texts = [block.text for block in self._layout.blocks]
        self._bibliography = Bibliography(self._layout.references, self._texts)
        self._split: dict[str, list[str]] = {}

    def citing(self, title: str, cited_as: Work | None = None) -> tuple[Paper, list[Citance]]:
        """The paper and its citances of a work. Only paragraphs with a marker are split into sentences."""
        reference = self._bibliography.find(title, cited_as)
        markers = {text: found for text in self._texts if reference and (found := reference.markers(text))}
        new = [text for text in markers if text not in self._split]
        self._split |= zip(new, split_sentences(new), strict=True)
        split = [self._split[text] if text in markers else [text] for text in self._texts]
        paper = _numbered(self._path, self._layout, split)
        marked = [""] * bool(self._layout.title)
        for text, sentences in zip(self._texts, split, strict=True):
            marked += _first_markers(text, sentences, markers.get(text, []))
        return paper, _citances(paper, marked)


def _first_markers(text: str, sentences: Sequence[str], markers: list[tuple[int, int]]) -> Iterator[str]:
    """Markers are found in the whole paragraph, since a list that numbers its items may span sentences."""
    end = 0
    for sentence in sentences:
        begin = text.index(sentence, end)
        end = begin + len(sentence)
        yield next((text[first:last] for first, last in markers if begin <= first < end), "")


def find_citances(paper: Paper, reference: Reference) -> list[Citance]:
    """The citances of a paper that comes in sentences."""
    texts = [sentence.text for sentence in paper.sentences]
    return _citances(paper, [next(_first_markers(text, [text], reference.markers(text))) for text in texts])


def _citances(paper: Paper, markers: Sequence[str]) -> list[Citance]:
    """Each sentence that has a marker, with the next where that goes on about the authors."""
    citances = []
    for position, (sentence, marker) in enumerate(zip(paper.sentences, markers, strict=True)):
        if marker:
            following = paper.sentences[position + 1 : position + 2]
            goes_on = [s for s in following if _CONTINUATION.match(s.text) and not MARKER.search(s.text)]
            closed = marker + ")" * (marker.count("(") - marker.count(")"))
            citance = Citance("", paper.id, [sentence, *goes_on], closed, sentence.sid)
            citance.source = citance.text
            citances.append(citance)
    return citances
