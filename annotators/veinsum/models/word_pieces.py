"""A text as the encoder reads it: word pieces, in windows of whole sentences."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from veinsum.core.document import Document

START, PADDING, SEPARATOR, UNKNOWN = range(4)
WINDOW = 192
"""The most pieces that the encoder reads at once."""
_LONGEST_QUESTION = 48
_LONGEST_TOKEN = 8
"""Pieces. The rest of a long address or number says nothing more."""


@dataclass
class Windows:
    pieces: list[NDArray[np.int32]]
    """The pieces of each window."""
    tokens: list[NDArray[np.int32]]
    """For each of those pieces, the document's token that it is part of, or -1 for a separator."""
    token_count: int


def pair(question: Sequence[int], passage: Sequence[int]) -> list[int]:
    """A question and a passage that may answer it, as one window."""
    asked = [START, *question[:_LONGEST_QUESTION], SEPARATOR, SEPARATOR]
    return [*asked, *passage[: WINDOW - len(asked) - 1], SEPARATOR]


def load_tokenizer(path: Path) -> Any:
    """From version 1, a tokenizer must be compiled. The recipes' transformers still needs version 0."""
    from tokenizers import Tokenizer

    tokenizer: Any = Tokenizer.from_file(str(path))
    return tokenizer.compile() if hasattr(tokenizer, "compile") else tokenizer


class Vocabulary:
    def __init__(self, path: Path) -> None:
        self._tokenizer = load_tokenizer(path)
        self._token = lru_cache(maxsize=1 << 16)(self._token_pieces)

    def _token_pieces(self, spelled: str) -> Sequence[int]:
        return self._tokenizer.encode(spelled[:100]).ids[:_LONGEST_TOKEN] or [UNKNOWN]

    def phrase(self, text: str, limit: int = WINDOW) -> list[int]:
        """The first pieces of a short text, such as a question."""
        return self._tokenizer.encode(" " + " ".join(text.split()[:limit])).ids[:limit]

    def windows(self, document: Document) -> Windows:
        """They depend on the document alone. A separator stands between two paragraphs."""
        windows = Windows([], [], len(document.tokens))
        pieces: list[int] = []
        tokens: list[int] = []

        def close() -> None:
            windows.pieces.append(np.array([START, *pieces, SEPARATOR], np.int32))
            windows.tokens.append(np.array([-1, *tokens, -1], np.int32))
            del pieces[:], tokens[:]

        for more, owners, opens_paragraph in self._stretches(document):
            if len(pieces) + len(more) + 3 > WINDOW and pieces:
                close()
            elif opens_paragraph and pieces:
                more, owners = [SEPARATOR, *more], [-1, *owners]
            pieces += more
            tokens += owners
        if pieces:
            close()
        return windows

    def _stretches(self, document: Document) -> Iterator[tuple[list[int], list[int], bool]]:
        """Each sentence's pieces and their tokens, in several parts where a window cannot hold it."""
        paragraphs, end = document.paragraphs_of(document.sentences), -1
        for number, sentence in enumerate(document.sentences):
            pieces: list[int] = []
            owners: list[int] = []
            opens_paragraph = paragraphs[number] != paragraphs[number - 1]
            for index in sentence.indices:
                token = document.tokens[index]
                more = self._token(" " + token.form if token.begin > end else token.form)
                if len(pieces) + len(more) + 2 > WINDOW:
                    yield pieces, owners, opens_paragraph
                    pieces, owners, opens_paragraph = [], [], False
                pieces += more
                owners += [index] * len(more)
                end = token.end
            yield pieces, owners, opens_paragraph
