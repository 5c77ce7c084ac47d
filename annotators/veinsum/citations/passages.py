"""What a paper is cited for: its citances, grouped by the passage that they cite."""

import re
from collections import defaultdict

import numpy as np

from veinsum.citations.focus import focus
from veinsum.citations.learned.matching import Index
from veinsum.citations.markers import names_and_numbers
from veinsum.citations.terms import terms, words
from veinsum.core.spelling import fold
from veinsum.core.topic import TITLE_SID, Citance, Passage, Topic

_USE = r"(?i:\b(?:us(?:e|es|ed|ing)|employ\w*|appl(?:y|ied)|r[au]n|utili[sz]\w+|\w+ed with))"
_MARKER_FOLLOWS = r"\d?[ (\[]*$"
_RESOURCE = re.compile(
    r"(?<!\bthe )(?<!\bthis )(?<!\ba )(?:tool(?:kit)?|software|package|library|suite|implementation|corpus"
    r"|(?:pars|tagg|analy[sz]|decod|align|segment|lemmati[sz]|tokeni[sz]|chunk|recogni[sz])er"
    rf"|treebank|data ?set|database|lexicon|benchmark){_MARKER_FOLLOWS}",
    re.IGNORECASE,
)
_USED_NAME = re.compile(rf"{_USE}(?: (?!of |for )\S+){{0,3}} ([A-Z][\w+-]*[a-zA-Z+]){_MARKER_FOLLOWS}")
_USED = re.compile(rf"(?:{_USE}|\b(?:with|from|by|on|for|of|as))(?:\W+\w+){{1,7}}\W*$", re.IGNORECASE)
_DESCRIPTION = re.compile(
    r"\b(?:which|that|whose|contain\w*|consist\w*|includ\w+)\b|^\W*(?:an?|is|has|uses)\b"
)
_READABLE_WORDS = 40


def names_only(citance: Citance) -> bool:
    """Whether the marker follows the name of a tool or corpus that is used, and not described."""
    around = focus(citance)
    before = around.before[-200:]
    name = _USED_NAME.search(before)
    if name and fold(name[1]) in names_and_numbers(citance.marker):
        return False
    used = name or (_RESOURCE.search(before) and _USED.search(before))
    return bool(used) and not around.narrative and not _DESCRIPTION.search(around.after[:40])


def group_citances(topic: Topic) -> list[Passage]:
    """Take the sentence that most papers cite with all its citances, and repeat with those left."""
    citing: dict[int, list[int]] = defaultdict(list)
    whole_work = []
    for index, citance in enumerate(topic.citances):
        in_body = [each for each in citance.cited if topic.paper.sentences[each].sid != TITLE_SID]
        if citance.whole_work or not in_body:
            whole_work.append(index)
            continue
        for sentence in in_body:
            citing[sentence].append(index)

    def support(sentence: int) -> tuple[int, int]:
        ranks = sum(topic.citances[index].cited.index(sentence) for index in citing[sentence])
        return topic.citing_papers(citing[sentence]), -ranks

    passages = [Passage([], whole_work)] if whole_work else []
    while citing:
        centre = max(citing, key=support)
        group = set(citing[centre])
        shared = [i for i in (centre - 1, centre + 1) if 2 * len(group & {*citing.get(i, ())}) > len(group)]
        passages.append(Passage(sorted([centre, *shared]), sorted(group)))
        citing = {key: rest for key, some in citing.items() if (rest := [i for i in some if i not in group])}
    for passage in passages:
        passage.citances = _by_typicality(topic, passage)
    return sorted(passages, key=lambda each: (-topic.citing_papers(each.citances), -len(each.citances)))


def _by_typicality(topic: Topic, passage: Passage) -> list[int]:
    """Closest to the passage and the other citances, but also short and about this paper alone."""
    citances = [topic.citances[index] for index in passage.citances]
    cited = " ".join(topic.paper.sentences[index].text for index in passage.sentences) or topic.paper.title
    texts = [terms(citance.text) for citance in citances]
    closeness = Index(texts, lambda some: np.ones(len(some), np.float32)).cosine([*texts, terms(cited)])
    agreement = (closeness[:-1].sum(axis=0) - closeness.diagonal()) / len(texts) + closeness[-1]
    clutter = [
        max(len(words(each.text)) / _READABLE_WORDS, 1)
        + focus(each).other_works / 3
        + (not each.text[0].isupper())
        + (not each.text.endswith("."))
        for each in citances
    ]
    return [passage.citances[best] for best in np.argsort(-(agreement + 0.1) / clutter, kind="stable")]
