"""Gives the reading labels their texts back: `python -m recipes reading-texts`.

It runs under release 0.1, whose readers made the texts, and so it imports nothing else of the project.
A document whose source is missing, or whose text has another hash, is named on standard error and left out.
"""

import argparse
import gzip
import hashlib
import json
import lzma
import re
import subprocess
import sys
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

from lxml import html

from veinsum.formats.files import read_cas

LABELS = {"train": "reading-train.jsonl.xz", "dev": "reading-dev.jsonl.xz", "more": "reading-more.jsonl"}
NTREX_FILES = {
    "bg": "ref.bul",
    "de": "ref.deu",
    "el": "ref.ell",
    "en": "src.eng",
    "pl": "ref.pol",
    "ro": "ref.ron",
}
BILL_BREAK = re.compile(r"\n\s*\n|\n(?=\s*(?:``)?\(\w+\) )")
# The scraper dropped the breaks between paragraphs: "... in May.The minister ...".
LOST_BREAK = re.compile(r'\s*\n\s*|(?:(?<=[a-zăâîșțşţ0-9)”"][.!?:])|(?<=[.!?][”"]))(?=[A-ZĂÂÎȘȚŞŢ„])')


@lru_cache(maxsize=16)
def show(clone: Path, commit: str, path: str) -> bytes:
    """A file at a commit. A missing clone is made without contents, so only what is read is downloaded."""
    if not clone.exists():
        url = f"https://github.com/{clone.parent.name}/{clone.name}"
        subprocess.run(["git", "clone", "--quiet", "--filter=blob:none", "--bare", url, clone], check=True)
    return subprocess.run(
        ["git", "-C", clone, "show", f"{commit}:{path}"], capture_output=True, check=True
    ).stdout


@dataclass(frozen=True)
class Origin:
    clone: Path
    commit: str
    place: str
    """A path in the repository, or a key in one of its files."""
    language: str

    def data(self, path: str = "") -> bytes:
        return show(self.clone, self.commit, path or self.place)

    def text(self, path: str = "") -> str:
        return self.data(path).decode(errors="replace")


def paragraphs(parts: Iterable[str]) -> str:
    return "\n\n".join(filter(None, (" ".join(part.split()) for part in parts)))


def page(origin: Origin) -> str:
    return read_cas(origin.data(), "text.md" if origin.place.endswith(".md") else "text.html").sofa_string


def contract(origin: Origin) -> str:
    return paragraphs(origin.text().splitlines())


def parallel_story(origin: Origin) -> str:
    stories = origin.text("DOCUMENT_IDS.tsv").split()
    lines = origin.text(f"NTREX-128/newstest2019-{NTREX_FILES[origin.language]}.txt").split("\n")
    return paragraphs(line for story, line in zip(stories, lines, strict=False) if story == origin.place)


def bulgarian_news(origin: Origin) -> str:
    """The first four lines are an id, the language, the date and the address."""
    return paragraphs(origin.text().split("\n", 4)[4].splitlines())


def romanian_news(origin: Origin) -> str:
    path, _, key = origin.place.partition("#")
    title, body = json.loads(origin.data(path))[key]
    return f"{title.strip()}\n\n" + LOST_BREAK.sub("\n\n", body.strip())


def web_article(origin: Origin) -> str:
    """The benchmark's true text, under the page's title without the site's name."""
    root = html.fromstring(gzip.decompress(origin.data(f"html/{origin.place}.html.gz")).decode())
    title = root.xpath("string(//meta[@property='og:title']/@content)") or root.xpath("string(//title)")
    body = json.loads(origin.data("ground-truth.json"))[origin.place]["articleBody"]
    return paragraphs([re.split(r" [|-] ", title)[0], *body.splitlines()])


def mail(origin: Origin) -> str:
    body, _, rest = origin.text().partition("@subject")
    return paragraphs([rest.partition("@ann")[0], *body.splitlines()])


def bill(origin: Origin) -> str:
    lines = origin.text("us_train_data.jsonl").split("\n")
    record = json.loads(next(line for line in lines if f'"{origin.place}"' in line))
    return paragraphs(BILL_BREAK.split(record["text"]))


def element_texts(elements: Iterable[ElementTree.Element]) -> str:
    return paragraphs("".join(element.itertext()) for element in elements)


def paper(origin: Origin) -> str:
    article = ElementTree.fromstring(origin.data())
    blocks = (each for each in article.iterfind("body//*") if each.tag in ("p", "title"))
    return element_texts([article.findall(".//article-title")[0], *blocks])


def study(origin: Origin) -> str:
    article = ElementTree.fromstring(origin.data())
    parts = [*article.iterfind("body"), *article.iterfind("back/ack")]
    blocks = (each for part in parts for each in part.iter() if each.tag in ("p", "title"))
    return element_texts(
        [article.findall(".//article-title")[0], *article.iterfind(".//abstract[1]//p"), *blocks]
    )


def novel(origin: Origin) -> str:
    root = ElementTree.fromstring(re.sub(rb"(?s)<note\b.*?</note>", b"", origin.data()))
    return element_texts(root.iterfind(".//{*}body//{*}p"))


READERS: dict[str, Callable[[Origin], str]] = {
    "02noDarling/MyLegalBenchRag": contract,
    "COST-ELTeC/ELTeC-pol": novel,
    "COST-ELTeC/ELTeC-rom": novel,
    "Codrinator/FakeNews": romanian_news,
    "MicrosoftTranslator/NTREX": parallel_story,
    "PLOS/allofplos": study,
    "SumitSonar/LexRank-Summarization-on-Billsum-data": bill,
    "UL-FRI-Zitnik/BSNLP-2021-Shared-Task": bulgarian_news,
    "openjournals/jose-papers": paper,
    "ryanzhumich/AESLC": mail,
    "scrapinghub/article-extraction-benchmark": web_article,
}


def read_lines(path: Path) -> list[dict[str, Any]]:
    data = lzma.decompress(path.read_bytes()) if path.suffix == ".xz" else path.read_bytes()
    return [json.loads(line) for line in data.splitlines()]


def restored(records: Iterable[dict[str, Any]], clones: Path, gold: dict[str, str]) -> Iterator[str]:
    for record in records:
        repository, commit, place = record["source"]
        origin = Origin(clones / repository, commit, place, record["lang"])
        try:
            whole = READERS.get(repository, page)(origin) if commit else gold[place]
        except subprocess.CalledProcessError, KeyError:
            print(f"{record['id']}: no {place} in {repository}", file=sys.stderr)
            continue
        text = whole[: record.pop("characters")]
        if hashlib.sha256(text.encode()).hexdigest() == record.pop("sha256"):
            yield json.dumps(record | {"text": text}) + "\n"
        else:
            print(f"{record['id']}: {place} in {repository} gives another text", file=sys.stderr)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("clones", type=Path, help="where each repository is, or is put, at OWNER/NAME")
    parser.add_argument("corpora", type=Path, help="has gold/, and gets the files that reading/ lacks")
    parser.add_argument("--limit", type=int, help="only the first documents of each file")
    arguments = parser.parse_args()
    files = (arguments.corpora / "gold").glob("*.jsonl.xz")
    gold = {document["id"]: document["text"] for path in files for document in read_lines(path)}
    for part, name in LABELS.items():
        if not (path := arguments.corpora / "reading" / f"{part}.jsonl.xz").exists():
            records = read_lines(Path(__file__).with_name(name))[: arguments.limit]
            lines = list(restored(records, arguments.clones, gold))
            path.parent.mkdir(exist_ok=True)
            path.write_bytes(lzma.compress("".join(lines).encode(), preset=1))
            print(f"{part}\t{len(lines)} of {len(records)} texts")


if __name__ == "__main__":
    main()
