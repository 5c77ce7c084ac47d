"""The words of a parsed text, described in the same terms whatever the language.

Punctuation is left out of the tree, since each treebank attaches it in its own way.
"""

import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate, pairwise

from veinsum.core.dependencies import subtree_extents
from veinsum.core.document import Document, Span, Token
from veinsum.core.resources import word_list
from veinsum.pipeline.markers import is_punctuation

PARTICLES = "clauses/trainingconj.txt"
PADDING = 3
"""Blank words around each sentence, so that a window needs no bounds check."""

_QUOTES = frozenset("\"'`„“”‟‚‘’«»‹›")
_GERUND_ROLES = {"obl": "advcl", "nmod": "acl", "conj": "conj"}
"""A verbal noun does the work of an English gerund."""
_FAMILIES = {"Ps": "(", "Pe": ")", "Pd": "-"}


@lru_cache(maxsize=1 << 10)
def mark_family(form: str) -> str:
    """One sign for all quotation marks, one for all dashes, and so on."""
    if form[:1] in _QUOTES:
        return '"'
    if form.startswith(("..", "…")):
        return "…"
    return _FAMILIES.get(unicodedata.category(form[0]), form[0]) if form else ""


@lru_cache(maxsize=1 << 14)
def _tag(pos: str, morph: str, relation: str) -> tuple[str, str]:
    """The part of speech, with a verb's form, and the relation without its subtype."""
    role = relation.partition(":")[0]
    if pos in ("VERB", "AUX") or (pos == "ADJ" and role in ("acl", "advcl") and "VerbForm=Part" in morph):
        if "VerbForm=Inf" in morph:
            form = "Inf"
        elif "VerbForm=Part" in morph and "Tense=Pres" not in morph:
            form = "Part"
        else:
            form = "Ger" if any(f"VerbForm={name}" in morph for name in ("Part", "Ger", "Conv")) else "Fin"
        return ("AUX" if pos == "AUX" else "VERB") + form, role
    if "VerbForm=Vnoun" in morph and role in _GERUND_ROLES:
        return "VERBGer", _GERUND_ROLES[role]
    asks = any("PronType" in pair and ("Rel" in pair or "Int" in pair) for pair in morph.split("|"))
    return "WH" if asks else pos, role


def _is_glued(tokens: Sequence[Token], index: int) -> bool:
    """Whether a token ends a word, as in `don't` and `eye-tracking`."""
    before = tokens[index - 1]
    if before.end < tokens[index].begin:
        return False
    return before.form.isalpha() or (before.form == "-" and tokens[index - 2].end == before.begin)


class Words:
    """Parallel lists, one entry a word. Heads and edges index these lists, with 0 for none."""

    def __init__(self, document: Document, sentences: Sequence[Span]) -> None:
        self.token = [-1] * PADDING
        self.before = [""] * PADDING
        """The punctuation between a word and the one before it."""
        self.number = [0] * (len(document.tokens) + 1)
        """For each token, its word."""
        self.glued: set[int] = set()
        for sentence in sentences:
            self._add(document.tokens, sentence)
        blank = Token(0, 0, "", "-")
        tokens = [document.tokens[index] if index >= 0 else blank for index in self.token]
        described = [_tag(token.pos, token.morph, token.relation) for token in tokens]
        self.tag = [tag for tag, _ in described]
        self.role = [role for _, role in described]
        self.form = [token.form for token in tokens]
        self.lemma = [token.lemma.lower() for token in tokens]
        self.head = [self.number[token.head] for token in tokens]
        self._find_edges()
        for word in (word for word, role in enumerate(self.role) if role == "acl"):
            # Some treebanks call any participle a clause, even one that stands alone or before its noun.
            if (
                tokens[word].pos == "ADJ"
                and not self.head[word] < word < self.last[word]
                and self.tag[word] != "ADJ"
            ):
                self.tag[word], self.role[word] = "ADJ", "amod"
        self._describe_phrases(word_list(document.language, PARTICLES))
        self._find_verbs()
        self.inner_clause = [0] * len(tokens)
        """The largest clause that a word closes."""
        for word in range(len(tokens) - 1, 0, -1):
            if self.predicate[word]:
                self.inner_clause[self.last[word]] = word

    def _find_verbs(self) -> None:
        """The nearest verb at or after each word, and before it, within its sentence."""
        count = len(self.tag)
        self.next_verb, self.previous_verb = following, previous = [0] * count, [0] * count
        verbs = [word for word, tag in enumerate(self.tag) if tag.startswith(("VERB", "AUX", "-"))]
        for verb, later in pairwise(verbs):
            following[verb + 1 : later + 1] = [later] * (later - verb)
            previous[verb + 1 : later + 1] = [verb] * (later - verb)
        self.pauses = list(accumulate(map(bool, self.before)))
        """How many places up to each word have punctuation."""

    def _add(self, tokens: Sequence[Token], sentence: Span) -> None:
        marks = ""
        for index in sentence.indices:
            if is_punctuation(tokens[index]):
                marks = marks[-2:] + mark_family(tokens[index].form)
            else:
                if index > sentence.start and _is_glued(tokens, index):
                    self.glued.add(len(self.token))
                if marks == "." and tokens[index].form.islower():  # the end of an abbreviation
                    marks = ""
                self.number[index] = len(self.token)
                self.token.append(index)
                self.before.append(marks)
                marks = ""
        self.token += [-1] * PADDING
        self.before += [marks, *[""] * (PADDING - 1)]

    def _find_edges(self) -> None:
        """Each phrase's first and last word, and the largest phrase that a word opens or closes."""
        self.first, self.last, _ = subtree_extents([head or -1 for head in self.head])
        self.opens, self.closes = list(range(len(self.head))), list(range(len(self.head)))
        for word, first in enumerate(self.first):
            self.opens[first] = word
        for word in reversed(range(len(self.head))):
            self.closes[self.last[word]] = word

    def _describe_phrases(self, particles: frozenset[str]) -> None:
        tag, role = self.tag, self.role
        self.predicate = predicate = [each[4:] if each.startswith("VERB") else "" for each in tag]
        """The form of the verb group that a word heads: Fin, Inf, Part or Ger."""
        self.linker = [0] * len(tag)
        """A phrase's subordinator or preposition."""
        self.subject = [0] * len(tag)
        self.object = [0] * len(tag)
        infinitives = []
        for word, head in enumerate(self.head):
            relation = role[word]
            if relation in ("aux", "mark") and self.lemma[word] in particles and head:
                tag[word], role[word], self.linker[head] = "PART", "mark", self.linker[head] or word
                infinitives.append(head)
            elif relation in ("aux", "cop"):
                if head and (tag[word].endswith("Fin") or not predicate[head]):
                    predicate[head] = tag[word].removeprefix("AUX").removeprefix("VERB")
            elif tag[word].startswith("AUX"):
                predicate[word] = predicate[word] or tag[word][3:]
            elif relation in ("mark", "case"):
                self.linker[head] = self.linker[head] or word
            elif relation in ("nsubj", "csubj", "expl"):
                self.subject[head] = word
            elif relation in ("obj", "ccomp", "xcomp"):
                self.object[head] = word
        self.linker[0] = self.subject[0] = self.object[0] = 0
        # Bulgarian, Greek and Romanian put a particle and a finite verb where others have an infinitive.
        for word in infinitives:
            predicate[word] = "Inf"
            tag[word] = "VERBInf" if tag[word].startswith("VERB") else tag[word]
            role[word] = "xcomp" if role[word] == "ccomp" else role[word]
