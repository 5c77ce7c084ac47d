"""The chains of a document, as the summariser asks about them. A mention is a noun phrase's index."""

from veinsum.core.document import Token
from veinsum.summary.outline import Outline


def is_pronoun(token: Token) -> bool:
    """Whether a word is a third-person pronoun or possessive that can point outside its clause."""
    features = token.features
    if token.pos not in ("PRON", "DET") or "Reflex" in features or token.role == "expl":
        return False
    person = features.get("Person", "3" if "Poss" in features else "")
    return person == "3" and features.get("PronType") == "Prs"


class Mentions:
    def __init__(self, outline: Outline) -> None:
        document = outline.document
        self.outline, self.phrases, self.chains = outline, document.noun_phrases, document.chains
        self.chain_of = {m: number for number, chain in enumerate(self.chains) for m in chain.mentions}
        self.previous = {b: a for c in self.chains for a, b in zip(c.mentions, c.mentions[1:], strict=False)}
        self.name_at = {token: name for name in document.names for token in name.indices}
        self._confidences = {link.anaphor: link.confidence for link in document.links}

    def confidence(self, mention: int) -> float:
        """Chains that came without links, as gold ones do, are trusted."""
        return self._confidences.get(mention, 1.0)

    def head(self, mention: int) -> int:
        return self.phrases[mention].head

    def chain(self, mention: int) -> list[int]:
        return self.chains[self.chain_of[mention]].mentions if mention in self.chain_of else []

    def is_noun(self, mention: int) -> bool:
        phrase = self.phrases[mention]
        return not phrase.zero and self.outline.tokens[phrase.head].pos not in ("PRON", "DET")

    def is_pronominal(self, mention: int) -> bool:
        """A third-person pronoun, spoken or dropped."""
        phrase, tokens = self.phrases[mention], self.outline.tokens
        if not phrase.zero:
            return is_pronoun(tokens[phrase.head])
        verbs = self.outline.verb_group(phrase.head)
        return all(tokens[verb].features.get("Person", "3") == "3" for verb in verbs)
