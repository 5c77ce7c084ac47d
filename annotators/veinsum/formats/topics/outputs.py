"""The files that `veinsum cite` writes for a topic."""

import json
import textwrap
from collections.abc import Sequence
from typing import Any

from lxml import etree

from veinsum.citations.passages import firm_papers, is_weak
from veinsum.core.topic import Citance, Passage, Sentence, Topic, TopicSummary
from veinsum.formats.topics.scisumm import FIELDS
from veinsum.formats.topics.tables import write_table

FACET_ORDER = ("aim", "hypothesis", "method", "result", "implication")
"""The order in which a paper tells them."""

_SPELLINGS = {"result": "Results"}


def file_names(paper_id: str) -> list[str]:
    return [
        "spans.jsonl",
        "cited_for.txt",
        "summary.txt",
        "summary.xml",
        f"{paper_id}.annv3.txt",
        f"{paper_id}.csv",
    ]


def topic_files(topic: Topic, by_facet: bool = False) -> dict[str, str]:
    """Each file's text, by its name."""
    rows = [_annotation(topic, citance) for citance in topic.citances]
    table = [
        row | {"Discourse Facet": _facets_of_2018(each)}
        for row, each in zip(rows, topic.citances, strict=True)
    ]
    columns = [field for field in FIELDS if field != "Annotator"]
    lines = (
        " | ".join(f"{name}: {row[name]}" for name in row if name != "Citation Text Clean") for row in rows
    )
    texts = [
        "".join(json.dumps(_span(topic, citance)) + "\n" for citance in topic.citances),
        cited_for(topic),
        summary_text(topic, topic.summaries[0], by_facet),
        summary_xml(topic, topic.summaries[0]),
        "".join(f"{' '.join(line.split())} |\n\n" for line in lines),
        write_table([columns, *([row[name] for name in columns] for row in table)]),
    ]
    return dict(zip(file_names(topic.paper.id), texts, strict=True))


def _cited(topic: Topic, citance: Citance) -> list[Sentence]:
    return [topic.paper.sentences[index] for index in sorted(citance.cited)]


def _span(topic: Topic, citance: Citance) -> dict[str, Any]:
    return {
        "topic": topic.paper.id,
        "citance": _number(citance.number),
        "citing": citance.citing,
        "text": citance.source,
        "sentences": [_number(sentence.sid) for sentence in _cited(topic, citance)],
        "facets": citance.facets,
        "confidence": citance.confidence,
        "whole_work": citance.whole_work,
        "weak": is_weak(topic, citance),
        "cited_text": [sentence.text for sentence in _cited(topic, citance)],
    }


def _number(spelled: str) -> int | str:
    return int(spelled) if spelled.isdecimal() and spelled == str(int(spelled[:9])) else spelled


def _element(sentence: Sentence, **attributes: str) -> etree._Element:
    element = etree.Element("S", {**attributes, "sid": sentence.sid, "ssid": sentence.ssid})
    element.text = sentence.text
    return element


def _annotation(topic: Topic, citance: Citance) -> dict[str, str]:
    cited = _cited(topic, citance)
    facets = [f"{_SPELLINGS.get(facet, facet.title())}_Citation" for facet in citance.facets]
    values = (
        citance.number,
        topic.paper.id,
        citance.citing,
        citance.marker_offset,
        citance.marker,
        _listed([sentence.sid for sentence in citance.sentences if sentence.sid]),
        citance.source,
        citance.text,
        _listed([sentence.sid for sentence in cited]),
        "".join(etree.tostring(_element(sentence), encoding="unicode") for sentence in cited),
        facets[0] if len(facets) == 1 else _listed(facets),
        "veinsum",
    )
    return dict(zip(FIELDS, values, strict=True))


def _facets_of_2018(citance: Citance) -> str:
    """That year's scorer compares them as they are spelled."""
    facets = [f"{facet}_citation" for facet in citance.facets]
    return facets[0] if len(facets) == 1 else _listed(facets)


def _listed(items: Sequence[str]) -> str:
    return "[" + ",".join(f"'{item}'" for item in items) + "]"


def facet_groups(items: Sequence[Citance | Sentence]) -> dict[str, list[Citance | Sentence]]:
    groups = {facet: [item for item in items if item.facets[:1] == (facet,)] for facet in FACET_ORDER}
    groups["other"] = [item for item in items if not item.facets]
    return {facet: group for facet, group in groups.items() if group}


def summary_text(topic: Topic, summary: TopicSummary, by_facet: bool = False) -> str:
    """One sentence or citance a line."""
    quoted = topic.quoted(summary)
    groups = {f"{facet.title()}\n": group for facet, group in facet_groups(quoted).items()}
    return "\n".join(
        heading + "".join(f"{item.text}\n" for item in group)
        for heading, group in (groups if by_facet else {"": quoted}).items()
    )


def summary_xml(topic: Topic, summary: TopicSummary) -> str:
    """Each sentence with its place in its own paper. A citance's also name the paper that they cite."""
    root = etree.Element("SUMMARY", {"paper": topic.paper.id, "lambda": str(summary.trade_off)})
    for item in topic.quoted(summary):
        facet = " ".join(item.facets)
        if isinstance(item, Citance):
            root.extend(
                _element(s, paper=item.citing, cites=topic.paper.id, facet=facet) for s in item.sentences
            )
        else:
            root.append(_element(item, paper=topic.paper.id, facet=facet))
    return etree.tostring(root, encoding="utf-8", xml_declaration=True, pretty_print=True).decode()


def passage_facet(topic: Topic, passage: Passage) -> str:
    facets = [facet for index in passage.citances for facet in topic.citances[index].facets[:1]]
    return max(facets, key=facets.count, default="") if passage.sentences else ""


def cited_for(topic: Topic) -> str:
    """The passages, the most cited first, each with its typical citance."""
    lines = [f'What "{topic.paper.title or topic.paper.id}" is cited for']
    for rank, passage in enumerate(topic.passages, 1):
        papers, typical = firm_papers(topic, passage), topic.citances[passage.citances[0]]
        sentences = [topic.paper.sentences[index] for index in passage.sentences]
        facts = [
            f"{papers} paper{'s' * (papers != 1)}" if papers else "weak match",
            passage_facet(topic, passage),
        ]
        facts += [sentence.section for sentence in sentences[:1]]
        lines += ["", f"{rank}. {', '.join(filter(None, facts))}"]
        quoted = [f"[{sentence.sid}] {sentence.text}" for sentence in sentences] or ["The work as a whole."]
        origin = f" ({typical.citing})" if typical.citing else ""
        for prefix, text in (*(("   ", text) for text in quoted), ("   > ", typical.text + origin)):
            lines.append(textwrap.fill(text, 100, initial_indent=prefix, subsequent_indent=prefix))
    return "\n".join([*lines, ""])
