"""Bars what is not prose: headings, bylines, teasers, footnote marks and figure pointers."""

import re

from veinsum.summary.learned.pieces import BRACKET, Pieces
from veinsum.summary.outline import ENDINGS, Outline

PROSE = ("text", "item")
_NOT_PROSE = {
    "heading": "it is a heading",
    "quote": "it is quoted email",
    "reference": "it is a reference",
    "foreign": "it is in another language",
}
_CITATION = re.compile(r"[\d\W]*$|.*[^\W\d]\S* (, )?(1[89]|20)\d\d[a-z]?( [:,] .{,12})? \)$")
_ADDRESS = re.compile(r"https?://|www\.|\w@\w")
_LONGEST_HEADLINE = 20
_LONGEST_TEASER = 25


def bar_debris(outline: Outline, pieces: Pieces) -> None:
    for sentence, core in enumerate(pieces.cores):
        if reason := _fault(outline, sentence):
            pieces.bar(core, reason)
    for number, piece in enumerate(pieces.all):
        if piece.kind == BRACKET and _is_pointer(outline, piece.tokens):
            piece.bar = "it is a footnote mark or a pointer"
            for outer in piece.needs:
                pieces.all[outer].needs.pop(number, None)


def headline(outline: Outline) -> int:
    """The sentence that is the text's own title, or -1. A bare "Introduction" is none, but a name is."""
    words, paragraphs = outline.words[0], outline.paragraph_sentences
    if outline.kinds[0] != "heading" or len(paragraphs[0]) > 1 or len(paragraphs) == 1:
        return -1
    telling = len(words) >= 3 or any(outline.tokens[word].pos == "PROPN" for word in words)
    return 0 if telling and len(words) <= _LONGEST_HEADLINE else -1


def _fault(outline: Outline, sentence: int) -> str:
    kind, words, line = outline.kinds[sentence], outline.words[sentence], outline.lines[sentence]
    if kind not in PROSE:
        return _NOT_PROSE.get(kind, f"it is {kind}, not prose")
    if sum(outline.tokens[word].form[0].isalpha() for word in words) <= len(words) / 2:
        return "it is not prose"
    if not outline.is_statement(sentence):
        return "it is not a sentence"
    finished = outline.ending(sentence) or outline.tokens[words[-1]].form[-1] in ENDINGS
    if len(words) < _LONGEST_TEASER:
        if outline.cues.signposts.opening(line) and _is_set_apart(outline, sentence):
            return "it is a teaser or a signpost"
        if outline.cues.credits.occur_in(line):
            return "it is a credit"
        if not finished and (_ADDRESS.search(line) or not outline.is_finite(outline.roots[sentence])):
            return "it is a byline or a label"
    if all(_in_brackets(outline, word) for word in (words[0], words[-1], outline.roots[sentence])):
        return "it is in brackets"
    return ""


def _is_set_apart(outline: Outline, sentence: int) -> bool:
    """A sentence such as "Copyright law changed" begins like a notice, but the cue is its subject."""
    first = outline.words[sentence][0]
    phrase = outline.tokens[first].head if outline.roles[first] == "compound" else first
    return outline.cues.signposts.opening(outline.lines[sentence]) > 1 or outline.roles[phrase] != "nsubj"


def _in_brackets(outline: Outline, token: int) -> bool:
    return any(not outline.enclosures.all[number].is_quotation for number in outline.enclosures.around[token])


def _is_pointer(outline: Outline, tokens: list[int]) -> bool:
    line = outline.line(tokens[0], tokens[-1] + 1)
    if outline.tokens[tokens[0]].form == "[" or outline.cues.pointers.opening(line) or _ADDRESS.search(line):
        return True
    is_year = len(tokens) == 3 and len(outline.tokens[tokens[1]].form) == 4
    return len(tokens) < 40 and not is_year and _CITATION.match(line) is not None
