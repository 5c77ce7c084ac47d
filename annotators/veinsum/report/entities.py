"""Who or what each mention means, as the report shows it."""

from collections.abc import Mapping, Sequence
from typing import Any

from veinsum.core.document import Document, Link, NounPhrase

_SPELLED_OUT = {
    "PER": "person",
    "LOC": "place",
    "ORG": "organisation",
    "Masc": "masculine",
    "Fem": "feminine",
    "Neut": "neuter",
    "Sing": "singular",
    "Plur": "plural",
}
_SURE = 0.8
"""Under this confidence a pronoun only probably means its entity."""


def export_entity(
    document: Document, number: int, clause_of: Sequence[int], links: Mapping[int, Link]
) -> dict[str, Any]:
    chain = document.chains[number]

    def mention(index: int) -> dict[str, Any]:
        phrase, link = document.noun_phrases[index], links.get(index)
        place = {"span": document.offsets(phrase), "clause": clause_of[phrase.head], "zero": phrase.zero}
        return place | ({"confidence": link.confidence, "rules": link.rules} if link else {})

    return {
        "chain": number,
        "name": chain.name or document.covered(document.noun_phrases[chain.mentions[0]]),
        "facts": [_SPELLED_OUT.get(f, f) for f in (chain.category, chain.gender, chain.number) if f],
        "mentions": [mention(each) for each in chain.mentions],
    }


def pronoun_referents(document: Document) -> list[tuple[int, int, str]]:
    """The offsets of each pronoun whose entity has a name, and whom it means."""
    confidences = {link.anaphor: link.confidence for link in document.links}

    def is_pronoun(phrase: NounPhrase) -> bool:
        return len(phrase.indices) == 1 and document.tokens[phrase.head].pos in ("PRON", "DET")

    found = []
    for chain in document.chains:
        phrases = {index: document.noun_phrases[index] for index in chain.mentions}
        if not chain.name or all(is_pronoun(each) or each.zero for each in phrases.values()):
            continue
        for index, phrase in phrases.items():
            if is_pronoun(phrase):
                means = "means" if confidences.get(index, 1) >= _SURE else "probably means"
                found.append(
                    (*document.offsets(phrase), f"“{document.covered(phrase)}” {means} {chain.name}")
                )
    return sorted(found)
