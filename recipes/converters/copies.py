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
    """A sentence a line, as `word##UPOS`. A fused word has no tag, and its parts follow it."""
    for line in path.read_text("utf-8").splitlines():
        words = [word.rpartition("##") for word in line.split() if not word.endswith("##_")]
        rows = (f"{n}\t{form}\t_\t{tag}" + "\t_" * 6 + "\n" for n, (form, _, tag) in enumerate(words, 1))
        yield "".join(rows) + "\n"


def listed_files(split: Path) -> Iterator[Path]:
    """Those in a folder that a list in splits/ names, such as `data/scisumm-2018`."""
    return map(split.with_name, listed(split.name))
