"""Finds what a focused summary is about: a clause, or an entity as a person would type it."""

import re
from dataclasses import dataclass, field

from veinsum.core.document import Document
from veinsum.core.errors import VeinsumError
from veinsum.core.resources import word_list
from veinsum.core.spelling import clean_word, fold
from veinsum.summary.options import SummaryOptions
from veinsum.summary.outline import Outline

_ENDING = 3
"""Letters by which two forms of a word may differ at their end."""
_LEAST_CHANCE, _LEAST_SHARE = 0.004, 0.04
"""The chance to answer a question that a sentence needs, and the share of the best sentence's chance."""


@dataclass
class Focus:
    kind: str = "general"
    subject: str = ""
    tokens: list[int] = field(default_factory=list)
    """Where the entity, the clause or an answer stands."""
    sentences: dict[int, float] = field(default_factory=dict)
    """The chance of some sentences to answer the query, or else how well they match the title."""

    @property
    def best_sentence(self) -> int:
        return max(self.sentences, key=self.sentences.__getitem__)

    def likely_sentences(self) -> list[int]:
        best = max(self.sentences.values())
        least = min(best, max(_LEAST_CHANCE, _LEAST_SHARE * best))
        return [sentence for sentence, chance in self.sentences.items() if chance >= least]


def find_focus(outline: Outline, options: SummaryOptions) -> Focus:
    document = outline.document
    if options.entity is not None:
        return Focus("entity", options.entity, entity_mentions(outline, options.entity))
    if options.chain is not None:
        mentions = chain_mentions(document, options.chain)
        return Focus("entity", document.chains[options.chain].name, mentions)
    if options.clause is not None:
        clause = document.clauses[clause_index(document, options.clause)]
        if not (words := [token for token in clause.indices if outline.is_word[token]]):
            raise VeinsumError(f"clause {options.clause} has no words; choose another")
        return Focus("clause", str(options.clause), words)
    return Focus() if options.query is None else Focus("query", options.query)


def main_entities(document: Document, limit: int) -> list[int]:
    """The chains that a reader would call the text's entities, the most mentioned first, names ahead."""
    named = {index for name in document.names for index in name.indices}

    def weight(number: int) -> float:
        heads = [document.noun_phrases[mention].head for mention in document.chains[number].mentions]
        if any(head in named for head in heads):
            return 2 * len(heads)
        return len(heads) * any(
            document.tokens[head].pos not in ("PRON", "DET", "VERB", "AUX") for head in heads
        )

    weights = {number: weight(number) for number, chain in enumerate(document.chains) if chain.name}
    by_name: dict[str, int] = {}
    for number in sorted(filter(weights.get, weights), key=lambda number: -weights[number]):
        by_name.setdefault(document.chains[number].name.casefold(), number)
    return list(by_name.values())[:limit]


def _typed_words(outline: Outline, typed: str) -> list[str]:
    words = re.findall(r"\w+", clean_word(re.sub(r"['’]s\b", "", typed)).lower())
    stop_words = word_list(outline.document.language, "stopwords.txt")
    return [fold(word) for word in [word for word in words if word not in stop_words] or words]


def _same_word(typed: str, form: str) -> bool:
    shared = max(3, min(len(typed), len(form)) - 2, max(len(typed), len(form)) - _ENDING)
    return len(typed) >= shared and typed[:shared] == form[:shared]


def _occurrences(outline: Outline, word: str, inflected: bool) -> set[int]:
    """The tokens that are a word by their form or lemma, or if `inflected`, but for their ending."""
    forms = {
        form
        for form in set(outline.folded)
        if word in re.split(r"\W", form) or (inflected and _same_word(word, form))
    }
    return {
        i for i, token in enumerate(outline.tokens) if outline.folded[i] in forms or fold(token.lemma) == word
    }


def entity_mentions(outline: Outline, name: str) -> list[int]:
    """A token of every mention of an entity: where its name stands, and the rest of those chains."""
    document, words = outline.document, _typed_words(outline, name)
    inflects = outline.cues.nouns_inflect or outline.cues.clitics_second
    places = []
    for word in words:
        exact, loose = _occurrences(outline, word, False), _occurrences(outline, word, True)
        lemmas = {outline.tokens[index].lemma for index in exact or loose}
        places.append(
            {
                i
                for i in loose | exact
                if i in exact or (inflects and not exact) or outline.tokens[i].lemma in lemmas
            }
        )
    found = {
        index
        for index in (places[-1] if places else ())
        if all(
            any(index + step in other for step in range(-len(words) - 1, len(words) + 2)) for other in places
        )
    }
    if not found:
        known = dict.fromkeys(" ".join(document.chains[n].name.split()) for n in main_entities(document, 10))
        remedy = f"its main entities are: {', '.join(known)}" if known else "try a query instead"
        raise VeinsumError(f"the text does not mention '{name}'; {remedy}")
    heads = found | {outline.tokens[index].head for index in found if outline.roles[index] == "flat"}
    for chain in document.chains:
        mentions = [document.noun_phrases[mention].head for mention in chain.mentions]
        if heads.intersection(mentions):
            found.update(mentions)
    return sorted(found)


def chain_mentions(document: Document, chain: int) -> list[int]:
    if chain >= len(document.chains):
        raise VeinsumError(f"there is no chain {chain}; the text has {len(document.chains)}, numbered from 0")
    return [document.noun_phrases[mention].head for mention in document.chains[chain].mentions]


def clause_index(document: Document, clause: int) -> int:
    if clause > len(document.clauses):
        raise VeinsumError(f"there is no clause {clause}; choose from 1 to {len(document.clauses)}")
    return clause - 1
