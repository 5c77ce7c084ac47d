"""Everything that a report shows, computed here so that its page repeats no logic."""

import re
from bisect import bisect_left
from collections.abc import Mapping, Sequence
from functools import cached_property
from pathlib import PurePath
from textwrap import shorten
from typing import Any, Protocol

from veinsum.core.document import Document, Paragraph
from veinsum.core.resources import languages
from veinsum.core.structure import labels
from veinsum.report.drawing import export_tree
from veinsum.report.entities import export_entity, pronoun_referents
from veinsum.report.glossary import RELATION_MEANINGS, RULE_MEANINGS
from veinsum.summary.annotator import Summarizer
from veinsum.summary.learned.standalone import StandaloneSentence
from veinsum.summary.options import DEFAULT_RATE, FOCUSES

RATES = (0.05, 0.1, 0.15, 0.2, 0.25, 0.3, 0.4, 0.5, 0.65, 0.8)
MAIN_ENTITIES = 20
LENGTH_OPTIONS = ("rate", "words", "max_chars", "length", "max_length")
_NO_CEILING = 10**9

type Data = dict[str, Any]


class Summarizable(Protocol):
    """What a report asks of a `veinsum.Analysis`, which lies a layer above it."""

    document: Document
    summarizer: Summarizer

    @cached_property
    def standalone_sentences(self) -> Sequence[StandaloneSentence]: ...

    def summarize(self, **options: Any) -> Any: ...

    def entities(self, limit: int) -> list[int]: ...


def report_data(analysis: Summarizable, options: Mapping[str, Any]) -> Data:
    document = analysis.document
    options = {name: value for name, value in options.items() if value is not None}
    asked = analysis.summarizer.with_options(
        {name: value for name, value in options.items() if name not in ("length", "max_length")}
    )
    lengths, start = _lengths(analysis, options, asked)
    title, sentence_of = asked.title or _title(document), document.owners(document.sentences)
    sizes = [_counted(len(document.text.split()), "word"), _counted(len(document.clauses), "clause")]
    pages = max((paragraph.page for paragraph in document.paragraphs), default=0)
    sizes += [_counted(pages, "page")] if pages else []
    fired = {rule for link in document.links for rule in link.rules}
    return {
        "title": title,
        "name": _file_name(PurePath(document.source.id).stem or title),
        "facts": [languages()[document.language].names[0], *sizes],
        "focus": _focus(document, asked),
        "warnings": document.warnings,
        "language": document.language,
        "text": document.text,
        "blocks": _blocks(document),
        "clauses": [document.offsets(clause) for clause in document.clauses],
        "sentence_of": [sentence_of[clause.start] for clause in document.clauses],
        "sentences": {
            each.sentence.index: _sentence(document, each) for each in analysis.standalone_sentences
        },
        "lengths": lengths,
        "start": start,
        "entities": _entities(analysis, options),
        "referents": pronoun_referents(document),
        "rules": {rule: meaning for rule, meaning in RULE_MEANINGS.items() if rule in fired},
        "relations": RELATION_MEANINGS,
        "trees": {"parsed": export_tree(document)},
        "agreement": None,
    }


def summary_data(analysis: Summarizable, **options: Any) -> Data:
    """A page holds some thirty of these, so none repeats a reason, or a sentence that the page has."""
    summary, numbers = analysis.summarize(**options), dict[str, int]()
    reason_of = [numbers.setdefault(reason, len(numbers)) for reason in summary.reasons]
    known = {each.sentence.index: each.sentence.text for each in analysis.standalone_sentences}
    source = analysis.document.text
    is_whole = summary.text == source.strip()
    texts = {
        each.index: source[each.begin : each.end] if is_whole else each.text for each in summary.sentences
    }
    return {
        "text": summary.text,
        "words": len(summary.text.split()),
        "sentences": {index: None if text == known.get(index) else text for index, text in texts.items()},
        "spans": summary.spans,
        "replacements": summary.replacements,
        "clauses": summary.clauses,
        "reasons": list(numbers),
        "reason_of": reason_of,
        "warnings": [each for each in summary.warnings if each not in analysis.document.warnings],
    }


def without_length(options: Mapping[str, Any]) -> Data:
    return {name: value for name, value in options.items() if name not in LENGTH_OPTIONS}


def _lengths(analysis: Summarizable, options: Data, asked: Summarizer) -> tuple[list[Data], int]:
    """The slider's stops, and the one that was asked for, which takes the place of the nearest."""
    first = summary_data(analysis, **options)
    length = asked.model_dump(include={"rate", "words", "max_chars"}, exclude_none=True)
    lifted = {"max_chars": _NO_CEILING} if analysis.summarizer.max_chars else {}
    stops: list[Data] = [{"label": f"{rate:.0%}", "options": {"rate": rate, **lifted}} for rate in RATES]
    for stop in stops:
        stop["summary"] = summary_data(analysis, **without_length(options), **stop["options"])
    rate = asked.rate or DEFAULT_RATE
    nearness = [
        (abs(s["summary"]["words"] - first["words"]), abs(s["options"]["rate"] - rate)) for s in stops
    ]
    start = nearness.index(min(nearness))
    if asked.words:
        label = _counted(asked.words, "word")
    elif asked.max_chars:
        label = _counted(asked.max_chars, "character")
    elif asked.rate or (first == stops[start]["summary"] and RATES[start] == rate):
        label = f"{100 * rate:.3g}%"
    else:
        label = "Default"
    stops[start] = {"label": label, "options": length, "summary": first}
    return stops, start


def _entities(analysis: Summarizable, options: Data) -> list[Data]:
    """The main entities with their summaries, and then any other that is mentioned again."""
    document, main = analysis.document, analysis.entities(MAIN_ENTITIES)
    others = [n for n, chain in enumerate(document.chains) if len(chain.mentions) > 1 and n not in main]
    clause_of, links = document.owners(document.clauses), {link.anaphor: link for link in document.links}
    unfocused = {name: value for name, value in options.items() if name not in FOCUSES}
    unfocused |= {"by_section": False, "drop": ()}  # all of an entity's sentences may have been dropped
    return [
        export_entity(document, number, clause_of, links)
        | {"summary": summary_data(analysis, **unfocused, chain=number) if number in main else None}
        for number in main + others
    ]


def _sentence(document: Document, standalone: StandaloneSentence) -> Data:
    sentence = standalone.sentence
    return {
        "text": sentence.text,
        "span": (sentence.begin, sentence.end),
        "paragraph": sentence.paragraph,
        "kind": document.paragraphs[sentence.paragraph].kind if document.paragraphs else "text",
        "place": sentence.place,
        "leans": standalone.leans,
        "needs": standalone.needs,
    }


def _blocks(document: Document) -> list[Data]:
    """Paragraphs that tile the whole text. One that begins inside a clause runs on from the one before."""
    offsets = [document.offsets(clause) for clause in document.clauses]
    starting = {0: Paragraph(0, 0)}
    for paragraph in document.paragraphs:
        before = bisect_left(offsets, (paragraph.begin, 0)) - 1
        if before < 0 or offsets[before][1] <= paragraph.begin:
            starting[paragraph.begin] = paragraph
    blocks = []
    for (begin, paragraph), end in zip(
        starting.items(), [*list(starting)[1:], len(document.text)], strict=True
    ):
        if text := document.text[begin:end].strip():
            facts = {
                "level": paragraph.level,
                "page": paragraph.page,
                "voice": " ".join(filter(None, (paragraph.time, paragraph.speaker))),
                "bullet": paragraph.kind == "item" and not paragraph.number and not labels(text),
            }
            blocks.append(
                {"span": (begin, end), "kind": paragraph.kind} | {k: v for k, v in facts.items() if v}
            )
    return blocks


def _title(document: Document) -> str:
    first_line = document.text.strip().partition("\n")[0].lstrip("# ")
    return shorten(first_line[:200], 70, placeholder="…").lstrip("…") or "Report"


def _file_name(title: str) -> str:
    return "-".join(re.findall(r"\w+", title))[:80] or "document"


def _focus(document: Document, asked: Summarizer) -> str:
    if asked.chain is not None:
        return document.chains[asked.chain].name
    return (
        asked.entity
        or (f"clause {asked.clause}" if asked.clause else asked.query and f"“{asked.query}”")
        or ""
    )


def _counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
