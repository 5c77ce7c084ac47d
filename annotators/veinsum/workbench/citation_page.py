"""RALI's browser (its Figure 1) as one page that needs no server."""

import json
import re
from collections.abc import Mapping, Sequence
from itertools import groupby
from typing import Any

from veinsum.citations.markers import find_marker
from veinsum.citations.passages import is_weak
from veinsum.core.topic import Citance, Paper, Topic
from veinsum.formats.topics.outputs import FACET_ORDER, passage_facet
from veinsum.formats.topics.scisumm import anthology_url
from veinsum.workbench.pages import render_page


def render_browser(topics: Sequence[Mapping[str, Any]]) -> str:
    data = {"topics": topics, "facets": FACET_ORDER}
    return render_page("citations.html", styles=["citations.css"], scripts=["citations.js"], data=data)


def topics_shown(page: str) -> list[dict[str, Any]]:
    """The topics in a page that `render_browser` made. Any other page has none."""
    data = re.search(r'<script type="application/json" id="data">(\{"topics":.*?)</script>', page)
    return json.loads(data[1])["topics"] if data else []


def topic_data(topic: Topic, gold_summaries: Mapping[str, str], pipeline: str) -> dict[str, Any]:
    """What citations.js shows of an analysed topic."""
    citing = {paper.id: paper for paper in topic.citing}
    by_paper: dict[str, list[int]] = {}
    for index, citance in enumerate(topic.citances):
        by_paper.setdefault(citance.citing, []).append(index)
    papers = [citing.get(name) or Paper(name, [], anthology_url(name)) for name in by_paper | citing]
    return {
        "papers": [
            _paper(topic.paper),
            *(_citing(each, topic, by_paper.get(each.id, [])) for each in papers),
        ],
        "facets": [next(iter(sentence.facets), "") for sentence in topic.paper.sentences],
        "citances": [_citance(citance) | {"weak": is_weak(topic, citance)} for citance in topic.citances],
        "passages": [
            {
                "sentences": passage.sentences,
                "citances": passage.citances,
                "facet": passage_facet(topic, passage),
            }
            for passage in topic.passages
        ],
        "summaries": [
            {"lambda": summary.trade_off, "citances": summary.citances, "sentences": summary.sentences}
            for summary in topic.summaries
        ],
        "gold": gold_summaries,
        "pipeline": pipeline,
    }


def _paper(paper: Paper) -> dict[str, Any]:
    sections = groupby(paper.sentences, lambda sentence: sentence.section)
    return {
        "id": paper.id,
        "title": paper.title,
        "url": paper.url if paper.url.startswith(("https:", "file:")) else "",
        "sections": [[title, [sentence.text for sentence in group]] for title, group in sections],
    }


def _citing(paper: Paper, topic: Topic, citances: Sequence[int]) -> dict[str, Any]:
    """`places` gives each citance by its first sentence's position, with how many sentences it stands for.

    Sentence ids are unreliable in the corpus, so a citance is found by its words, or else is `unplaced`.
    """
    positions = {_letters(sentence.text): at for at, sentence in enumerate(paper.sentences)}
    places: dict[int, tuple[int, int]] = {}
    unplaced, taken = [], set[int]()
    for index in citances:
        citance = topic.citances[index]
        start = positions.get(_letters(citance.sentences[0].text), len(paper.sentences))
        stretch = range(start, min(start + len(citance.sentences), len(paper.sentences)))
        there = " ".join(paper.sentences[at].text for at in stretch)
        if stretch and _letters(there) == _letters(citance.text) and taken.isdisjoint(stretch):
            places[start] = index, len(stretch)
            taken.update(stretch)
        else:
            unplaced.append(index)
    return _paper(paper) | {"places": places, "unplaced": unplaced}


def _letters(text: str) -> str:
    return re.sub("[^A-Za-z]+", "", text)


def _citance(citance: Citance) -> dict[str, Any]:
    begin, end = find_marker(citance.text, citance.marker) or (0, 0)
    end += (
        citance.text.count("(", begin, end) > citance.text.count(")", begin, end)
        and citance.text[end : end + 1] == ")"
    )
    return {
        "citing": citance.citing,
        "parts": [citance.text[:begin], citance.text[begin:end], citance.text[end:]],
        "cited": sorted(citance.cited),
        "facets": citance.facets,
        "wholeWork": citance.whole_work,
    }
