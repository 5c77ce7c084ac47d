"""What other tools' coreference leaves unsaid: the head of a mention, and the name of an entity."""

from collections.abc import Sequence

from veinsum.core.document import Chain, Document, NounPhrase, Token

_FUNCTION_WORDS = ("PUNCT", "ADP", "DET", "PART")


def span_head(tokens: Sequence[Token], start: int, stop: int) -> int:
    """The first word that attaches outside the span, a content word if any. Without a parse, the last."""
    outward = [i for i in range(start, stop) if tokens[i].relation and not start <= tokens[i].head < stop]
    return min(outward, key=lambda index: tokens[index].pos in _FUNCTION_WORDS, default=stop - 1)


def chain_of(document: Document, mentions: list[int], category: str = "") -> Chain:
    """Named after its longest proper name, or else its first noun."""
    phrases = [document.noun_phrases[index] for index in mentions]

    def fullness(phrase: NounPhrase) -> tuple[int, bool]:
        pos = document.tokens[phrase.head].pos
        return len(phrase.indices) if pos == "PROPN" else 0, pos == "NOUN"

    def first_known(feature: str) -> str:
        values = (document.tokens[phrase.head].features.get(feature, "") for phrase in phrases)
        return next(filter(None, values), "")

    name = " ".join(document.covered(max(phrases, key=fullness)).split())
    return Chain(mentions, name, first_known("Gender"), first_known("Number"), category)
