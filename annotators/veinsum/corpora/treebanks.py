"""Corpora of tokenised sentences: CoNLL-U treebanks and IOB name files, plain or xz."""

import re
from pathlib import Path

from veinsum.core.errors import VeinsumError
from veinsum.formats.annotations.conllu_rows import Row, RowSentence, read_rows
from veinsum.formats.annotations.gold import corpus_bytes
from veinsum.formats.files import named
from veinsum.storage.decoding import decode


def read_treebank(path: Path) -> list[RowSentence]:
    """A file with `.iob` in its name is IOB, and each of its tags becomes a `NER=` mark."""
    text = decode(corpus_bytes(path), str(path))
    with named(str(path)):
        sentences = read_iob(text) if ".iob" in path.name.lower() else read_rows(text)
    if not sentences:
        raise VeinsumError(f"{path}: it has no sentences; give a .conllu or .iob file that has")
    return sentences


def read_iob(text: str) -> list[RowSentence]:
    sentences = [RowSentence()]
    for number, line in enumerate(re.split(r"\r\n?|\n", text), 1):
        cells = line.split()
        if not cells:
            sentences.append(RowSentence())
        elif len(cells) > 1 and re.fullmatch(r"O|[BI]-\S+", tag := cells[-1].upper()):
            sentences[-1].rows.append(Row(cells[0], misc=f"NER={tag}"))
        elif not line.startswith("#"):
            raise VeinsumError(f"line {number} is not IOB: give a token, a tab, and a tag such as B-PER or O")
    return [sentence for sentence in sentences if sentence.rows]
