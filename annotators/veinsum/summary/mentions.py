"""The chains of a document, as the summariser asks about them. A mention is a noun phrase's index."""

from veinsum.core.document import Token
from veinsum.summary.outline import Outline

_DOUBTFUL = 0.65
_GATHERED_SENTENCES, _GATHERED_MENTIONS = 2, 30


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

    def people_before(self, mention: int) -> list[int]:
        """For a linked but doubtful `they`, the names just before it, if it may stand for several of them."""
        outline, sentence = self.outline, self.outline.sentence_of[self.head(mention)]
        if self.chains[self.chain_of[mention]].number != "Plur" or self.confidence(mention) >= _DOUBTFUL:
            return []
        if outline.sentence_of[self.head(self.previous[mention])] == sentence:
            return []
        start = outline.document.sentences[max(sentence - _GATHERED_SENTENCES, 0)].start
        named = {  # the tagger misses some people's names, so an unclassed one counts too
            outline.folded[head]: (each, name)
            for each in range(max(mention - _GATHERED_MENTIONS, 0), mention)
            if (head := self.head(each)) >= start and outline.tokens[head].pos == "PROPN"
            if not (name := self.name_at.get(head)) or name.category == "PER"
        }
        return [each for each, name in named.values() if name] if len(named) > 1 else []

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
