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
_NAME = (
    r"(?P<name>(?:[a-z]+[A-Z0-9]|[A-Z])[\w+-]*)(?: [A-Z][\w+-]*){0,3}"
    r"(?: \(?v(?:ersion |\.)?[\d.]+\)?| [\d.]+)?"
    r"(?: (?:system|program(?:me)?|pipeline|framework|platform|algorithm|method|model|protocol|server))?"
)
_USED_NAME = re.compile(
    rf"(?:{_USE}(?: (?!of |for |in )\S+){{0,3}}?|\b(?:with|via)(?: the)?) {_NAME}{_MARKER_FOLLOWS}"
)
_LAST_NAME = re.compile(rf"\b{_NAME}{_MARKER_FOLLOWS}")
_WAS_USED = re.compile(rf"\W*(?:was|were|is|are|has been|have been) (?:\w+ )?{_USE}")
_POINTER = re.compile(
    r"\b(?:(?:reviewed|surveyed) (?:in|by)"
    r"|for (?:an? |more |further )?(?:\w+ )?(?:review|survey|overview|details)s?,? see)\W*$",
    re.IGNORECASE,
)
_USED = re.compile(rf"(?:{_USE}|\b(?:with|from|by|on|for|of|as))(?:\W+\w+){{1,7}}\W*$", re.IGNORECASE)
_DESCRIPTION = re.compile(
    r"\b(?:which|that|whose|contain\w*|consist\w*|includ\w+)\b|^\W*(?:an?|is|has|uses)\b"
)
_READABLE_WORDS = 40
MIN_SHARED_TERMS = 2
MIN_CONFIDENCE = 0.1


def names_only(citance: Citance) -> bool:
    """Whether the marker follows the name of a tool or corpus that is used, and not described."""
    around = focus(citance)
    before, after = around.before[-200:], around.after[:40]
    was_used = _WAS_USED.match(after) and _LAST_NAME.search(before)
    name = was_used or _USED_NAME.search(before)
    if name and fold(name["name"]) in names_and_numbers(citance.marker):
        return False
    if was_used or _POINTER.search(before):
        return True
    used = name or (_RESOURCE.search(before) and _USED.search(before))
    return bool(used) and not around.narrative and not _DESCRIPTION.search(after)


def firmly_cited(topic: Topic, citance: Citance) -> list[int]:
    """Those of a citance's sentences that bear it out. The ranker always names some."""
    if citance.whole_work or citance.confidence < MIN_CONFIDENCE:
        return []
    return [index for index in citance.cited if shared_terms(topic, citance, index) >= MIN_SHARED_TERMS]


def shared_terms(topic: Topic, citance: Citance, sentence: int) -> int:
    return len(set(terms(citance.text)).intersection(terms(topic.paper.sentences[sentence].text)))


def is_weak(topic: Topic, citance: Citance) -> bool:
    return not _cites_whole(topic, citance) and not _below_title(topic, firmly_cited(topic, citance))


def firm_papers(topic: Topic, passage: Passage) -> int:
    """How many papers cite a passage, leaving out the weak matches."""
    return topic.citing_papers(i for i in passage.citances if not is_weak(topic, topic.citances[i]))


def _below_title(topic: Topic, sentences: list[int]) -> list[int]:
    return [index for index in sentences if topic.paper.sentences[index].sid != TITLE_SID]


def _cites_whole(topic: Topic, citance: Citance) -> bool:
    best = firmly_cited(topic, citance) or citance.cited
    return citance.whole_work or not _below_title(topic, best)


def group_citances(topic: Topic) -> list[Passage]:
    """The passages by how many papers cite them. A weak match joins one last, and never raises its rank."""
    whole_work, weak, firm = [], [], {}
    for index, citance in enumerate(topic.citances):
        if _cites_whole(topic, citance):
            whole_work.append(index)
        elif sentences := _below_title(topic, firmly_cited(topic, citance)):
            firm[index] = sentences
        else:
            weak.append(index)
    passages = _gather(topic, firm) + ([Passage([], whole_work)] if whole_work else [])
    for passage in passages:
        passage.citances = _by_typicality(topic, passage)
    passages.sort(key=lambda each: (-topic.citing_papers(each.citances), -len(each.citances)))
    for index in weak:
        best = _below_title(topic, topic.citances[index].cited)[0]
        home = next((passage for passage in passages if best in passage.sentences), None)
        if home is None:
            passages.append(home := Passage([best], []))
        home.citances.append(index)
    return passages


def _gather(topic: Topic, cited: dict[int, list[int]]) -> list[Passage]:
    """Take the sentence that most papers cite with all its citances, and repeat with those left."""
    citing: dict[int, list[int]] = defaultdict(list)
    for index, sentences in cited.items():
        for sentence in sentences:
            citing[sentence].append(index)

    def support(sentence: int) -> tuple[int, int]:
        ranks = sum(topic.citances[index].cited.index(sentence) for index in citing[sentence])
        return topic.citing_papers(citing[sentence]), -ranks

    passages = []
    while citing:
        centre = max(citing, key=support)
        group = set(citing[centre])
        shared = [i for i in (centre - 1, centre + 1) if 2 * len(group & {*citing.get(i, ())}) > len(group)]
        passages.append(Passage(sorted([centre, *shared]), sorted(group)))
        citing = {key: rest for key, some in citing.items() if (rest := [i for i in some if i not in group])}
    return passages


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
