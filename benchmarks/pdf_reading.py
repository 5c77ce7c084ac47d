"""How truly PDFs are read: python benchmarks/pdf_reading.py FOLDER...

Beside each NAME.pdf lies NAME.txt, its body text with blank lines between the paragraphs.
Recall is the share of the true sentences that stand whole, letter for letter, in one paragraph of prose.
Precision is the share of the sentences read as prose that stand so in the true text.
"""

import re
import sys
import time
import unicodedata
from collections.abc import Callable, Iterable
from pathlib import Path

SHORTEST_SENTENCE = 6


def plain(text: str) -> str:
    """Letters, digits, hyphens inside words, and spaces. Typesetters change the other marks."""
    text = unicodedata.normalize("NFKC", text).replace("\u2010", "-")
    return " ".join(re.findall(r"\w+(?:-\w+)*", text))


def sentences(paragraphs: Iterable[str]) -> list[str]:
    found = (
        plain(each) for text in paragraphs for each in re.split(r"(?<=[^\W\d]{3}[.?!])\s+(?=[A-ZÄÖÜ])", text)
    )
    return [each for each in found if each.count(" ") >= SHORTEST_SENTENCE - 1]


def absent(these: list[str], those: list[str]) -> list[str]:
    whole = "\n".join(f" {plain(paragraph)} " for paragraph in those)
    return [sentence for sentence in sentences(these) if f" {sentence} " not in whole]


def read_prose(path: Path) -> list[str]:
    import veinsum
    from veinsum.formats.files import read_file

    try:
        document = veinsum.Pipeline.load("preprocess").before(1).document(read_file(path))
    except veinsum.VeinsumError:
        return []
    prose = (each for each in document.paragraphs if each.kind in ("text", "item") and each.part != "back")
    return [document.text[each.begin + len(each.number) : each.end] for each in prose]


def measure(folder: Path, read: Callable[[Path], list[str]] = read_prose) -> str:
    true = missed = given = wrong = 0
    paths, start = sorted(folder.glob("*.pdf")), time.process_time()
    for path in paths:
        truth, prose = path.with_suffix(".txt").read_text("utf-8").split("\n\n"), read(path)
        true, missed = true + len(sentences(truth)), missed + len(absent(truth, prose))
        given, wrong = given + len(sentences(prose)), wrong + len(absent(prose, truth))
    return (
        f"{folder.name}: {len(paths)} files, {true} sentences, recall {1 - missed / true:.3f}, "
        f"precision {1 - wrong / (given or 1):.3f}, {time.process_time() - start:.1f} s"
    )


if __name__ == "__main__":
    for name in sys.argv[1:]:
        print(measure(Path(name)))
