"""Makes each piece need what its pronouns, dropped subjects and demonstratives point at.

A mention that has a stand-in needs nothing. A pronoun needs the mention before it, so the summary keeps
the source's own path to the noun, and a cut cannot put another noun in between.
"""

from collections.abc import Container

from veinsum.core.spelling import fold
from veinsum.summary.learned.context import require_previous
from veinsum.summary.learned.pieces import Pieces
from veinsum.summary.mentions import Mentions, is_pronoun

LIKELY = 0.5
"""Under this confidence, a pronoun may as well point into the sentence before."""
UNSURE = 0.5
"""How often a wrong link leaves a pronoun without its noun, although the sentence before comes along."""
_REACH = 3
"""Sentences. A pronoun whose antecedent is further back cannot be read with that alone."""
_FUNCTION_ROLES = ("mark", "expl", "cop", "aux", "fixed", "case")
_ITS_NOUN, _ITS_MEANING = "the noun of its pronoun", "what it points at"


def tie_references(mentions: Mentions, pieces: Pieces, replaceable: Container[int]) -> None:
    outline, ties = mentions.outline, _Ties(mentions, pieces)
    mention_at = {phrase.head: mention for mention, phrase in enumerate(mentions.phrases) if not phrase.zero}
    for mention, phrase in enumerate(mentions.phrases):
        if mentions.is_noun(mention):
            ties.description(mention)
        elif phrase.zero and mentions.is_pronominal(mention) and mention not in replaceable:
            ties.pronoun(phrase.head, mention)
    for index, token in enumerate(outline.tokens):
        if token.pos not in ("PRON", "DET", "ADJ") or not outline.is_word[index]:
            continue
        if not is_pronoun(token):
            if outline.cues.demonstratives.opening(outline.folded[index]):
                ties.demonstrative(index, mention_at.get(token.head, -1))
        elif (mention := mention_at.get(index, -1)) not in replaceable:
            ties.pronoun(index, mention)


class _Ties:
    def __init__(self, mentions: Mentions, pieces: Pieces) -> None:
        self.mentions, self.pieces, self.outline = mentions, pieces, mentions.outline

    def _require(self, token: int, mention: int, role: str) -> None:
        pieces, head = self.pieces, self.mentions.head(mention)
        if pieces.all[pieces.cores[self.outline.sentence_of[head]]].bar:
            pieces.all[pieces.of_token[token]].doubt = 1
        else:
            pieces.require(pieces.of_token[token], pieces.of_token[head], role)

    def _doubt(self, token: int, chance: float) -> None:
        piece = self.pieces.all[self.pieces.of_token[token]]
        piece.doubt = max(piece.doubt, UNSURE * chance)

    def _require_previous(self, token: int, role: str) -> None:
        require_previous(self.pieces, self.pieces.of_token[token], role)

    def pronoun(self, token: int, mention: int) -> None:
        mentions, sentence_of = self.mentions, self.outline.sentence_of
        if mention not in mentions.previous:
            noun = next(filter(mentions.is_noun, mentions.chain(mention)), -1)
            if noun >= 0 and sentence_of[mentions.head(noun)] == sentence_of[token]:
                self._require(token, noun, _ITS_NOUN)
            elif not self._is_impersonal(token):
                self._doubt(token, 1)
                self._require_previous(token, _ITS_MEANING)
            return
        antecedent = mentions.previous[mention]
        self._require(token, antecedent, _ITS_NOUN)
        if not mentions.phrases[mention].zero:
            self._doubt(token, 1 - mentions.confidence(mention))
        distance = sentence_of[token] - sentence_of[mentions.head(antecedent)]
        settled = distance == 1 or (distance == 0 and mentions.phrases[mention].zero)
        if distance > _REACH or (mentions.confidence(mention) < LIKELY and not settled):
            self._require_previous(token, "what its pronoun may point at")

    def _is_impersonal(self, token: int) -> bool:
        """As in "it seems that...", or a verb that has no subject to drop."""
        word = self.outline.tokens[token]
        if word.pos not in ("PRON", "DET"):
            return word.head >= 0 or word.features.get("Gender", "Neut") == "Neut"
        neuter = word.features.get("Gender") == "Neut" and word.role == "nsubj"
        return neuter and bool(self.outline.dependents(word.head, "csubj", "ccomp"))

    def demonstrative(self, token: int, mention: int) -> None:
        """A "this" or "this plan" points back, unless a clause explains it or it means the here and now."""
        outline, word = self.outline, self.outline.tokens[token]
        determines = word.role in ("det", "amod") and word.head >= 0
        head = word.head if determines else token
        if word.features.get("PronType") in ("Art", "Rel") or word.role in _FUNCTION_ROLES:
            return
        if outline.dependents(head, "acl", "ccomp") or outline.dependents(token, "fixed"):
            return
        if word.pos == "ADJ" and not determines:
            return  # "the same as last year" says what it compares with
        if determines and outline.cues.deictics.opening(fold(outline.tokens[head].lemma)):
            return
        sentence = outline.sentence_of[token]
        first, root = outline.words[sentence][0], outline.roots[sentence]
        if determines and mention in self.mentions.previous:
            self._require(token, self.mentions.previous[mention], _ITS_MEANING)
        elif outline.clause_of[token] in (outline.clause_of[first], outline.clause_of[root]):
            self._require_previous(token, _ITS_MEANING)

    def description(self, mention: int) -> None:
        """A bare "the decision" or "the airline" as a sentence's subject needs its first mention."""
        outline, mentions, head = self.outline, self.mentions, self.mentions.head(mention)
        noun, root = outline.tokens[head], outline.roots[outline.sentence_of[head]]
        if noun.pos != "NOUN" or noun.role != "nsubj" or noun.head != root:
            return
        if outline.dependents(head, "det") != outline.children[head]:
            return
        if any(outline.tokens[i].features.get("Definite") == "Ind" for i in (head, *outline.children[head])):
            return
        is_shell = outline.cues.shell_nouns.opening(fold(noun.lemma))
        if mention in mentions.previous:
            first = mentions.chain(mention)[0]
            names_it = mentions.head(first) in mentions.name_at and mentions.confidence(mention) >= LIKELY
            if is_shell or names_it:
                self._require(head, first, _ITS_MEANING)
        elif is_shell and not outline.dependents(noun.head, "ccomp", "csubj"):
            self._require_previous(head, _ITS_MEANING)
