"""The text layer and the projection layer: referential expressions, and the attributes that rules test."""

from dataclasses import dataclass
from functools import lru_cache

from veinsum.core.document import Span

Features = dict[str, str]
"""A feature structure: each attribute with its values in lower case, separated by spaces."""

ATTRIBUTES = {
    "TYPE": "pronoun (a dropped subject too), name or noun",
    "FORM": "of a pronoun: personal, possessive, reflexive, demonstrative or zero",
    "POS": "the head's UPOS class",
    "TAG": "the head's own tag, such as a Penn or MSD tag",
    "LEMMA": "the head's lemma; of a name, its last word; of a pronoun, its form",
    "PERSON": "1, 2 or 3",
    "NUM": "sing or plur",
    "GEN": "masc, fem or neut",
    "AGR": "the readings allowed: m, f or n, then s or p",
    "SEX": "male, female, or none for what is surely no person",
    "SEM": "person, organization, place, time, animal or thing",
    "DET": "definite, demonstrative, possessive, indefinite, quantified or none",
    "ROLE": "subject, object, oblique, possessor, modifier, predicate, apposition or other",
    "GROUP": "yes for a coordination",
    "TEXT": "all its content words, as one value",
    "WORDS": "its content words",
    "MODIFIERS": "the content words that depend on the head",
    "STEM": "the first letters of the lemma, which its derivatives share",
    "ENDING": "the last letters of a noun, which its compounds share",
    "OWNER": "the lemma of its possessor",
    "NAME": "the words of its name, without titles",
    "FULLNAME": "the same, as one value",
    "GIVEN": "the first word of a person's name of several words",
    "INITIALS": "the initials of a name of several words",
    "ALIAS": "the lemmas of its titles, appositions and predicate nouns",
    "VERB": "the lemma that governs it",
    "SENTENCE": "its sentence's number",
    "PREVIOUS": "the number of the sentence before",
    "SUBJECT_IN": "its sentence's number, if it is a subject",
    "TOPIC_IN": "its sentence's number, if it is the main clause's subject",
    "CLAUSE": "the predicate of its clause",
    "MATRIX": "the predicate of the clause above",
    "SUBJECT_OF": "the predicates whose subject it is",
    "ARGUMENT_OF": "the predicate whose subject or object it is",
    "IDENTITY": "shared by a subject and its predicate noun",
    "AWAITS": "shared by a pronoun in a fronted clause and the subject that follows",
    "VOICE": "narrator, or the number of the direct speech that it is in",
    "SPEAKS": "the direct speech whose speaker it is",
    "SPEAKER": "of a quoted `I`, the name of who is said to speak",
    "QUOTED": "yes in direct speech",
}
BLANK = dict.fromkeys(ATTRIBUTES, "")


@dataclass(slots=True)
class Expression:
    """A referential expression (RE) with the features projected from it."""

    phrase: int
    start: int
    stop: int
    head: int
    governor: int
    """The token that it depends on, or else its head."""
    sentence: int
    paragraph: int
    features: Features
    context: list[str]
    """Cues from the syntax around it, which only the ranker reads."""
    words: list[str]
    """Cues from the words around it, for a ranker that knows the language."""
    name: Span | None = None
    """The proper name in it."""

    def nests_with(self, other: Expression) -> bool:
        return self.start < other.stop and other.start < self.stop


@lru_cache(maxsize=1 << 16)
def values(text: str) -> frozenset[str]:
    return frozenset(text.split())
