"""Reads recipes/labels/written as records like those of the reading labels."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

_NEEDS = {"m": "misleads", "d": "dangles"}


def written_records(folder: Path) -> Iterator[dict[str, Any]]:
    for path in sorted(folder.glob("*.txt")):
        documents = re.findall(r"^=== (\S+)\n(.*?)(?=^===|\Z)", path.read_text("utf-8"), re.S | re.M)
        for number, (genre, body) in enumerate(documents):
            yield {"id": f"{path.stem}-{number}", "lang": path.stem[:2], "genre": genre, **_labelled(body)}


def _labelled(body: str) -> dict[str, Any]:
    text, units, marks = "", [], []
    for paragraph in re.split(r"\n{2,}", body.strip()):
        space = "\n\n" if text else ""
        for line in paragraph.splitlines():
            unit, _, labels = line.partition(" | ")
            text += space + unit
            units.append([len(text) - len(unit), len(text)])
            marks.append(labels.split())
            space = " " if re.search(r"[.!?;:…][\"”“»)]*$", unit) else "\n"

    def marked(label: str) -> list[int]:
        return [unit for unit, labels in enumerate(marks) if label in labels]

    needs: dict[str, list[Any]] = {name: [] for name in _NEEDS.values()}
    for unit, labels in enumerate(marks):
        for label in (label for label in labels if label[0] in _NEEDS):
            needs[_NEEDS[label[0]]].append([unit, [unit + int(step) for step in label[1:].split(",")]])
    ranks = {"points": [marked("p")], "rank": marked("p") + marked("r"), "debris": marked("x")}
    return {"text": text, "units": units, **ranks, **needs}
