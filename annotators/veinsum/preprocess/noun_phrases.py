"""Nested noun phrases with heads (D5.1 3.3.1), and dropped subjects."""

from collections.abc import Iterator
from itertools import groupby

from veinsum.core import cas as uima
from veinsum.core.dependencies import is_finite, nest, top_down
from veinsum.core.document import Document, NounPhrase, Token
from veinsum.core.resources import languages, word_list
from veinsum.pipeline.annotator import Annotator, ExistingPath, parameter
from veinsum.pipeline.tagset import load_tagset

NOMINAL = {"NOUN", "PROPN", "PRON"}
ARGUMENTS = {"nsubj", "obj", "iobj", "obl"}
MODIFIERS = {"det", "amod", "nummod", "compound", "flat", "fixed", "goeswith", "nmod", "appos", "clf"}
INNER = MODIFIERS | {"case", "cc", "conj", "advmod", "obl", "punct"}
"""What a modifier brings along: all but clauses."""
PARTS_OF_WORDS = {"flat", "fixed", "goeswith"}
SUBJECTLESS = {"expl:impers", "expl:pass"}


class NounPhrases(Annotator):
    """Finds nouns with all their modifiers but relative clauses, names, pronouns and dropped subjects.

    Phrases nest, and each has a head. Tokens with tags but no parse get flat chunks.
    """

    reads = (uima.TOKEN, uima.SENTENCE)
    uses = (uima.NAME,)
    writes = (uima.NOUN_PHRASE,)

    tagset: ExistingPath | None = parameter(
        None, "A tagset.xml for tokens without UD tags. By default the language's.", paper="TAGSETFILE"
    )

    def annotate(self, document: Document) -> None:
        document.tokens = load_tagset(document.language, self.tagset).universal(document.tokens)
        document.noun_phrases = find_noun_phrases(document)


def find_noun_phrases(document: Document) -> list[NounPhrase]:
    if not any(token.relation for token in document.tokens):
        return nest(list(_chunks(document)))
    children = document.children()
    phrases = list(_phrases(document, children))
    if languages()[document.language].drops_subjects:
        phrases += _dropped_subjects(document, children)
    return nest(phrases)


def _phrases(document: Document, children: list[list[int]]) -> Iterator[NounPhrase]:
    tokens, name_of = document.tokens, document.owners(document.names)
    extents = [(index, index + 1) for index in range(len(tokens))]

    def grow(head: int, roles: set[str]) -> tuple[int, int]:
        """The head with the unbroken run of its dependents in these roles, and punctuation between them."""
        start, stop = left, right = head, head + 1
        for child in children[head]:
            if extents[child][0] == right and (tokens[child].role in roles or tokens[child].pos == "PUNCT"):
                right = extents[child][1]
                stop = right if tokens[child].role in roles else stop
        for child in reversed(children[head]):
            if extents[child][1] == left and (tokens[child].role in roles or tokens[child].pos == "PUNCT"):
                left = extents[child][0]
                start = left if tokens[child].role in roles else start
        return start, stop

    for index in reversed(top_down([token.head for token in tokens])):
        token = tokens[index]
        is_name_part = token.head >= 0 and name_of[index] == name_of[token.head] >= 0
        if children[index]:
            extents[index] = grow(index, INNER)
        if not _is_head(token) or (is_name_part and token.role != "conj"):
            continue
        if not children[index]:
            yield NounPhrase(index, index + 1, index)
            continue
        span = _trim(tokens, *grow(index, MODIFIERS), index)
        yield NounPhrase(*span, index)
        conjuncts = [child for child in children[index] if tokens[child].relation == "conj"]
        if conjuncts and all(_is_head(tokens[conjunct]) for conjunct in conjuncts):
            whole = _trim(tokens, *grow(index, MODIFIERS | {"conj"}), index)
            if whole != span:
                yield NounPhrase(*whole, index)


def _is_head(token: Token) -> bool:
    if token.pos in NOMINAL:
        role = token.role
        if role in PARTS_OF_WORDS or token.relation == "nmod:desc":  # a title
            return False
        return role != "compound" or token.pos == "PROPN"
    if token.pos == "DET" and (token.role == "nmod" or _is_possessive(token)):
        return True
    return token.pos in ("DET", "NUM", "ADJ", "SYM", "X") and token.role in ARGUMENTS


def _is_possessive(token: Token) -> bool:
    """A possessive that has a possessor, unlike the Romanian article `al`."""
    features = token.features
    return token.relation == "det:poss" or (
        "Poss" in features and ("Person" in features or "Reflex" in features)
    )


def _trim(tokens: list[Token], start: int, stop: int, head: int) -> tuple[int, int]:
    """Drop punctuation at the edges, but for a mark that pairs with one inside."""

    def is_loose(edge: int) -> bool:
        if edge == head or tokens[edge].pos != "PUNCT":
            return False
        inside = (tokens[index].form for index in range(start, min(stop, start + 50)) if index != edge)
        return tokens[edge].form not in '()[]"“”„«»' or not any(form in '()[]"“”„«»' for form in inside)

    while is_loose(start):
        start += 1
    while is_loose(stop - 1):
        stop -= 1
    return start, stop


def _dropped_subjects(document: Document, children: list[list[int]]) -> Iterator[NounPhrase]:
    """One on the verb of each finite clause that could have a subject, and neither has nor shares one."""
    tokens = document.tokens
    impersonal = word_list(document.language, "anaphora/impersonalverbs.txt")

    def finite_verb(predicate: int) -> Token | None:
        auxiliaries = (tokens[child] for child in children[predicate] if tokens[child].role in ("aux", "cop"))
        verbs = (word for word in (*auxiliaries, tokens[predicate]) if word.pos in ("VERB", "AUX"))
        return next((verb for verb in verbs if _implies_subject(verb)), None)

    for index, token in enumerate(tokens):
        if not children[index] and token.pos != "VERB":
            continue
        if token.role not in ("root", "ccomp", "advcl", "parataxis", "conj") or not (
            verb := finite_verb(index)
        ):
            continue
        dependents = [tokens[child] for child in children[index]]
        if any(word.role in ("nsubj", "csubj") or word.relation in SUBJECTLESS for word in dependents):
            continue
        if {token.lemma.lower(), verb.lemma.lower()} & impersonal and verb.features.get("Person", "3") == "3":
            continue
        first = finite_verb(token.head) if token.role == "conj" and token.head >= 0 else None
        if first and all(
            first.features.get(name) == verb.features.get(name) for name in ("Person", "Number")
        ):
            continue
        copulas = [child for child in children[index] if tokens[child].role == "cop"]
        place = copulas[0] if copulas else index
        yield NounPhrase(place, place + 1, place, zero=True)


def _implies_subject(verb: Token) -> bool:
    features = verb.features
    is_personal = features.get("Mood") != "Imp" and features.get("Person") != "0"
    return is_personal and ("Person" in features or "Number" in features) and is_finite(verb)


def _chunks(document: Document) -> Iterator[NounPhrase]:
    """Without a parse: each pronoun, and each run of nouns with the determiners and adjectives before it."""
    tokens = document.tokens
    for sentence in document.sentences:
        start = sentence.start
        for pos, group in groupby(sentence.indices, lambda index: tokens[index].pos):
            run = list(group)
            pronouns = [index for index in run if pos == "PRON" or _is_possessive(tokens[index])]
            yield from (NounPhrase(index, index + 1, index) for index in pronouns)
            if pos in ("NOUN", "PROPN"):
                yield NounPhrase(start, run[-1] + 1, run[-1] if pos == "NOUN" else run[0])
            if pos not in ("DET", "ADJ", "NUM") and not _is_possessive(tokens[run[-1]]):
                start = run[-1] + 1
            elif pos in ("DET", "PRON"):
                start = run[-1]
