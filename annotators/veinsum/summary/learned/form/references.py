"""Ties each sentence to what its pronouns, dropped subjects, demonstratives and bare nouns point at.

A pronoun is tied to the mention before it, so that a summary can keep the source's own path to the noun.
"""

from collections.abc import Container

from veinsum.summary.learned.form.pieces import Pieces, Role
from veinsum.summary.mentions import Mentions, is_pronoun

_FUNCTION_ROLES = ("mark", "expl", "cop", "aux", "fixed", "case")


def tie_references(mentions: Mentions, pieces: Pieces, replaceable: Container[int]) -> None:
    """A mention that has a stand-in needs nothing."""
    outline, references = mentions.outline, _References(mentions, pieces)
    mention_at = {phrase.head: mention for mention, phrase in enumerate(mentions.phrases) if not phrase.zero}
    for mention, phrase in enumerate(mentions.phrases):
        if mentions.is_noun(mention):
            references.description(mention)
        elif phrase.zero and mentions.is_pronominal(mention) and mention not in replaceable:
            references.pronoun(phrase.head, mention)
    for index, token in enumerate(outline.tokens):
        if token.pos not in ("PRON", "DET", "ADJ") or not outline.is_word[index]:
            continue
        if not is_pronoun(token):
            if outline.cues.demonstratives.opening(outline.folded[index]):
                references.demonstrative(index, mention_at.get(token.head, -1))
        elif (mention := mention_at.get(index, -1)) not in replaceable:
            references.pronoun(index, mention)


class _References:
    def __init__(self, mentions: Mentions, pieces: Pieces) -> None:
        self.mentions, self.pieces, self.outline = mentions, pieces, mentions.outline

    def _tie(self, token: int, mention: int, role: Role) -> None:
        """Within a sentence the tie is a need, since a cut must not take a pronoun's noun."""
        pieces, head, sentence_of = self.pieces, self.mentions.head(mention), self.outline.sentence_of
        if sentence_of[head] == sentence_of[token]:
            pieces.require(pieces.of_token[token], pieces.of_token[head], role)
        else:
            pieces.tie(sentence_of[token], sentence_of[head], role)

    def _tie_to_previous(self, token: int, role: Role) -> None:
        sentence = self.outline.sentence_of[token]
        self.pieces.tie(sentence, sentence - 1, role)

    def pronoun(self, token: int, mention: int) -> None:
        mentions, sentence_of = self.mentions, self.outline.sentence_of
        if mention in mentions.previous:
            self._tie(token, mentions.previous[mention], Role.NOUN)
            if people := mentions.people_before(mention):  # leaving out either reading would assert the other
                for head in map(mentions.head, (mentions.previous[mention], *people)):
                    self.pieces.require(self.pieces.of_token[token], self.pieces.of_token[head], Role.NOUN)
            return
        noun = next(filter(mentions.is_noun, mentions.chain(mention)), -1)
        if noun >= 0 and sentence_of[mentions.head(noun)] == sentence_of[token]:
            self._tie(token, noun, Role.NOUN)
        elif not self._is_impersonal(token):
            self._tie_to_previous(token, Role.REFERENT)

    def _is_impersonal(self, token: int) -> bool:
        """As in "it seems that...", or a verb that has no subject to drop."""
        word = self.outline.tokens[token]
        if word.pos not in ("PRON", "DET"):
            return word.head >= 0 or word.features.get("Gender", "Neut") == "Neut"
        neuter = word.features.get("Gender") == "Neut" and word.role == "nsubj"
        return neuter and bool(self.outline.dependents(word.head, "csubj", "ccomp"))

    def demonstrative(self, token: int, mention: int) -> None:
        """A "this" or "this plan" points back, unless a clause explains it."""
        outline, word = self.outline, self.outline.tokens[token]
        determines = word.role in ("det", "amod") and word.head >= 0
        head = word.head if determines else token
        if word.features.get("PronType") in ("Art", "Rel") or word.role in _FUNCTION_ROLES:
            return
        if outline.dependents(head, "acl", "ccomp") or outline.dependents(token, "fixed"):
            return
        if word.pos == "ADJ" and not determines:
            return  # "the same as last year" says what it compares with
        sentence = outline.sentence_of[token]
        first, root = outline.words[sentence][0], outline.roots[sentence]
        if determines and mention in self.mentions.previous:
            self._tie(token, self.mentions.previous[mention], Role.REFERENT)
        elif outline.clause_of[token] in (outline.clause_of[first], outline.clause_of[root]):
            self._tie_to_previous(token, Role.REFERENT)

    def description(self, mention: int) -> None:
        """A bare "the decision" or "the airline", as subject or object, may need its first mention."""
        outline, mentions, head = self.outline, self.mentions, self.mentions.head(mention)
        noun = outline.tokens[head]
        if (
            mention not in mentions.previous
            or noun.pos != "NOUN"
            or outline.roles[head] not in ("nsubj", "obj")
        ):
            return
        is_main = noun.head == outline.roots[outline.sentence_of[head]]
        if is_main and outline.dependents(head, "det") == outline.children[head]:
            self._tie(head, mentions.chain(mention)[0], Role.FIRST_MENTION)
