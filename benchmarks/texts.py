"""Real texts for timing, and the command line that says where they are."""

import argparse
import re
from collections.abc import Callable
from functools import cache
from itertools import cycle
from pathlib import Path

from veinsum.formats.annotations.gold import read_records

GENRES = {"news": "en-ntrex-dev", "stories": "en-squality-dev", "encyclopaedia": "en-xquad-dev"}


def documents(folder: Path, genre: str, words: int) -> list[str]:
    """A genre's first documents, until they have so many words."""
    chosen = []
    for record in read_records(folder / f"{GENRES[genre]}.jsonl.xz"):
        if words <= 0:
            break
        chosen.append(record["text"])
        words -= len(record["text"].split())
    return chosen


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


def short_items(folder: Path, words: int) -> str:
    """A list of one word an item, which has the most sentences for its size."""
    return "".join(f"- {word}\n" for word in re.findall(r"[a-z]+", text_of(folder, "en", words))[:words])


def run_parts(description: str, *parts: Callable[[Path, int], None]) -> None:
    """Run the parts of a benchmark that the command line names, or all."""
    by_name = {part.__name__: part for part in parts}
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("folder", type=Path, help="Gold corpora, named LANG-CORPUS-SPLIT.jsonl.xz.")
    parser.add_argument("parts", nargs="*", choices=by_name)
    parser.add_argument("--words", type=int, default=15_000, help="How much text a measurement takes.")
    options = parser.parse_intermixed_args()
    for name in options.parts or by_name:
        by_name[name](options.folder, options.words)
