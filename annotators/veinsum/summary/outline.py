"""The look-ups into a document that all parts of the summariser share."""

import re
from bisect import bisect_left
from functools import cached_property
from itertools import accumulate, groupby

from veinsum.core.dependencies import is_finite, subtree_extents
from veinsum.core.document import Document
from veinsum.core.errors import VeinsumError
from veinsum.core.punctuation import MARKS, Enclosures
from veinsum.core.resources import languages
from veinsum.core.spelling import fold
from veinsum.core.structure import BULLETS
from veinsum.summary.cues import load_cues

DASHES = "-–—―"
ENDINGS = ".!?…;\u037e"
PUNCTUATION = ENDINGS + DASHES + ",:·•*" + "".join(sorted(MARKS))
SUBJECTS = ("nsubj", "csubj", "expl")


_FOOTNOTE = re.compile(
    r"\[(?<!\b[^\W\d]\[)\s*(?:\^?\d[\d\s,–-]{0,20}|[a-h]|[Nn]ote \d+)\s*\]|(?<=[.,;”\"])[¹²³⁴-⁹⁰]+"
)
"""Not the index in "v[1]"."""
_BULLET = re.compile(r"(?:[-–*+]|#+|\(?\d{1,2}[.)]|\d+(?:\.\d+)+\.?)\s|\d{1,2}\.(?=[^\W\d])")
_ANY_PARAGRAPHS_BULLET = re.compile(rf"[{BULLETS}]|[^\W\d]\)\s")


def _unspoken(document: Document) -> set[int]:
    text, tokens = document.text, document.tokens
    bullets = (
        _ANY_PARAGRAPHS_BULLET.match(text, p.begin, p.end)
        or (_BULLET.match(text, p.begin, p.end) if p.kind in ("item", "heading") else None)
        for p in document.paragraphs
    )
    begins = [token.begin for token in tokens]
    found: set[int] = set()
    for mark in filter(None, (*_FOOTNOTE.finditer(text), *bullets)):
        start, stop = bisect_left(begins, mark.start()), bisect_left(begins, mark.end())
        is_content = mark.re is _FOOTNOTE and start > 0 and tokens[start - 1].pos == "ADP"
        if start < stop and tokens[stop - 1].end <= mark.end() and not is_content:
            found.update(range(start, stop))
    return found


class Outline:
    def __init__(self, document: Document) -> None:
        if document.tree is None:
            raise VeinsumError("the text has no discourse tree; use a pipeline with 'discourse' in it")
        self.document, self.tree = document, document.tree
        self.tokens = tokens = document.tokens
        self.cues = load_cues(document.language)
        self.children = document.children()
        self.roles = [token.role for token in tokens]
        self.folded = [fold(token.form) for token in tokens]
        self.is_word = [bool(token.form.strip(PUNCTUATION)) or token.pos == "PART" for token in tokens]
        self.unspoken = _unspoken(document)
        """Footnote marks and list bullets, which no summary repeats."""
        for index in self.unspoken:
            self.is_word[index] = False
        self.sentence_of = document.owners(document.sentences)
        self.clause_of = document.owners(document.clauses)
        self.paragraph_of = document.paragraphs_of(document.sentences)
        """By sentence, as are `kinds`, `words`, `lines` and `roots`."""
        self.kinds = [
            document.paragraphs[p].kind if document.paragraphs else "text" for p in self.paragraph_of
        ]
        self.words = [[i for i in sentence.indices if self.is_word[i]] for sentence in document.sentences]
        self.lines = [self.line(sentence.start, sentence.stop) for sentence in document.sentences]
        self.roots = [
            next((i for i in sentence.indices if tokens[i].head < 0), sentence.start)
            for sentence in document.sentences
        ]
        self.paragraph_sentences = [
            list(group) for _, group in groupby(range(len(self.words)), self.paragraph_of.__getitem__)
        ]
        self.enclosures = Enclosures(document)

    def line(self, start: int, stop: int) -> str:
        """Some tokens in the form that cue phrases are sought in, from their first word."""
        while start < stop and not self.is_word[start]:
            start += 1
        return " ".join(self.folded[start:stop])

    def dependents(self, token: int, *roles: str) -> list[int]:
        return [child for child in self.children[token] if self.roles[child] in roles]

    def verb_group(self, token: int) -> list[int]:
        """A predicate with its auxiliaries and copula."""
        return [token, *self.dependents(token, "aux", "cop")]

    def is_finite(self, token: int) -> bool:
        return any(is_finite(self.tokens[verb]) for verb in self.verb_group(token))

    def is_imperative(self, token: int) -> bool:
        return any(self.tokens[verb].features.get("Mood") == "Imp" for verb in self.verb_group(token))

    def is_question(self, sentence: int) -> bool:
        ending = self.ending(sentence)
        return "?" in ending or languages()[self.document.language].question_mark in ending

    def is_statement(self, sentence: int) -> bool:
        """Whether a sentence has a predicate of its own, unlike a byline or a label."""
        root = self.roots[sentence]
        if self.tokens[root].pos in ("VERB", "AUX") or self.dependents(root, "cop", "aux", *SUBJECTS):
            return True
        return any(self.is_finite(word) for word in self.words[sentence])

    def ending(self, sentence: int) -> str:
        """The punctuation after a sentence's last word, without quotation marks or brackets."""
        span, words = self.document.sentences[sentence], self.words[sentence]
        after = range(words[-1] + 1 if words else span.start, span.stop)
        return "".join(
            self.tokens[i].form for i in after if self.tokens[i].form not in MARKS and i not in self.unspoken
        )

    def opens_paragraph(self, sentence: int) -> bool:
        return sentence == 0 or self.paragraph_of[sentence - 1] != self.paragraph_of[sentence]

    @cached_property
    def word_counts(self) -> list[int]:
        """1 for each token that begins a word as people count them: between spaces."""
        ends = [-1, *(token.end for token in self.tokens)]
        return [int(token.begin > end) for token, end in zip(self.tokens, ends, strict=False)]

    @cached_property
    def extents(self) -> list[tuple[int, int, bool]]:
        """For each token, the first and last word of its subtree, and whether no other word lies between."""
        first, last, sizes = subtree_extents([token.head for token in self.tokens], self.is_word)
        before = [0, *accumulate(self.is_word)]
        return [
            (a, b, size > 0 and before[b + 1] - before[a] == size)
            for a, b, size in zip(first, last, sizes, strict=True)
        ]
