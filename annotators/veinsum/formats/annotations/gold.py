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


def corpus_bytes(path: Path) -> bytes:
    """A corpus file's content, unpacked if it is xz."""
    try:
        return lzma.decompress(path.read_bytes()) if path.suffix.lower() == ".xz" else path.read_bytes()
    except lzma.LZMAError:
        raise VeinsumError(f"{path}: not a whole xz file; download or pack it again") from None


def read_records(path: Path) -> list[Record]:
    return parse_records(corpus_bytes(path), str(path))


def parse_records(data: bytes, name: str) -> list[Record]:
    records = []
    for number, line in enumerate(decode(data, name).split("\n"), 1):
        try:
            if line.strip():
                records.append(json.loads(line))
                records[-1]["text"].strip()
        except ValueError, KeyError, TypeError, AttributeError:
            raise VeinsumError(f"{name}:{number}: write one JSON object a line, with a 'text'") from None
    if not records:
        raise VeinsumError(f"{name}: the file is empty; give one with some texts")
    return records


def gold_document(record: Record) -> Document:
    """Every layer that a record has. Its noun phrases are only the mentions of its chains.

    In a record without `words`, each of the `edus` stands as one token.
    """
    try:
        if "words" not in record:
            units = [[begin, end, "", "", -1, "", ""] for begin, end in record.get("edus", ())]
            record = record | {"words": units, "sentences": [], "chains": []}
        return _document(record)
    except VeinsumError:
        raise
    except KeyError, IndexError, TypeError, ValueError:
        raise VeinsumError("its layers do not fit together; check their offsets") from None


def _document(record: Record) -> Document:
    text = record["text"]
    document = Document(text, record.get("lang") or "")
    document.paragraphs = [Paragraph(*line.span()) for line in re.finditer(r"[^\n]+", text)]
    document.tokens, token_of_word = _tokens(text, record["words"])
    begins, ends = [token.begin for token in document.tokens], [token.end for token in document.tokens]

    def covering(begin: int, end: int) -> tuple[int, int]:
        return bisect_right(ends, begin), bisect_left(begins, end)

    document.sentences = [Span(*covering(*sentence)) for sentence in record["sentences"]]
    document.clauses = [Clause(*covering(*unit)) for unit in record.get("edus", ())]
    if "tree" in record and (record["tree"] or len(document.clauses) == 1):
        document.tree = _tree(record)

    chains = [[(*covering(b, e), token_of_word[head]) for b, e, head in c] for c in record.get("chains", ())]
    mentions = sorted({mention for chain in chains for mention in chain}, key=lambda m: (m[0], -m[1], m[2]))
    numbers = {mention: number for number, mention in enumerate(mentions)}
    document.noun_phrases = [NounPhrase(*mention) for mention in mentions]
    document.chains = [
        Chain(members) for members in sorted(sorted(map(numbers.__getitem__, c)) for c in chains)
    ]
    return document


def _tree(record: Record) -> Tree:
    first, last = ({unit[side]: n for n, unit in enumerate(record["edus"])} for side in (0, 1))
    labelled = zip(record["tree"], record.get("relations") or repeat(""), strict=False)
    try:
        return Tree(len(first), [(first[b], last[e], nuc, relation) for (b, e, nuc), relation in labelled])
    except KeyError, ValueError:
        raise VeinsumError(
            "'tree' is not binary over 'edus'; give each inner node's [begin, end, nuc]"
        ) from None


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
