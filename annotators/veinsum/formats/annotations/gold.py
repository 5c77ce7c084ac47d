"""Gold corpora as JSON Lines, plain or xz: one text a line, with its layers as character offsets."""

import json
import lzma
import re
from bisect import bisect_left, bisect_right
from itertools import repeat
from pathlib import Path
from typing import Any

from veinsum.core.document import Chain, Clause, Document, NounPhrase, Paragraph, Span, Token
from veinsum.core.errors import VeinsumError
from veinsum.core.spelling import clean_word
from veinsum.core.tree import Tree
from veinsum.storage.decoding import decode

Record = dict[str, Any]
"""`text`, and any of: id, lang, sentences, words, edus, tree, relations, chains, references, extracts."""


def read_records(path: Path) -> list[Record]:
    data = path.read_bytes()
    records = []
    content = decode(lzma.decompress(data) if path.suffix == ".xz" else data, str(path))
    for number, line in enumerate(content.split("\n"), 1):
        try:
            if line.strip():
                records.append(json.loads(line))
                records[-1]["text"].strip()
        except (ValueError, KeyError, TypeError, AttributeError):
            raise VeinsumError(f"{path}:{number}: write one JSON object a line, with a 'text'") from None
    if not records:
        raise VeinsumError(f"{path}: the file is empty; give one with some texts")
    return records


def gold_document(record: Record) -> Document:
    """Every layer that a record with `words` has. Its noun phrases are only the mentions of its chains."""
    text = record["text"]
    document = Document(text, record.get("lang", ""))
    document.paragraphs = [Paragraph(*line.span()) for line in re.finditer(r"[^\n]+", text)]
    document.tokens, token_of_word = _tokens(text, record["words"])
    begins, ends = [token.begin for token in document.tokens], [token.end for token in document.tokens]

    def covering(begin: int, end: int) -> tuple[int, int]:
        return bisect_right(ends, begin), bisect_left(begins, end)

    document.sentences = [Span(*covering(*sentence)) for sentence in record["sentences"]]
    document.clauses = [Clause(*covering(*unit)) for unit in record.get("edus", ())]
    if "tree" in record:
        starts = [begin for begin, _ in record["edus"]]
        labelled = zip(record["tree"], record.get("relations") or repeat(""), strict=False)
        joins = [(bisect_left(starts, b), bisect_left(starts, e) - 1, n, r) for (b, e, n), r in labelled]
        document.tree = Tree(len(starts), joins)

    chains = [[(*covering(b, e), token_of_word[head]) for b, e, head in c] for c in record.get("chains", ())]
    mentions = sorted({mention for chain in chains for mention in chain}, key=lambda m: (m[0], -m[1], m[2]))
    numbers = {mention: number for number, mention in enumerate(mentions)}
    document.noun_phrases = [NounPhrase(*mention) for mention in mentions]
    document.chains = [
        Chain(members) for members in sorted(sorted(map(numbers.__getitem__, c)) for c in chains)
    ]
    return document


def _tokens(text: str, words: list[list[Any]]) -> tuple[list[Token], list[int]]:
    """Words that share a span are one token, with the tags of the first that attaches outside it."""
    numbers: dict[tuple[int, int], int] = {}
    token_of_word = [numbers.setdefault((word[0], word[1]), len(numbers)) for word in words]
    tokens: dict[int, Token] = {}
    for number, (begin, end, pos, lemma, head, relation, morph) in zip(token_of_word, words, strict=True):
        governor = token_of_word[head] if head >= 0 else -1
        if governor != number and number not in tokens:
            form = clean_word(text[begin:end])
            tokens[number] = Token(begin, end, form, pos, "", lemma, morph.strip("_"), governor, relation)
    return list(tokens.values()), token_of_word
