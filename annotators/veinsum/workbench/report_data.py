"""Everything that a report shows, computed here so that its page repeats no logic."""

from bisect import bisect_left
from collections.abc import Mapping
from textwrap import shorten
from typing import Any

from veinsum.api import Analysis, Summary
from veinsum.core.document import Document, Link
from veinsum.core.resources import languages
from veinsum.summary.options import DEFAULT_RATE, FOCUSES
from veinsum.workbench.drawing import compare_trees, export_tree

RATES = (0.05, 0.1, 0.15, 0.2, 0.25, 0.3, 0.4, 0.5, 0.65, 0.8)
MAIN_ENTITIES = 20
LENGTH_OPTIONS = ("rate", "words", "max_chars", "length", "max_length")

Data = dict[str, Any]

_SPELLED_OUT = {
    "PER": "person",
    "LOC": "place",
    "ORG": "organisation",
    "Masc": "masculine",
    "Fem": "feminine",
    "Neut": "neuter",
    "Sing": "singular",
    "Plur": "plural",
}


def report_data(analysis: Analysis, gold: Document | None, options: Mapping[str, Any]) -> Data:
    document = analysis.document
    options = {name: value for name, value in options.items() if value is not None}
    lengths, start = _lengths(analysis, options)
    trees, agreement = compare_trees(document, gold) if gold else ({"parsed": export_tree(document)}, None)
    sizes = [_counted(len(document.text.split()), "word"), _counted(len(document.clauses), "clause")]
    return {
        "title": options.get("title") or _title(document),
        "facts": [languages()[document.language].names[0], *sizes, *_focus(document, options)],
        "language": document.language,
        "text": document.text,
        "blocks": _blocks(document),
        "clauses": [document.offsets(clause) for clause in document.clauses],
        "lengths": lengths,
        "start": start,
        "entities": _entities(analysis, options),
        "trees": trees,
        "agreement": agreement,
    }


def summary_data(summary: Summary) -> Data:
    numbers: dict[str, int] = {}
    reason_of = [numbers.setdefault(reason, len(numbers)) for reason in summary.reasons]
    return {
        "text": summary.text,
        "words": len(summary.text.split()),
        "spans": summary.spans,
        "replacements": summary.replacements,
        "clauses": summary.clauses,
        "reasons": list(numbers),
        "reason_of": reason_of,
    }


def without_length(options: Mapping[str, Any]) -> Data:
    return {name: value for name, value in options.items() if name not in LENGTH_OPTIONS}


def _lengths(analysis: Analysis, options: Data) -> tuple[list[Data], int]:
    """The slider's stops, and the one that was asked for, which takes the place of the nearest."""
    asked = summary_data(analysis.summarize(**options))
    stops: list[Data] = [
        {
            "label": f"{rate:.0%}",
            "options": {"rate": rate},
            "summary": summary_data(analysis.summarize(**without_length(options), rate=rate)),
        }
        for rate in RATES
    ]
    length = {name: options[name] for name in ("rate", "words", "max_chars") if name in options}
    rate = length.get("rate", DEFAULT_RATE)
    nearness = [
        (abs(s["summary"]["words"] - asked["words"]), abs(s["options"]["rate"] - rate)) for s in stops
    ]
    start = nearness.index(min(nearness))
    if "words" in length:
        label = _counted(length["words"], "word")
    elif "max_chars" in length:
        label = f"{length['max_chars']:,} chars"
    elif "rate" in length or (asked == stops[start]["summary"] and RATES[start] == rate):
        label = f"{100 * rate:.3g}%"
    else:
        label = "Default"
    stops[start] = {"label": label, "options": length, "summary": asked}
    return stops, start


def _entities(analysis: Analysis, options: Data) -> list[Data]:
    """The main entities with their summaries, and then any other that is mentioned again."""
    document = analysis.document
    main = analysis.entities(MAIN_ENTITIES)
    others = [n for n, chain in enumerate(document.chains) if len(chain.mentions) > 1 and n not in main]
    clause_of, links = document.owners(document.clauses), {link.anaphor: link for link in document.links}
    unfocused = {name: value for name, value in options.items() if name not in FOCUSES}

    def mention(number: int) -> Data:
        phrase = document.noun_phrases[number]
        why = ["dropped subject"] if phrase.zero else []
        why += [_explain(document, links[number])] if number in links else []
        return {"span": document.offsets(phrase), "clause": clause_of[phrase.head], "why": " · ".join(why)}

    def entity(number: int) -> Data:
        chain = document.chains[number]
        return {
            "chain": number,
            "name": chain.name or document.covered(document.noun_phrases[chain.mentions[0]]),
            "facts": [_SPELLED_OUT.get(f, f) for f in (chain.category, chain.gender, chain.number) if f],
            "mentions": [mention(each) for each in chain.mentions],
            "summary": summary_data(analysis.summarize(**unfocused, chain=number))
            if number in main
            else None,
        }

    return [entity(number) for number in main + others]


def _explain(document: Document, link: Link) -> str:
    antecedent = shorten(document.covered(document.noun_phrases[link.antecedent]), 40, placeholder="…")
    rules = f": {', '.join(link.rules)}" if link.rules else ""
    return f"← {antecedent}, {link.confidence:.0%} sure{rules}"


def _blocks(document: Document) -> list[tuple[int, int, str]]:
    """Paragraphs that tile the whole text. One that begins inside a clause runs on from the one before."""
    offsets = [document.offsets(clause) for clause in document.clauses]
    kinds = {0: "text"}
    for paragraph in document.paragraphs:
        before = bisect_left(offsets, (paragraph.begin, 0)) - 1
        if before < 0 or offsets[before][1] <= paragraph.begin:
            kinds[paragraph.begin] = paragraph.kind
    ends = [*list(kinds)[1:], len(document.text)]
    blocks = [(begin, end, kind) for (begin, kind), end in zip(kinds.items(), ends, strict=True)]
    return [(begin, end, kind) for begin, end, kind in blocks if document.text[begin:end].strip()]


def _title(document: Document) -> str:
    first_line = document.text.strip().partition("\n")[0].lstrip("# ")
    return shorten(first_line[:200], 70, placeholder="…").lstrip("…") or "Report"


def _focus(document: Document, options: Data) -> list[str]:
    if "chain" in options:
        return [f"about {document.chains[options['chain']].name}"]
    wordings = {"entity": "about {}", "clause": "around clause {}", "query": "about “{}”"}
    return [wording.format(options[name]) for name, wording in wordings.items() if name in options]


def _counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
