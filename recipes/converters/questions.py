"""Texts with questions, and the offsets of their answers. `length` is the words allowed for a summary."""

import json
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from recipes.converters.records import line, listed

XQUAD_WORDS, CONTRACT_WORDS = 60, 150


def xquad(path: Path) -> Iterator[str]:
    articles = {each["title"]: each["paragraphs"] for each in json.loads(path.read_bytes())["data"]}
    originals = json.loads(path.with_name("xquad.en.json").read_bytes())["data"]
    english = {q["id"]: q["question"] for each in originals for p in each["paragraphs"] for q in p["qas"]}
    for name in listed("xquad-dev"):
        text, questions = "", []
        for paragraph in articles[name]:
            for each in paragraph["qas"]:
                starts = ((len(text) + a["answer_start"], len(a["text"])) for a in each["answers"])
                answers = [[begin, begin + length] for begin, length in starts]
                questions.append(
                    {"question": each["question"], "answers": answers, "english": english[each["id"]]}
                )
            text += paragraph["context"] + "\n\n"
        yield line(
            id=name, lang=path.suffixes[0][1:], text=text.rstrip(), length=XQUAD_WORDS, questions=questions
        )


def contracts(path: Path) -> Iterator[str]:
    """LegalBench-RAG's queries begin by naming their agreement, up to a semicolon."""
    questions = defaultdict(list)
    for test in json.loads(path.read_bytes())["tests"]:
        question, answers = test["query"].rpartition("; ")[2], [each["span"] for each in test["snippets"]]
        questions[test["snippets"][0]["file_path"]].append({"question": question, "answers": answers})
    for name in listed("nda-dev"):
        text = (path.parents[1] / "corpus" / name).read_text("utf-8")
        yield line(id=name, lang="en", text=text, length=CONTRACT_WORDS, questions=questions[name])
