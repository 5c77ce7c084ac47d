"""Corpora that are used as they come."""

import re
from collections.abc import Iterator
from pathlib import Path

from recipes.converters.records import listed


def treebank(path: Path) -> Iterator[str]:
    return (f"{sentence}\n\n" for sentence in re.split(r"\n\n+", path.read_text("utf-8").strip()))


def files(*patterns: Path) -> Iterator[Path]:
    """The last part of each path may have wildcards."""
    return (path for pattern in patterns for path in sorted(pattern.parent.glob(pattern.name)))


def tagged_words(path: Path) -> Iterator[str]:
    """A sentence a line, as `word##UPOS`. A fused word has no tag, and its two parts follow it."""
    for line in path.read_text("utf-8").splitlines():
        rows, number = [], 0
        for form, _, tag in (word.rpartition("##") for word in line.split()):
            number += tag != "_"
            place = f"{number + 1}-{number + 2}" if tag == "_" else number
            rows.append(f"{place}\t{form}\t_\t{tag}" + "\t_" * 6 + "\n")
        yield "".join(rows) + "\n"


def listed_files(split: Path) -> Iterator[Path]:
    """Those in a folder that a list in splits/ names, such as `data/scisumm-2018`."""
    return map(split.with_name, listed(split.name))
