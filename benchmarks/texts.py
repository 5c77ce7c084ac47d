"""Running text of any length, for timing."""

import re
from functools import cache
from itertools import cycle
from pathlib import Path

from veinsum.formats.annotations.gold import read_records


@cache
def _paragraphs(folder: Path, language: str) -> list[str]:
    files = sorted(
        folder.glob(f"{language}-*.jsonl*"), key=lambda path: ("ntrex" not in path.name, path.name)
    )
    return [
        line for path in files for record in read_records(path) for line in re.findall(r".+", record["text"])
    ]


def text_of(folder: Path, language: str, words: int) -> str:
    """News first, then the language's other corpora; they repeat where the language has too few words."""
    chosen = []
    for paragraph in cycle(_paragraphs(folder, language)):
        if words <= 0:
            break
        chosen.append(paragraph)
        words -= len(paragraph.split())
    return "\n\n".join(chosen)
