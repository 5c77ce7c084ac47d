"""From the first words of clauses to spans that tile each sentence."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence

from veinsum.clauses.words import mark_family
from veinsum.core.document import Clause, Document, Span, Token
from veinsum.pipeline.markers import is_punctuation

UNSEGMENTED = frozenset(("foreign", "code", "table"))
PAIR_REACH = 60
"""How many tokens away the other dash or quotation mark of a pair is looked for."""


def prose_sentences(document: Document) -> list[Span]:
    """The sentences that may have more than one clause."""
    if not document.paragraphs:
        return document.sentences
    paragraphs = zip(document.sentences, document.paragraphs_of(document.sentences), strict=True)
    return [each for each, paragraph in paragraphs if document.paragraphs[paragraph].kind not in UNSEGMENTED]


def tile(document: Document, first_words: Sequence[int]) -> list[Clause]:
    """Opening marks go with the clause after them, all other punctuation with the one before."""
    tokens = document.tokens
    clauses: list[Clause] = []
    for sentence in document.sentences:
        starts = [sentence.start]
        for start in first_words[
            bisect_right(first_words, sentence.start) : bisect_left(first_words, sentence.stop)
        ]:
            while start - 1 > starts[-1] and _opens(tokens, start - 1, sentence):
                start -= 1
            starts.append(start)
        clauses += map(Clause, starts, [*starts[1:], sentence.stop], strict=True)
    return clauses


def _opens(tokens: Sequence[Token], index: int, sentence: Span) -> bool:
    if not is_punctuation(tokens[index]):
        return False
    family = mark_family(tokens[index].form)
    if family in "(),;:.!?…":
        return family == "("
    held_left = tokens[index - 1].end == tokens[index].begin
    held_right = tokens[index].end == tokens[index + 1].begin
    if held_left != held_right and family != "-":
        return held_right

    def like_it(start: int, stop: int) -> int:
        near = tokens[max(start, sentence.start) : min(stop, sentence.stop)]
        if family == '"':
            return sum(is_punctuation(token) and mark_family(token.form) == family for token in near)
        return sum(token.form == tokens[index].form for token in near)

    # Where spacing says nothing, the first mark of a pair opens.
    return like_it(index - PAIR_REACH, index) % 2 == 0 and like_it(index + 1, index + PAIR_REACH) > 0
