"""Give the labels in reading-more.jsonl their texts back, as reading-more.md describes.

    python restore_texts.py CLONES de-pcc-train.jsonl.xz en-squality-train.jsonl.xz > more-reading.jsonl

CLONES holds a git clone of each source at OWNER/NAME. Run it with veinsum at commit 6320c13, whose reader
made the texts. A document whose source is missing, or whose text has another hash, is named on standard error
and left out.
"""

import argparse
import hashlib
import json
import lzma
import re
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

from veinsum.formats.files import read_cas

LABELS = Path(__file__).with_name("reading-more.jsonl")
# The scraper dropped the breaks between paragraphs: "... in May.The minister ...".
LOST_BREAK = re.compile(r'\s*\n\s*|(?:(?<=[a-zăâîșțşţ0-9)”"][.!?:])|(?<=[.!?][”"]))(?=[A-ZĂÂÎȘȚŞŢ„])')


def news_text(data: bytes, key: str) -> str:
    title, body = json.loads(data)[key]
    return f"{title.strip()}\n\n" + LOST_BREAK.sub("\n\n", body.strip())


def novel_text(data: bytes) -> str:
    novel = ElementTree.fromstring(re.sub(rb"(?s)<note\b.*?</note>", b"", data))
    paragraphs = (" ".join("".join(p.itertext()).split()) for p in novel.iterfind(".//{*}body//{*}p"))
    return "\n\n".join(filter(None, paragraphs))


def source_text(clone: Path, commit: str, place: str) -> str:
    path, _, key = place.partition("#")
    data = subprocess.run(
        ["git", "-C", clone, "show", f"{commit}:{path}"], capture_output=True, check=True
    ).stdout
    if key:
        return news_text(data, key)
    if path.endswith(".xml"):
        return novel_text(data)
    return read_cas(data, "text.html" if path.endswith(".php") else "text.md").sofa_string


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("clones", type=Path)
    parser.add_argument("gold", type=Path, nargs="+", help="the gold training files of PCC and SQuALITY")
    arguments = parser.parse_args()
    lines = (line for path in arguments.gold for line in lzma.decompress(path.read_bytes()).splitlines())
    gold = {document["id"]: document["text"] for document in map(json.loads, lines)}

    for record in map(json.loads, LABELS.read_bytes().splitlines()):
        repository, commit, place = record["source"]
        try:
            whole = source_text(arguments.clones / repository, commit, place) if commit else gold[place]
        except (subprocess.CalledProcessError, KeyError):
            print(f"{record['id']}: no {place} in {repository}", file=sys.stderr)
            continue
        text = whole[: record.pop("characters")]
        if hashlib.sha256(text.encode()).hexdigest() == record.pop("sha256"):
            print(json.dumps(record | {"text": text}))
        else:
            print(f"{record['id']}: {place} in {repository} gives another text", file=sys.stderr)


if __name__ == "__main__":
    main()
