"""CL-SciSumm topic folders. Their XML is often ill-formed, so it is scanned for tags and not parsed."""

import re
from dataclasses import dataclass
from pathlib import Path

from veinsum.citations.finding.cleaning import plain_text
from veinsum.core.errors import VeinsumError
from veinsum.core.topic import ABSTRACT, FACETS, Citance, Paper, Sentence, Topic
from veinsum.formats.files import read_bytes
from veinsum.formats.topics.tables import read_table
from veinsum.storage.decoding import decode

FIELDS = (
    "Citance Number",
    "Reference Article",
    "Citing Article",
    "Citation Marker Offset",
    "Citation Marker",
    "Citation Offset",
    "Citation Text",
    "Citation Text Clean",
    "Reference Offset",
    "Reference Text",
    "Discourse Facet",
    "Annotator",
)
SUMMARY_KINDS = ("human", "abstract", "community", "combined")

Row = dict[str, str]
"""A line of an annotation file, by its fields' names in lower case."""

_RECORD = re.compile(r"Cita(?:nce|tion) Number\s*:", re.IGNORECASE)
_FIELD = re.compile(rf"\|\s*({'|'.join(FIELDS)})\s*:", re.IGNORECASE)
_TAG = re.compile(r"<(/?)(S|SECTION|SUBSECTION|ABSTRACT|PAPER)((?:\s[^<>]*)?)>")
_ATTRIBUTE = re.compile(r"""\b(\w+)\s*=\s*(?:"([^"]*)"|'([^']*)')""")
_ACL_ID = re.compile(r"[A-Z]\d\d-\d{4}")


@dataclass
class Answer:
    """What the corpus's annotators chose for a citance."""

    sids: list[str]
    facets: list[str]


def subfolder(folder: Path, name: str) -> Path | None:
    return next((path for path in sorted(folder.glob("*/")) if path.name.lower() == name.lower()), None)


def files_in(folder: Path | None) -> list[Path]:
    """Without the hidden and lock files that editors and archivers leave."""
    paths = sorted(folder.iterdir()) if folder else []
    return [path for path in paths if path.is_file() and not path.name.startswith((".", "~$"))]


def is_topic(folder: Path) -> bool:
    return subfolder(folder, "Reference_XML") is not None


def is_paper(path: Path) -> bool:
    return path.suffix.lower() == ".xml" and b"<PAPER>" in read_bytes(path)[:500]


def read_topic(folder: Path, encoding: str | None = None) -> Topic:
    """The papers and citances. The fields that hold answers are left alone."""
    papers = _papers_in(folder, "Reference_XML", encoding)
    if len(papers) != 1 or not papers[0].sentences:
        raise VeinsumError(f"{folder}: Reference_XML must hold one XML file, with <S> elements; check it")
    paper = papers[0]
    paper.id = re.sub(r"_(TRAIN|DEV|TEST)$", "", folder.resolve().name)
    paper.url = anthology_url(paper.id)
    return Topic(paper, read_citances(_rows(folder, encoding)), _papers_in(folder, "Citance_XML", encoding))


def read_answers(folder: Path) -> list[Answer]:
    """One for each citance of `read_topic`."""
    answers = []
    for row in _rows(folder, None):
        spelled = row.get("discourse facet", "").lower()
        facets = [facet for facet in FACETS if facet[:4] in spelled]
        answers.append(Answer(list(dict.fromkeys(_numbers(row.get("reference offset", "")))), facets))
    return answers


def read_summaries(folder: Path) -> dict[str, str]:
    """The corpus's own summaries, by kind. Their file names vary, and some misspell the topic."""
    found = {}
    for path in files_in(subfolder(folder, "summary")):
        kind = next((kind for kind in SUMMARY_KINDS if kind in path.name.lower()), "community")
        found[kind] = " ".join(each.text for each in _sentences_or_text(_read_text(path, None)))
    return {kind: found[kind] for kind in SUMMARY_KINDS if found.get(kind)}


def anthology_url(paper_id: str) -> str:
    return f"https://aclanthology.org/{paper_id}.pdf" if _ACL_ID.fullmatch(paper_id) else ""


def read_paper(path: Path, encoding: str | None = None) -> Paper:
    return Paper(path.stem, _sentences(_read_text(path, encoding)), anthology_url(path.stem))


def _papers_in(folder: Path, name: str, encoding: str | None) -> list[Paper]:
    paths = {path.stem: path for path in files_in(subfolder(folder, name)) if path.suffix.lower() == ".xml"}
    return [read_paper(path, encoding) for path in paths.values()]


def _read_text(path: Path, encoding: str | None) -> str:
    return decode(read_bytes(path), str(path), encoding)


def _sentences(markup: str) -> list[Sentence]:
    sentences, section = [], ""
    parts = _TAG.split(markup)
    for closing, tag, spelled, content in zip(*(parts[start::4] for start in (1, 2, 3, 4)), strict=True):
        if closing:
            continue
        attributes = {name: double or single for name, double, single in _ATTRIBUTE.findall(spelled)}
        if tag == "ABSTRACT":
            section = ABSTRACT
        elif tag == "SECTION":
            section = plain_text(attributes.get("title", "")).rstrip(". ")
        elif tag == "S" and (text := plain_text(content)):
            sid, ssid = (attributes.get(name, "").strip() for name in ("sid", "ssid"))
            sentences.append(Sentence(text, sid, ssid, section))
    return sentences


def _sentences_or_text(markup: str, sid: str = "") -> list[Sentence]:
    return _sentences(markup) or [Sentence(plain_text(_TAG.sub(" ", markup)), sid)]


def _rows(folder: Path, encoding: str | None) -> list[Row]:
    paths = files_in(subfolder(folder, "annotation"))
    endings = (".annv3.txt", ".csv", ".txt")
    path = next((path for end in endings for path in paths if path.name.lower().endswith(end)), None)
    if path is None:
        raise VeinsumError(f"{folder}: no citances; add annotation/ID.annv3.txt or annotation/ID.csv")
    text = _read_text(path, encoding)
    is_table = path.suffix.lower() == ".csv"
    rows = read_table(text, str(path), ("citation text",), strict=False) if is_table else read_records(text)
    if not (rows := _with_text(rows)):
        raise VeinsumError(f"{path}: no citances; each needs a 'Citance Number' and a 'Citation Text'")
    return rows


def read_records(text: str) -> list[Row]:
    """`Name: value | Name: value |` lines. A value may hold a bar, so they are split at the names."""
    rows = []
    for record in _RECORD.split(text.replace("\xa0", " "))[1:]:
        parts = [FIELDS[0], *_FIELD.split(record)]
        fields = zip(parts[::2], parts[1::2], strict=True)
        rows.append({name.lower(): value.strip().rstrip("|").strip() for name, value in fields})
    return rows


def _numbers(offsets: str) -> list[str]:
    return re.findall(r"\d+", offsets)


def _citing_text(row: Row) -> list[Sentence]:
    sid = next(iter(_numbers(row.get("citation offset", ""))), "")
    return _sentences_or_text(row.get("citation text clean") or row.get("citation text", ""), sid)


def read_citances(rows: list[Row]) -> list[Citance]:
    return [_citance(row, position) for position, row in enumerate(_with_text(rows), 1)]


def _with_text(rows: list[Row]) -> list[Row]:
    return [row for row in rows if _citing_text(row)[0].text]


def _citance(row: Row, position: int) -> Citance:
    return Citance(
        row.get("citance number") or str(position),
        re.sub(r"\.(xml|txt)$", "", plain_text(row.get("citing article", ""))),
        _citing_text(row),
        plain_text(re.sub(r"^(\d+)\.0$", r"\1", row.get("citation marker", ""))),  # a spreadsheet's 2009.0
        row.get("citation marker offset", ""),
        row.get("citation text", ""),
    )
