"""Texts with summaries. The last part of each path names a list in splits/."""

import json
import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from lxml import etree

from recipes.converters.records import line, listed

PSC_RATIO = "20"
NTREX_LANGUAGES = {"bul": "bg", "deu": "de", "ell": "el", "eng": "en", "pol": "pl", "ron": "ro"}


def psc(split: Path) -> Iterator[str]:
    for name in listed(split.name):
        root = etree.parse(split.with_name(f"{name}.xml")).getroot()
        summaries = root.findall("summaries/summary[@type='extract']")
        extracts = [
            {
                "ratio": int(each.get("ratio")),
                "annotator": each.get("author"),
                "spans": [[int(span.get("start")), int(span.get("end"))] for span in each.iter("span")],
            }
            for each in summaries
        ]
        references = [each.findtext("body") for each in summaries if each.get("ratio") == PSC_RATIO]
        yield line(id=name, lang="pl", text=root.findtext("body"), references=references, extracts=extracts)


def wikipedia(split: Path) -> Iterator[str]:
    """An article's body, with its lead as the summary. The files have a sentence a line."""
    for name in listed(split.name):
        lead, _, body = split.with_name(f"{name}.txt").read_text("utf-8").partition("\n=")
        blocks = [" ".join(block.split()) for block in re.split(r"\n\s*\n", f"={body}") if block.strip()]
        followed = zip(blocks, [*blocks[1:], "="], strict=True)
        kept = [block.lstrip("= ") for block, after in followed if not (block[0] == after[0] == "=")]
        yield line(id=name, lang="de", text="\n\n".join(kept), references=[" ".join(lead.split())])


def squality(split: Path) -> Iterator[str]:
    """The first question about each story asks for its plot."""
    lines = (each for path in sorted(split.parent.glob("*.jsonl")) for each in path.read_bytes().splitlines())
    stories = {str(story["metadata"]["passage_id"]): story for story in map(json.loads, lines)}
    for name in listed(split.name):
        plots = [each["response_text"] for each in stories[name]["questions"][0]["responses"]]
        blocks = (" ".join(block.split()) for block in re.split(r"\n\s*\n", stories[name]["document"]))
        yield line(id=name, lang="en", text="\n\n".join(filter(None, blocks)), references=plots)


def ntrex(path: Path) -> Iterator[str]:
    """One sentence a paragraph. The headline and the first sentence are cut off, and stand as the summary."""
    stories = defaultdict(list)
    names = (path.parents[1] / "DOCUMENT_IDS.tsv").read_text("utf-8").split()
    for name, sentence in zip(names, path.read_text("utf-8").strip().split("\n"), strict=True):
        stories[name].append(sentence.strip())
    for name in listed("ntrex-dev"):
        headline, first, *rest = stories[name]
        language, reference = NTREX_LANGUAGES[path.suffixes[0][1:]], f"{headline.rstrip('.')}. {first}"
        yield line(id=name, lang=language, text="\n\n".join(rest), references=[reference])
