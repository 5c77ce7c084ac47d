"""The look-ups into a document that all parts of the summariser share."""

from functools import cached_property
from itertools import accumulate, groupby

from veinsum.core.document import Document
from veinsum.core.spelling import fold
from veinsum.summary.cues import load_cues
from veinsum.summary.enclosures import MARKS, Enclosures

DASHES = "-–—―"
ENDINGS = ".!?…;\u037e"
PUNCTUATION = ENDINGS + DASHES + ",:·•*" + "".join(sorted(MARKS))
SUBJECTS = ("nsubj", "csubj", "expl")


class Outline:
    def __init__(self, document: Document) -> None:
        self.document = document
        self.tokens = tokens = document.tokens
        self.cues = load_cues(document.language)
        self.children = document.children()
        self.roles = [token.role for token in tokens]
        self.folded = [fold(token.form) for token in tokens]
        self.is_word = [bool(token.form.strip(PUNCTUATION)) or token.pos == "PART" for token in tokens]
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
        sentences = document.sentences
        self.enclosures = Enclosures(
            document, [range(sentences[p[0]].start, sentences[p[-1]].stop) for p in self.paragraph_sentences]
        )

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
        features = [self.tokens[verb].features for verb in self.verb_group(token)]
        return any(each.get("VerbForm") == "Fin" or "Mood" in each for each in features)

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
        return "".join(self.tokens[i].form for i in after if self.tokens[i].form not in MARKS)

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
        count = len(self.tokens)
        first = [index if word else count for index, word in enumerate(self.is_word)]
        last = [index if word else -1 for index, word in enumerate(self.is_word)]
        sizes = [int(word) for word in self.is_word]
        order = [index for index, token in enumerate(self.tokens) if token.head < 0]
        for index in order:
            order += self.children[index]
        for index in reversed(order):
            if (head := self.tokens[index].head) >= 0:
                first[head], last[head] = min(first[head], first[index]), max(last[head], last[index])
                sizes[head] += sizes[index]
        before = [0, *accumulate(self.is_word)]
        return [
            (a, b, size > 0 and before[b + 1] - before[a] == size)
            for a, b, size in zip(first, last, sizes, strict=True)
        ]

    @cached_property
    def chain_of(self) -> dict[int, int]:
        """By noun phrase."""
        return {m: number for number, chain in enumerate(self.document.chains) for m in chain.mentions}
