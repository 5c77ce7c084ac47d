"""A topic from what a user has: a CL-SciSumm folder, or a paper with its citances or citing papers."""

import logging
import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

from veinsum.citations.finding.papers import CitingPaper, cited_paper, find_citances
from veinsum.citations.finding.references import Reference, Work
from veinsum.citations.markers import MARKER, names_and_numbers
from veinsum.core.errors import VeinsumError
from veinsum.core.topic import Citance, Paper, Topic
from veinsum.formats.documents.inline import keeps_note_marks
from veinsum.formats.files import named, read_bytes, read_file
from veinsum.formats.topics import scisumm
from veinsum.formats.topics.tables import read_table
from veinsum.storage.decoding import decode

COLUMNS = {
    "citation text": ("text", "citation text", "citing sentence", "sentence", "citance", "context"),
    "citing article": ("citing", "citing article", "citing paper", "paper", "source"),
    "citation marker": ("marker", "citation marker"),
}
"""CL-SciSumm's fields, and what a user's table may call them."""

_CLOSED = re.compile(r"(?<!\bal)(?<!e\.g)(?<!i\.e)[.!?][\"”’)]*$")
_BULLET = re.compile(r"^(?:[-*•]|\d{1,3}[.)])\s+")

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Sources:
    """Where a paper's citances come from, when it is not in a topic folder."""

    citances: Path | None = None
    citing: Path | None = None
    cited_as: str | None = None
    encoding: str | None = None


def find_topics(paths: Iterable[Path]) -> list[Path]:
    """Each path, or the topics in it where it is a folder of them."""
    found = []
    for path in paths:
        if not path.exists():
            raise VeinsumError(f"{path}: no such file or folder; check the path")
        if path.is_file() or _is_topic(path):
            found.append(path)
        elif inside := [each for each in sorted(path.glob("*/")) if _is_topic(each)]:
            found += inside
        else:
            raise VeinsumError(
                f"{path}: not a topic; it needs Reference_XML/ and annotation/, "
                "or paper.* with citances.csv, citances.txt or citing/"
            )
    return list(dict.fromkeys(found))


def _is_topic(folder: Path) -> bool:
    return scisumm.is_topic(folder) or _file_named(folder, "paper") is not None


def _file_named(folder: Path, stem: str) -> Path | None:
    return next((path for path in scisumm.files_in(folder) if path.stem.lower() == stem), None)


def read_topic(path: Path, sources: Sources | None = None) -> Topic:
    sources = sources or Sources()
    listed, citing, paper_path = sources.citances, sources.citing, path
    if path.is_dir() and (listed or citing):
        raise VeinsumError(f"{path}: a topic folder has its own citances; name the paper's file instead")
    if scisumm.is_topic(path):
        return scisumm.read_topic(path, sources.encoding)
    if path.is_dir():
        listed, citing = _file_named(path, "citances"), scisumm.subfolder(path, "citing")
        paper_path = _file_named(path, "paper") or path
    if not listed and not citing:
        raise VeinsumError(f"{path}: no citances for this paper; give --citances FILE or --citing FOLDER")
    cited_as = Work.parse(sources.cited_as) if sources.cited_as else None
    citances = read_citances(listed, sources) if listed else []
    topic = Topic(read_cited_paper(paper_path, sources.encoding), citances)
    topic.paper.id = path.resolve().name if path.is_dir() else path.stem
    if citing:
        _add_citing_papers(topic, citing, paper_path, cited_as, sources.encoding)
    return topic


def _add_citing_papers(
    topic: Topic, folder: Path, own: Path, cited_as: Work | None, encoding: str | None
) -> None:
    if not folder.is_dir():
        raise VeinsumError(f"{folder}: not a folder; name the folder of citing papers")
    papers: dict[str, Paper] = {}
    known = {citance.text for citance in topic.citances}
    for path in (path for path in scisumm.files_in(folder) if not path.samefile(own)):
        try:
            paper, citances = read_citing_paper(path, topic.paper.title, cited_as, encoding)
        except VeinsumError as error:
            log.warning("skipped %s", error)
            continue
        if not citances:
            log.warning("%s: no citation of the paper found; if there is one, try --cited-as", path)
        paper.id = path.name if paper.id in papers else paper.id
        papers[paper.id] = paper
        for citance in (citance for citance in citances if citance.text not in known):
            citance.number, citance.citing = str(len(topic.citances) + 1), paper.id
            topic.citances.append(citance)
    topic.citing = list(papers.values())
    if not topic.citances:
        raise VeinsumError(
            f"{folder}: no paper here cites '{topic.paper.title or topic.paper.id}'; "
            "say how it is cited, as in --cited-as 'Chieu and Ng, 2002'"
        )


def read_cited_paper(path: Path, encoding: str | None = None) -> Paper:
    if scisumm.is_paper(path):
        return scisumm.read_paper(path, encoding)
    with named(str(path)):
        return cited_paper(read_file(path, encoding=encoding), path)


def open_citing_paper(path: Path, encoding: str | None = None) -> CitingPaper:
    with keeps_note_marks.set(True):
        return CitingPaper(read_file(path, encoding=encoding), path)


def read_citing_paper(
    path: Path, title: str, cited_as: Work | None, encoding: str | None = None
) -> tuple[Paper, list[Citance]]:
    if not scisumm.is_paper(path):
        return open_citing_paper(path, encoding).citing(title, cited_as)
    paper = scisumm.read_paper(path, encoding)
    return paper, find_citances(paper, Reference(cited_as)) if cited_as else []


def read_citances(path: Path, sources: Sources) -> list[Citance]:
    """A CSV table, the task's annotation lines, or a list of sentences."""
    text = decode(read_bytes(path), str(path), sources.encoding)
    if path.suffix.lower() in (".csv", ".tsv"):
        rows = [_renamed(row) for row in read_table(text, str(path), COLUMNS["citation text"])]
    else:
        rows = scisumm.read_records(text) or [{"citation text": entry} for entry in _entries(text)]
    if not (citances := scisumm.read_citances(rows)):
        raise VeinsumError(f"{path}: no citing sentences; write one a line")
    usual = sources.cited_as or _commonest_marker(citances)
    for citance in citances:
        citance.marker = citance.marker or usual
    return citances


def _renamed(row: scisumm.Row) -> scisumm.Row:
    return row | {field: next((row[n] for n in names if row.get(n)), "") for field, names in COLUMNS.items()}


def _entries(text: str) -> list[str]:
    """One a line, but a sentence may be wrapped. A short heading on top is not one."""
    entries: list[str] = []
    for block in re.split(r"\n\s*\n", "\n".join(text.splitlines())):
        lines = [line.strip() for line in block.splitlines() if line.strip() and not line.startswith("#")]
        punctuated = any(map(_CLOSED.search, lines))
        for previous, line in pairwise(["", *lines]):
            may_end = previous.endswith((")", "]")) or (entries == [previous] and _is_heading(previous))
            ended = _CLOSED.search(previous) or not punctuated or (may_end and line[0].isupper())
            if not previous or _BULLET.match(line) or (ended and not line[0].islower()):
                entries.append(_BULLET.sub("", line))
            else:
                entries[-1] += " " + line
    return entries[1:] if entries[1:] and _is_heading(entries[0]) else entries


def _is_heading(line: str) -> bool:
    return len(line) < 40 and not _CLOSED.search(line) and not MARKER.search(line)


def _commonest_marker(citances: list[Citance]) -> str:
    """The work that most citances name is the one that they were collected for."""
    markers = [marker for each in citances for marker in MARKER.finditer(each.text) if marker["authors"]]
    counts = Counter(tuple(names_and_numbers(marker[0])) for marker in markers)
    best = max(markers, key=lambda marker: counts[tuple(names_and_numbers(marker[0]))], default=None)
    return f"{best['authors']}, {best['years']}" if best else ""
