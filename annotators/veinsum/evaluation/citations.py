"""Scores cited spans, facets and summaries against CL-SciSumm's annotations."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import mean
from typing import Literal

from veinsum.citations.summary import MAX_WORDS
from veinsum.core.errors import VeinsumError
from veinsum.core.topic import ABSTRACT, FACETS, Citance, Sentence, Topic
from veinsum.core.topic_views import TopicViews, topic_to_cas
from veinsum.evaluation.scores import Matches
from veinsum.evaluation.summary import rouge
from veinsum.formats.citances import find_topics
from veinsum.formats.topics import scisumm
from veinsum.pipeline.pipeline import Pipeline

Protocol = Literal["clean", "2016"]


@dataclass
class GoldTopic:
    topic: Topic
    answers: list[scisumm.Answer]
    summaries: dict[str, str]

    @property
    def cited(self) -> list[list[int]]:
        """For each citance, the indices of its gold sentences."""
        indices = {sentence.sid: index for index, sentence in enumerate(self.topic.paper.sentences)}
        return [[indices[sid] for sid in answer.sids if sid in indices] for answer in self.answers]

    def faceted(self) -> Iterator[tuple[Citance, list[Sentence], list[str]]]:
        """Each annotated citance, with its gold sentences and facets."""
        for citance, cited, answer in zip(self.topic.citances, self.cited, self.answers, strict=True):
            if cited and answer.facets:
                yield citance, [self.topic.paper.sentences[index] for index in cited], answer.facets


def read_gold(paths: Iterable[Path]) -> list[GoldTopic]:
    topics = []
    for folder in find_topics(paths):
        if not scisumm.is_topic(folder):
            raise VeinsumError(
                f"{folder}: not a CL-SciSumm topic; give folders with Reference_XML/ and annotation/"
            )
        gold = GoldTopic(
            scisumm.read_topic(folder), scisumm.read_answers(folder), scisumm.read_summaries(folder)
        )
        if not any(gold.faceted()):
            raise VeinsumError(
                f"{folder}: no citance has a Reference Offset and a Discourse Facet; annotate some"
            )
        topics.append(gold)
    return topics


def evaluate(
    topics: Sequence[GoldTopic], pipeline: Pipeline, protocol: Protocol = "clean"
) -> dict[str, float]:
    """All figures in percent."""
    runs = [(gold, TopicViews(pipeline.process(topic_to_cas(gold.topic))).read()) for gold in topics]
    spans, facets = zip(*(_task_counts(gold, ours, protocol) for gold, ours in runs), strict=True)
    figures = {}
    for task, counts in (("task1a", spans), ("task1b", facets)):
        figures[f"{task}_mean_f1"] = mean(each.f1 for each in counts)
        figures[f"{task}_micro_f1"] = sum(counts, Matches()).f1
    figures |= _facet_figures(runs) | _summary_figures(runs)
    return {name: 100.0 * value for name, value in figures.items()}


def _matches(ours: Iterable[str], gold: Iterable[str]) -> Matches:
    return Matches.of(set(ours), set(gold))


def _task_counts(gold: GoldTopic, ours: Topic, protocol: Protocol) -> tuple[Matches, Matches]:
    """Task 1B is conditional: where no sentence is right, the gold facets are missed and ours cost nothing.

    In 2016, citances with one citing paper and marker offset counted once, as the last of them.
    """
    pairs = {
        (citance.citing, citance.marker_offset) if protocol == "2016" else position: (citance, answer)
        for position, (citance, answer) in enumerate(zip(ours.citances, gold.answers, strict=True))
        if answer.sids
    }
    spans = facets = Matches()
    for citance, answer in pairs.values():
        span = _matches((ours.paper.sentences[index].sid for index in citance.cited), answer.sids)
        spans += span
        facets += _matches(citance.facets if span.correct else (), answer.facets)
    return spans, facets


def _facet_figures(runs: Sequence[tuple[GoldTopic, Topic]]) -> dict[str, float]:
    """Over all citances, whether or not their span is right. The success rates are RALI's Tables 1 and 2."""
    citances, sentences = [], []
    for gold, ours in runs:
        for citance, cited, answer in zip(ours.citances, gold.cited, gold.answers, strict=True):
            if answer.facets:
                citances.append((citance.facets, answer.facets))
                sentences += [(ours.paper.sentences[index].facets, answer.facets) for index in cited]

    def macro_f1(pairs: Sequence[tuple[Sequence[str], Sequence[str]]]) -> float:
        each = ([_matches({facet} & {*ours}, {facet} & {*gold}) for ours, gold in pairs] for facet in FACETS)
        return mean(sum(counts, Matches()).f1 for counts in each)

    def success(pairs: Sequence[tuple[Sequence[str], Sequence[str]]]) -> float:
        return mean(any(facet in gold for facet in ours[:1]) for ours, gold in pairs)

    majority = Counter(facet for _, gold in citances for facet in gold).most_common(1)[0][0]
    return {
        "facet_macro_f1": macro_f1(citances),
        "majority_macro_f1": macro_f1([([majority], gold) for _, gold in citances]),
        "citance_facet_success": success(citances),
        "sentence_facet_success": success(sentences),
    }


def _summary_figures(runs: Sequence[tuple[GoldTopic, Topic]]) -> dict[str, float]:
    scores: dict[str, list[float]] = {}
    for gold, ours in runs:
        if "human" in gold.summaries and ours.summaries:
            sentences = ours.paper.sentences
            abstract = " ".join(sentence.text for sentence in sentences if sentence.section == ABSTRACT)
            texts = {
                "rouge2": " ".join(item.text for item in ours.quoted(ours.summaries[0])),
                "abstract_rouge2": gold.summaries.get("abstract", abstract),
                "lead_rouge2": " ".join(" ".join(each.text for each in sentences).split()[:MAX_WORDS]),
            }
            for name, text in texts.items():
                scores.setdefault(name, []).append(rouge(text, [gold.summaries["human"]], "en", 2))
    return {name: mean(values) for name, values in scores.items()}
