"""Named-entity corpora as IOB, with the categories PER, LOC, ORG and MISC."""

import io
import json
import re
import subprocess
import tarfile
from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import groupby, islice
from pathlib import Path
from zipfile import ZipFile

from veinsum.formats.annotations.conllu_rows import name_spans

type Tagged = list[tuple[str, str]]
"""A sentence's words, each with its tag."""

COMMON = {name: name for name in ("PER", "LOC", "ORG", "MISC")}
RONEC = {
    "PERSON": "PER",
    **dict.fromkeys(("ORG", "ORGANIZATION"), "ORG"),
    **dict.fromkeys(("GPE", "LOC", "FACILITY"), "LOC"),
    **dict.fromkeys(("EVENT", "WORK_OF_ART"), "MISC"),
}
NKJP = {"persName": "PER", "orgName": "ORG", "placeName": "LOC", "geogName": "LOC"}
GERMEVAL_DEV_SENTENCES = 1100


def _columns(lines: Iterable[str], word: int, tag: int) -> Iterator[Tagged]:
    for is_filled, group in groupby(lines, lambda line: bool(line.strip())):
        rows = (line.split() for line in group if is_filled and not re.match(r"#\s|-DOCSTART", line))
        if sentence := [(row[word], row[tag]) for row in rows if len(row) > max(word, tag, 1)]:
            yield sentence


def _file(path: Path, word: int, tag: int) -> Iterator[Tagged]:
    with path.open(encoding="utf-8") as lines:
        yield from _columns(lines, word, tag)


def _iob(
    sentences: Iterable[Tagged],
    categories: Mapping[str, str] = COMMON,
    trim: Callable[[list[str], range, str], range] = lambda words, span, category: span,
) -> Iterator[str]:
    """Each sentence once. Names of other categories are left untagged."""
    seen = set()
    for sentence in sentences:
        words, tags = [word for word, _ in sentence], ["O"] * len(sentence)
        for start, stop, name in name_spans(tag for _, tag in sentence):
            span = trim(words, range(start, stop), categories[name]) if name in categories else range(0)
            for index in span:
                tags[index] = f"{'I' if index > span.start else 'B'}-{categories[name]}"
        if tuple(words) not in seen:
            seen.add(tuple(words))
            yield "".join(f"{word}\t{tag}\n" for word, tag in zip(words, tags, strict=True)) + "\n"


def _capitalised(words: list[str], span: range, category: str) -> range:
    """Some corpora also mark common nouns and titles. A name begins at its first capital."""
    capitals = [index for index in span if words[index][0].isupper()]
    if category == "PER":
        capitals = [index for index in capitals if index or (len(span) > 1 and 1 in capitals)]
    return range(capitals[0], capitals[-1] + 1 if category == "PER" else span.stop) if capitals else range(0)


def _unless_lower_case(words: list[str], span: range, category: str) -> range:
    return range(0) if all(words[index] == words[index].lower() for index in span) else span


def numbered(*paths: Path) -> Iterator[str]:
    """A number, the word and its tag on each line."""
    return _iob(sentence for path in paths for sentence in _file(path, 1, 2))


def germeval(path: Path) -> Iterator[str]:
    """The outer layer, without derived names and parts of compounds."""
    return _iob(_file(path, 1, 2), COMMON | {"OTH": "MISC"})


def germeval_first_half(path: Path) -> Iterator[str]:
    return islice(germeval(path), GERMEVAL_DEV_SENTENCES)


def _bsnlp(path: Path) -> list[str]:
    def parted(sentence: Tagged) -> Tagged:
        return [
            (part, tag.replace("B-", "I-") if number else tag)
            for word, tag in sentence
            for number, part in enumerate(filter(None, word.split("_")))
        ]

    categories = COMMON | {"EVT": "MISC", "PRO": "MISC"}
    return list(_iob(map(parted, _file(path, 0, 1)), categories, _unless_lower_case))


def bsnlp_train(path: Path) -> list[str]:
    sentences = _bsnlp(path)
    return sentences[: len(sentences) * 9 // 10]


def bsnlp_dev(path: Path) -> list[str]:
    """The last tenth of the training file."""
    sentences = _bsnlp(path)
    return sentences[len(sentences) * 9 // 10 :]


def elner(member: Path) -> Iterator[str]:
    """`member` is written as if the archive were a folder."""
    with tarfile.open(member.parents[1]) as archive:
        file = archive.extractfile(f"{member.parent.name}/{member.name}")
        assert file
        yield from _iob(_columns(io.TextIOWrapper(file, "utf-8"), 0, 1), COMMON | {"PERSON": "PER"})


def ronec_1(path: Path, dev: Path) -> Iterator[str]:
    """Without the sentences that are in the dev set of version 2."""
    held_out = {"".join(each["tokens"]) for each in json.loads(dev.read_bytes())}
    with ZipFile(path) as archive, archive.open(archive.namelist()[0]) as file:
        sentences = _columns(io.TextIOWrapper(file, "utf-8"), 1, -1)
        kept = (each for each in sentences if "".join(word for word, _ in each) not in held_out)
        yield from _iob(kept, RONEC, _capitalised)


def ronec_2(path: Path) -> Iterator[str]:
    records = json.loads(path.read_bytes())
    sentences = (list(zip(each["tokens"], each["ner_tags"], strict=True)) for each in records)
    return _iob(sentences, RONEC, _capitalised)


def _nkjp(path: Path, remainders: range) -> Iterator[str]:
    """The outer layer of the documents whose number leaves one of some remainders, divided by 20."""
    text = subprocess.run(["7z", "e", "-so", path], capture_output=True, check=True).stdout.decode()
    documents = (each for n, each in enumerate(text.split("-DOCSTART FILE")[1:]) if n % 20 in remainders)
    sentences = (each for document in documents for each in _columns(document.splitlines()[1:], 0, -1))
    outer = ([(word, "-".join(re.split("[-#]", tag)[:2])) for word, tag in each] for each in sentences)
    return _iob(outer, NKJP, _unless_lower_case)


def nkjp_train(path: Path) -> Iterator[str]:
    return _nkjp(path, range(18))


def nkjp_dev(path: Path) -> Iterator[str]:
    return _nkjp(path, range(18, 19))
