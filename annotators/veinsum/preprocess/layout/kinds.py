"""The kind of each paragraph. In doubt it is text, since a summary can take nothing from the other kinds."""

import re
from collections.abc import Sequence
from itertools import groupby, pairwise

from veinsum.core.document import Paragraph
from veinsum.core.punctuation import ends_with_pause, is_closed, starts_item
from veinsum.core.spelling import ADDRESS
from veinsum.core.structure import PROSE
from veinsum.preprocess.layout.cues import cue, cue_words, folded, heading_names

TITLE_WORDS = 13
HEADING_WORDS = 8
CAPITALISED_WORDS = 18
LONGEST_LIST = 10
"""Of whole sentences without bullets."""
LONGEST_CUED = 400
"""Characters of a caption or a reference. Of a longer paragraph only the ends are looked at."""

_NUMBERED = re.compile(r"(?:\d{1,2}(?:\.\d{1,2})*\.?|[IVX]{1,5}\.|[A-Z]\.|§ ?\d+) (?=\w)")
_SINGLE_NUMBER = re.compile(r"(?:\d{1,2}|[IVX]{1,5}|[A-Z])\. ")
_QUESTION = re.compile(r"[^\W\d_][^\s.!?:]*(?: [^\s.!?:]+){2,15}\?")
_GOES_ON = re.compile(r"[;,](?: \w{1,5})?$")
_INNER_STOP = re.compile(r"[^\W\d]{4}[.!?] +\w")
_DATELINE = re.compile(
    r"(?:[^\W\d]+,? ){0,3}\d{1,2}(?:\w\w|\.)?,? (?:[^\W\d]+\.?,? )?(?:19|20)\d\d(?: \w{1,2}\.)?"
)
_PUBLICATION = re.compile(r"\b(?:1[5-9]|20)\d\d[a-z]?\b|https?://|www\.|\bISBN\b|\bdoi\b")
_CITED = re.compile(r"\[\d{1,3}\] |[^\W\d][\w'’-]+, (?:\w\. ?-?){1,3}.{0,200}\((?:19|20)\d\d[a-z]?\)[.:,]")


def assign_kinds(contents: Sequence[str], paragraphs: Sequence[Paragraph]) -> list[str]:
    """Every paragraph's kind: the one it has, or else the one that its words and neighbours show."""
    kinds = [each.kind or _own_kind(content) for each, content in zip(paragraphs, contents, strict=True)]
    is_open = [not paragraph.kind for paragraph in paragraphs]
    _find_unmarked_items(contents, kinds, is_open)
    _find_headings(contents, kinds, is_open)
    _find_questions(contents, kinds, is_open)
    _find_references(contents, kinds)
    _find_announced_items(contents, kinds, is_open)
    if not set(PROSE) & set(kinds):
        return ["text"] * len(kinds)
    return kinds


def _own_kind(content: str) -> str:
    if len(content) <= LONGEST_CUED:
        if _is_caption(content):
            return "caption"
        if _CITED.match(content) and _is_reference(content):
            return "reference"
    # A hyphen also opens a turn of dialogue, and is then often repeated before the speaker's name.
    is_dialogue = content.startswith("- ") and (content.endswith(("?", "!")) or " - " in content)
    return "item" if starts_item(content) and not is_dialogue else "text"


def _is_caption(content: str) -> bool:
    """A figure's or table's caption, or a credit, byline or date that stands alone."""
    words, start = content.split(), folded(content[:40])
    if label := cue(r"<captions> ?\d{1,3}(?:\.\d{1,2})*[a-z]?(?:([.:]| [-–—|])(?: |$)| |$)").match(start):
        rest = words[len(label[0].split()) :]
        return bool(label[1]) or not rest or (rest[0][0].isupper() and not is_closed(content))
    if len(words) <= 15 and cue(r"\(?(?:©|<credits>(?:(?<=[.:])| (?=\W|\d)|(?<= by) ))").match(start):
        return not is_closed(content) or len(words) <= 6
    if (by := cue(r"<bylines>:? ").match(start)) and not is_closed(content):
        names = words[len(by[0].split()) :]
        return 2 <= len(names) <= 8 and sum(not name[0].isupper() for name in names) <= len(names) // 4
    return _DATELINE.fullmatch(content) is not None and not _has_sentence_word(content)


def _find_unmarked_items(contents: Sequence[str], kinds: list[str], is_open: list[bool]) -> None:
    """A list that has lost its bullets: pieces of a sentence, after a paragraph that leads into them."""
    start = 0
    while start < len(contents):
        introduction, stop = contents[start], start + 1
        announced = introduction.endswith(":")
        leads_on = introduction[-1:].isalpha() and introduction[0].isupper() and introduction.count(" ") > 3
        while (announced or leads_on) and stop < len(contents) and is_open[stop] and kinds[stop] == "text":
            content = contents[stop]
            goes_on = _GOES_ON.search(content) or _GOES_ON.search(contents[stop - 1])
            if not (content[:1].islower() or goes_on) or content.endswith(":"):
                break
            stop += 1
        if stop > start + 2 and kinds[start] in PROSE:
            kinds[start + 1 : stop] = ["item"] * (stop - start - 1)
            is_open[start:stop] = [False] * (stop - start)
        start = stop


def _find_headings(contents: Sequence[str], kinds: list[str], is_open: Sequence[bool]) -> None:
    """Short unpunctuated lines are headings above body text, and items where they run on as a list."""
    long = [
        content
        for content, kind in zip(contents, kinds, strict=True)
        if kind == "text" and len(content) > 100
    ]
    if sum(not (is_closed(content) or ends_with_pause(content)) for content in long) > len(long) / 2:
        return  # This writer does without full stops, so their absence shows nothing.
    has_sections = kinds.count("heading") > 1
    shown = [number for number, kind in enumerate(kinds) if kind != "caption"]

    def is_candidate(number: int) -> bool:
        if not is_open[number] or kinds[number] not in PROSE:
            return False
        is_title = number in shown[:2] and (number == shown[0] or not is_closed(contents[shown[0]]))
        return _is_labelled(contents[number]) or (
            not has_sections and looks_like_heading(contents[number], is_title)
        )

    groups = [(short, list(group)) for short, group in groupby(shown, is_candidate)]
    for position, (short, run) in enumerate(groups[:-1]):
        if not short:
            continue
        introduced = position > 0 and contents[groups[position - 1][1][-1]].endswith(":")
        numbered = sum(kinds[number] == "item" for number in run)
        following = groups[position + 1][1][0]
        in_list = numbered > 1 or (numbered > 0 and _SINGLE_NUMBER.match(contents[following]) is not None)
        is_list = introduced or in_list or len(run) > (3 if position else 6)
        for number in run:
            kinds[number] = "heading" if not is_list or _is_labelled(contents[number]) else "item"
        if not (introduced or numbered):
            kinds[run[0]] = "heading"  # The first line of a list that nothing introduces names it.


def _find_questions(contents: Sequence[str], kinds: list[str], is_open: Sequence[bool]) -> None:
    """In a text with a title, several short questions that are each answered at length are headings."""
    questions = [
        number
        for number, (content, answer) in enumerate(pairwise(contents))
        if is_open[number] and kinds[number] == kinds[number + 1] == "text" and len(answer) > 150
        if _QUESTION.fullmatch(content)
    ]
    if len(questions) > 1 and kinds[0] == "heading":
        for number in questions:
            kinds[number] = "heading"


def _find_announced_items(contents: Sequence[str], kinds: list[str], is_open: Sequence[bool]) -> None:
    """A few short paragraphs between a colon and the next heading or colon are a list."""
    ends = [n for n, kind in enumerate(kinds) if kind != "text" or contents[n].endswith(":")]
    for start, stop in pairwise(ends):
        run = range(start + 1, stop)
        announces = kinds[start] == "text" and contents[start].count(" ") > 2
        if announces and 1 < len(run) <= LONGEST_LIST and kinds[stop] in ("text", "heading"):
            sizes = [len(contents[number]) for number in run]
            is_listed = all(is_open[number] and contents[number][:1].isalnum() for number in run)
            if is_listed and sizes[0] < 300 and max(sizes) < 600:
                kinds[start + 1 : stop] = ["item"] * len(run)


def _is_labelled(content: str) -> bool:
    """`References:` or `Chapter IV. The Storm`."""
    if len(content) > (160 if content.isupper() else 80) or content[:1].islower():
        return False
    title = ".*" if content.isupper() else ".*[^.,;:]"
    label = cue(rf"(?:<sections> |§ ?)(?:\d{{1,4}}[a-z]?|[ivxlc]{{1,6}})(?:\.?$|(?:[.:]| [-–—]) {title}$)")
    return (
        heading_names(content, "references", "abstract", "thanks") or label.match(folded(content)) is not None
    )


def looks_like_heading(content: str, is_title: bool = False) -> bool:
    if content.isupper() and _NUMBERED.match(content):
        content = content.rstrip(".:")
    if len(content) > 200 or is_closed(content) or ends_with_pause(content) or ADDRESS.search(content):
        return False
    numbered = _NUMBERED.match(content)
    words = content[numbered.end() if numbered else 0 :].split()
    letters = [letter for letter in content if letter.isalpha()]
    if not letters or letters[0].islower() or _INNER_STOP.search(content):
        return False
    if not (content[0].isalnum() or numbered or (is_title and content[0] in "\"'“„«‘")):
        return False
    if is_title and len(words) <= HEADING_WORDS:
        return True
    capitalised = sum(word[0].isupper() for word in words)
    if content.isupper() or (capitalised > 2 and all(not word.islower() for word in words if len(word) > 3)):
        return len(words) <= CAPITALISED_WORDS
    longest = TITLE_WORDS if is_title or numbered else HEADING_WORDS
    return len(words) <= longest and not _has_sentence_word(content)


def _has_sentence_word(content: str) -> bool:
    """Pronouns, auxiliaries and the like are rare in headings. Capitalised, they count only at the start."""
    words = re.findall(r"\w+(?:-\w+)*", content)
    plain = [word for number, word in enumerate(words) if word.islower() or not number]
    return (words[:1] == ["I"] and len(words) > 1) or not cue_words("sentence_words").isdisjoint(
        map(folded, plain)
    )


def _find_references(contents: Sequence[str], kinds: list[str]) -> None:
    in_list = False
    for number, content in enumerate(contents):
        if kinds[number] == "heading":
            in_list = heading_names(content, "references")
        elif in_list and kinds[number] in PROSE and _is_reference(content):
            kinds[number] = "reference"


def _is_reference(content: str) -> bool:
    """A date or an address, among far more punctuation than prose has."""
    marks = sum(map(content.count, ".,:()/"))
    return (
        len(content) <= LONGEST_CUED
        and bool(_PUBLICATION.search(content))
        and marks >= len(content.split()) / 5
    )
