"""A Topic as one CAS: the cited paper is the initial view, beside `citances` and each citing paper's."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import replace

from cassis import Cas

from veinsum.core import cas as uima
from veinsum.core.cas import Annotation, add, array, elements, select
from veinsum.core.errors import VeinsumError
from veinsum.core.topic import Citance, Paper, Passage, Sentence, Topic, TopicSummary

PAPER = "uaic.citations.Paper"
PAPER_SENTENCE = "uaic.citations.PaperSentence"
CITANCE = "uaic.citations.Citance"
FACET = "uaic.citations.Facet"
CITED_SPAN = "uaic.citations.CitedSpan"
PASSAGE = "uaic.citations.CitedPassage"
CITATION_SUMMARY = "uaic.citations.CitationSummary"

CITANCE_VIEW = "citances"
CITING_VIEW = "citing:"
LANGUAGE = "en"


def topic_to_cas(topic: Topic) -> Cas:
    """The papers and citances, with no analysis."""
    cas = Cas(uima.own_typesystem())
    _write_paper(cas, topic.paper)
    view = cas.create_view(CITANCE_VIEW)
    written = iter(_write_sentences(view, [each for citance in topic.citances for each in citance.sentences]))
    for citance in topic.citances:
        own = [next(written) for _ in citance.sentences]
        fields = {"number": citance.number, "citing": citance.citing, "marker": citance.marker}
        fields |= {"markerOffset": citance.marker_offset, "source": citance.source}
        add(view, CITANCE, own[0].begin, own[-1].end, **_strings(**fields))
    for analysed in (cas, view):
        for sentence in select(analysed, PAPER_SENTENCE):
            add(analysed, uima.PARAGRAPH, sentence.begin, sentence.end, kind="text")
            add(analysed, uima.SENTENCE, sentence.begin, sentence.end)
    for paper in topic.citing:
        _write_paper(cas.create_view(CITING_VIEW + uima.xml_safe(paper.id)), paper)
    return cas


def _strings(**features: str) -> dict[str, str]:
    return {name: uima.xml_safe(value) for name, value in features.items() if value}


def _write_paper(view: Cas, paper: Paper) -> None:
    _write_sentences(view, paper.sentences)
    add(view, PAPER, 0, len(view.sofa_string), **_strings(paperId=paper.id, title=paper.title, url=paper.url))


def _write_sentences(view: Cas, sentences: Sequence[Sentence]) -> list[Annotation]:
    uima.set_text(view.get_sofa(), "\n\n".join(sentence.text for sentence in sentences))
    view.sofa_mime = "text/plain"
    uima.set_language(view, LANGUAGE)
    written, begin = [], 0
    for sentence in sentences:
        features = _strings(sid=sentence.sid, ssid=sentence.ssid, section=sentence.section)
        written.append(add(view, PAPER_SENTENCE, begin, begin + len(sentence.text), **features))
        begin += len(sentence.text) + 2
    return written


def _read_sentences(view: Cas) -> list[Sentence]:
    text, tokens = view.sofa_string or "", select(view, uima.TOKEN)
    begins = [token.begin for token in tokens]
    tagged = [((token.base or text[token.begin : token.end]).lower(), token.pos or "") for token in tokens]
    return [
        Sentence(
            text[each.begin : each.end],
            each.sid or "",
            each.ssid or "",
            each.section or "",
            tagged[bisect_left(begins, each.begin) : bisect_left(begins, each.end)],
        )
        for each in select(view, PAPER_SENTENCE)
    ]


def _read_paper(view: Cas) -> Paper:
    paper = select(view, PAPER)[0]
    return Paper(paper.paperId or "", _read_sentences(view), paper.url or "")


class TopicViews:
    """Reads a topic from its CAS, and writes its layers back."""

    def __init__(self, cas: Cas) -> None:
        if not uima.has_layer(cas, PAPER):
            raise VeinsumError("the input is not a citation topic; make one with 'veinsum cite --xmi'")
        self.paper = cas
        self.sentence_annotations = select(cas, PAPER_SENTENCE)
        self.citances = uima.get_view(cas, CITANCE_VIEW)
        self.citance_annotations = select(self.citances, CITANCE)
        annotations = (self.sentence_annotations, self.citance_annotations)
        self._numbers = {id(each): index for some in annotations for index, each in enumerate(some)}

    def read(self) -> Topic:
        """All but the citing papers, which no annotator needs."""
        topic = Topic(_read_paper(self.paper), self._read_citances())
        facets = _facets_by_begin(self.paper)
        for sentence, annotation in zip(topic.paper.sentences, self.sentence_annotations, strict=True):
            sentence.facets = facets.get(annotation.begin, ())
        for span in select(self.paper, CITED_SPAN):
            citance = topic.citances[self._numbers[id(span.citance)]]
            citance.cited = self._indices(span.sentences)
            citance.confidence, citance.whole_work = span.confidence or 0.0, bool(span.wholeWork)
        for each in self._ranked(PASSAGE):
            topic.passages.append(Passage(self._indices(each.sentences), self._indices(each.citances)))
        for each in self._ranked(CITATION_SUMMARY):
            citances, sentences = self._indices(each.citances), self._indices(each.sentences)
            topic.summaries.append(TopicSummary(each.tradeOff, citances, sentences))
        return topic

    def read_whole(self) -> Topic:
        names = [sofa.sofaID for sofa in self.paper.sofas if sofa.sofaID.startswith(CITING_VIEW)]
        return replace(self.read(), citing=[_read_paper(self.paper.get_view(name)) for name in names])

    def _read_citances(self) -> list[Citance]:
        sentences, facets = _read_sentences(self.citances), _facets_by_begin(self.citances)
        begins = [sentence.begin for sentence in select(self.citances, PAPER_SENTENCE)]
        return [
            Citance(
                each.number or "",
                each.citing or "",
                sentences[bisect_left(begins, each.begin) : bisect_left(begins, each.end)],
                each.marker or "",
                each.markerOffset or "",
                each.source or "",
                facets.get(each.begin, ()),
            )
            for each in self.citance_annotations
        ]

    def _indices(self, value: Annotation) -> list[int]:
        return [self._numbers[id(item)] for item in elements(value)]

    def _ranked(self, type_name: str) -> list[Annotation]:
        return sorted(select(self.paper, type_name), key=lambda each: each.rank)

    def write_facets(self, topic: Topic) -> None:
        _write_facets(self.paper, self.sentence_annotations, topic.paper.sentences)
        _write_facets(self.citances, self.citance_annotations, topic.citances)

    def write_spans(self, topic: Topic) -> None:
        for annotation, citance in zip(self.citance_annotations, topic.citances, strict=True):
            self._add_on(
                CITED_SPAN,
                citance.cited,
                citance=annotation,
                confidence=round(citance.confidence, 4),
                wholeWork=citance.whole_work,
            )

    def write_summaries(self, topic: Topic) -> None:
        uima.remove_all(self.paper, PASSAGE)
        uima.remove_all(self.paper, CITATION_SUMMARY)
        for rank, passage in enumerate(topic.passages, 1):
            self._add_on(PASSAGE, passage.sentences, rank=rank, citances=self._citances(passage.citances))
        for rank, summary in enumerate(topic.summaries, 1):
            features = {"rank": rank, "tradeOff": summary.trade_off}
            self._add_on(
                CITATION_SUMMARY, summary.sentences, citances=self._citances(summary.citances), **features
            )

    def _citances(self, indices: list[int]) -> Annotation:
        return array(self.paper, [self.citance_annotations[index] for index in indices])

    def _add_on(self, type_name: str, indices: list[int], **features: object) -> None:
        """Add an annotation that lists some sentences, and lies on the first or else on the whole paper."""
        sentences = [self.sentence_annotations[index] for index in indices]
        begin, end = (sentences[0].begin, sentences[0].end) if sentences else (0, len(self.paper.sofa_string))
        add(self.paper, type_name, begin, end, sentences=array(self.paper, sentences), **features)


def _facets_by_begin(view: Cas) -> dict[int, tuple[str, ...]]:
    return {facet.begin: tuple(elements(facet.labels)) for facet in select(view, FACET)}


def _write_facets(view: Cas, annotations: list[Annotation], items: Sequence[Sentence | Citance]) -> None:
    uima.remove_all(view, FACET)
    for annotation, item in zip(annotations, items, strict=True):
        add(view, FACET, annotation.begin, annotation.end, labels=uima.string_array(view, item.facets))
