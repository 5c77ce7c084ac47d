"""What other tools' coreference leaves unsaid: the name, gender and number of an entity."""

from veinsum.core.document import Chain, Document, NounPhrase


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
