"""Bars what the layout shows to be no prose. Debris that looks like prose is left to the reading model."""

import re

from veinsum.core.structure import PROSE
from veinsum.summary.learned.form.pieces import BRACKET, Pieces
from veinsum.summary.learned.form.sections import Sections
from veinsum.summary.outline import Outline

_NOT_PROSE = {
    "quote": "it is quoted from an earlier email",
    "reference": "it is an entry in a list of references",
    "foreign": "it is in another language",
    "table": "it is part of a table",
    "caption": "it is a caption",
}
_BLANK = re.compile(r"_{4,}|\.{6,}|…{2,}")
_LONGEST_SIGNPOST = 30
_CITATION = re.compile(r".*[^\W\d]\S* (, )?(1[89]|20)\d\d[a-z]?( [:,] .{,12})? \)$")


def bar_debris(outline: Outline, sections: Sections, pieces: Pieces) -> None:
    for sentence, core in enumerate(pieces.cores):
        kind, words = outline.kinds[sentence], outline.words[sentence]
        if kind not in (*PROSE, "heading"):
            pieces.bar(core, _NOT_PROSE.get(kind, f"it is {kind}, not prose"))
        elif not any(outline.tokens[word].form[0].isalpha() for word in words):
            pieces.bar(core, "it has no words")
        elif sections.paragraphs[sentence].part == "back":
            pieces.bar(core, "it stands after the text itself, among thanks and notes")
        elif len(_BLANK.findall(outline.document.covered(outline.document.sentences[sentence]))) > 1:
            pieces.bar(core, "it is a form with blanks to fill in")
        elif len(words) < _LONGEST_SIGNPOST and _is_signpost(outline, sentence):
            pieces.bar(core, "it is a signpost or a credit")
    for number, piece in enumerate(pieces.all):
        if piece.kind == BRACKET and _is_pointer(outline, piece.tokens):
            piece.bar = "it is a footnote mark or a pointer"
            for outer in piece.needs:
                pieces.all[outer].needs.pop(number, None)


def _is_signpost(outline: Outline, sentence: int) -> bool:
    """A cue of one word is none where it is the subject, as in "Copyright law changed"."""
    line, first = outline.lines[sentence], outline.words[sentence][0]
    phrase = outline.tokens[first].head if outline.roles[first] == "compound" else first
    is_subject = outline.roles[phrase] == "nsubj"
    return outline.cues.signposts.opening(line) > is_subject or outline.cues.credits.occur_in(line)


def is_prose(outline: Outline, sentence: int) -> bool:
    """Whether a sentence is a statement in running text, unlike a byline, a label or a row of figures."""
    words = outline.words[sentence]
    lettered = sum(outline.tokens[word].form[0].isalpha() for word in words)
    return outline.kinds[sentence] in PROSE and lettered > len(words) / 2 and outline.is_statement(sentence)


def _is_pointer(outline: Outline, tokens: list[int]) -> bool:
    line = outline.line(tokens[0], tokens[-1] + 1)
    if outline.tokens[tokens[0]].form == "[" or outline.cues.pointers.opening(line):
        return True
    return len(tokens) < 40 and _CITATION.match(line) is not None
