"""Coreference corpora as Documents whose noun phrases are the gold mentions.

CoNLL-2012 columns (LitBank) and GAP's table. They have no parse, so a mention's head is -1.
"""

import csv
import re
from collections import defaultdict
from collections.abc import Iterable

from veinsum.core.document import Chain, Document, NounPhrase, Token
from veinsum.core.errors import VeinsumError

_BRACKET = re.compile(r"(\()?([^()|-]+)(\))?")
_JOINS_LEFT = re.compile(r"[.,;:!?)”’]+|['’](s|d|m|ll|re|ve)|n['’]t")


def read_conll2012(text: str) -> list[Document]:
    """The word is the fourth column and the brackets are the last. Spaces are put back by rule."""
    documents = []
    for part in re.split(r"(?m)^#begin document.*", text):
        rows = [line.split() for line in part.splitlines() if line.strip() and not line.startswith("#")]
        if any(len(row) < 5 for row in rows):
            raise VeinsumError("not CoNLL-2012: give each word five columns or more, the brackets last")
        tokens: list[Token] = []
        pieces, end = [], 0
        for row in rows:
            gap = "" if not tokens or _JOINS_LEFT.fullmatch(row[3]) or tokens[-1].form in "(“‘" else " "
            pieces.append(gap + row[3])
            tokens.append(Token(end + len(gap), end := end + len(pieces[-1]), row[3]))
        if tokens:
            documents.append(Document("".join(pieces), tokens=tokens))
            _set_chains(documents[-1], _bracketed(row[-1] for row in rows))
    return documents


def read_gap(text: str) -> list[Document]:
    """A chain of the pronoun and every occurrence of its name. Rows with neither name right are left out."""
    documents = []
    for number, row in enumerate(
        csv.DictReader(text.splitlines(), delimiter="\t", quoting=csv.QUOTE_NONE), 2
    ):
        try:
            passage, pronoun = row["Text"], int(row["Pronoun-offset"])
            names = [row[side] for side in "AB" if row[f"{side}-coref"].upper() == "TRUE"]
        except KeyError, ValueError, TypeError, AttributeError:
            raise VeinsumError(f"line {number} is not a row of GAP; give its eleven columns") from None
        if names:
            tokens = [Token(*word.span(), word[0]) for word in re.finditer(r"\w+", passage)]
            words = set(re.findall(r"\w+", names[0]))
            chain = [(i, i + 1) for i, t in enumerate(tokens) if t.form in words or t.begin == pronoun]
            documents.append(Document(passage, "en", tokens=tokens))
            _set_chains(documents[-1], [chain])
    return documents


def _bracketed(marks: Iterable[str]) -> list[list[tuple[int, int]]]:
    """The token ranges of each entity, from one mark a token such as `(1|(2)` or `1)`."""
    opened: dict[str, list[int]] = defaultdict(list)
    chains = defaultdict(list)
    for index, mark in enumerate(marks):
        for opens, entity, closes in _BRACKET.findall(mark):
            if opens:
                opened[entity].append(index)
            if closes and not opened[entity]:
                raise VeinsumError(f"entity {entity} closes at word {index + 1} but is not open; correct it")
            if closes:
                chains[entity].append((opened[entity].pop(), index + 1))
    if unclosed := [entity for entity, starts in opened.items() if starts]:
        raise VeinsumError(f"entity {unclosed[0]} opens but never closes; add its closing bracket")
    return list(chains.values())


def _set_chains(document: Document, chains: list[list[tuple[int, int]]]) -> None:
    spans = sorted({span for chain in chains for span in chain}, key=lambda span: (span[0], -span[1]))
    numbers = {span: number for number, span in enumerate(spans)}
    document.noun_phrases = [NounPhrase(*span, -1) for span in spans]
    document.chains = [Chain(sorted({numbers[span] for span in chain})) for chain in chains]
