"""Times veinsum beside its peers, on one core, through each interface.

python benchmarks/speed.py CORPORA/gold [targets] [sizes] [features] [interfaces] [workers]
"""

import io
import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

import cassis
import peers
from server_load import running_server
from texts import text_of
from threadpoolctl import threadpool_limits

import veinsum
from veinsum.core.resources import languages
from veinsum.formats.xmi import read_xmi, write_xmi
from veinsum.workbench.report import render_report

SIZES = (300, 3_000, 30_000, 300_000)
VEINSUM = (sys.executable, "-m", "veinsum")
PEAK = (
    "import resource, subprocess, sys; subprocess.run(sys.argv[1:], capture_output=True, check=True); "
    "print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss // 1000)"
)


def seconds(work: Callable[[], object], patience: float = 2) -> float:
    """The best of up to five runs."""
    times: list[float] = []
    while len(times) < 5 and sum(times) < patience:
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return min(times)


def command(*arguments: object, stdin: str = "") -> str:
    run = subprocess.run(
        [*map(str, arguments)], input=stdin, capture_output=True, check=True, encoding="utf-8"
    )
    return run.stdout


def ours(text: str) -> float:
    return seconds(partial(veinsum.summarize, text))


def ratio(first: Callable[[], object], second: Callable[[], object], rounds: int = 9) -> float:
    """Of their best times. They take turns, since a machine's speed drifts."""
    times = [[seconds(work, patience=1e-9) for work in (first, second)] for _ in range(rounds)]
    return min(pair[0] for pair in times) / min(pair[1] for pair in times)


def targets(folder: Path) -> None:
    page, short, long, book = (text_of(folder, "en", words) for words in (500, *SIZES[1:]))
    rankers, pipeline = peers.rankers("en"), veinsum.Pipeline.load("summarize")
    textrank, lexrank = partial(rankers["pytextrank"], short, "en"), rankers["sumy LexRank"]
    on_short, on_long, on_book = (partial(veinsum.summarize, text) for text in (short, long, book))
    preprocess = partial(veinsum.Pipeline.load("preprocess").process, short)
    cas = pipeline.process(short)
    xmi, on_page = write_xmi(cas), (*VEINSUM, "summarize", "-")
    figures = {
        "3,000 words, times pytextrank's speed": ratio(textrank, on_short),
        "  preprocessing alone": ratio(textrank, preprocess),
        "3,000 words, times sumy LexRank's": ratio(partial(lexrank, short, "en"), on_short),
        "30,000 words, times sumy LexRank's": ratio(partial(lexrank, long, "en"), on_long, 2),
        "time per word at 300,000 over that at 3,000": ratio(
            on_book, lambda: [on_short() for _ in range(20)], 1
        )
        / (len(book.split()) / len(short.split()) / 20),
        "one page, whole process, over 'import spacy'": ratio(
            partial(command, *on_page, stdin=page), partial(command, sys.executable, "-c", "import spacy"), 3
        ),
        "writing XMI, over cassis alone": ratio(partial(write_xmi, cas), cas.to_xmi),
        "reading XMI, over cassis alone": ratio(
            partial(read_xmi, xmi, "xmi"),
            lambda: cassis.load_cas_from_xmi(io.BytesIO(xmi), pipeline.typesystem),
        ),
        "peak MB for one page": int(command(sys.executable, "-c", PEAK, *on_page, stdin=page)),
    }
    for name, figure in figures.items():
        print(f"{name:48}{figure:8.2f}")


def row(name: str, timed: Callable[[str], float], texts: list[str]) -> None:
    print(f"{name:20}" + "".join(f"{len(text.split()) / timed(text):10,.0f}" for text in texts), flush=True)


def heading(title: str, sizes: tuple[int, ...]) -> None:
    print(f"{title:20}" + "".join(f"{size:10,}" for size in sizes))


def sizes(folder: Path) -> None:
    heading("words/s", SIZES)
    for language in languages():
        veinsum.summarize(text_of(folder, language, 50))
        row(language, ours, [text_of(folder, language, size) for size in SIZES])


def features(folder: Path) -> None:
    heading("words/s", SIZES[:3])
    texts = [text_of(folder, "en", size) for size in SIZES[:3]]
    analyses = {text: veinsum.analyze(text) for text in texts}
    works: dict[str, Callable[[str], object]] = {
        "atlas pipeline": partial(veinsum.summarize, pipeline="atlas"),
        "another length": lambda text: analyses[text].summarize(rate=0.1),
        "max_chars": lambda text: analyses[text].summarize(max_chars=280),
        "entity focus": lambda text: analyses[text].summarize(entity="Saipov"),
        "query focus": lambda text: analyses[text].summarize(query="attack in the city"),
        "clause focus": lambda text: analyses[text].summarize(clause=9),
        "HTML report": lambda text: render_report(analyses[text]),
        "writing XMI": lambda text: write_xmi(analyses[text].cas),
    }
    for name, work in works.items():
        row(name, lambda text, work=work: seconds(partial(work, text)), texts)


def interfaces(folder: Path) -> None:
    heading("words/s", SIZES)
    texts = [text_of(folder, "en", size) for size in SIZES]
    row("command line", lambda text: seconds(partial(command, *VEINSUM, "summarize", "-", stdin=text)), texts)
    with running_server() as (client, _):
        row(
            "HTTP",
            lambda text: seconds(
                lambda: client.post("/v1/summarize", json={"text": text}).raise_for_status(), 4
            ),
            texts,
        )


def workers(folder: Path) -> None:
    paragraphs = text_of(folder, "en", 400_000).split("\n\n")
    texts = ("\n\n".join(paragraphs[start : start + 12]) for start in range(0, len(paragraphs), 12))
    with tempfile.TemporaryDirectory() as scratch:
        corpus = Path(scratch, "corpus.jsonl")
        corpus.write_text("".join(json.dumps({"text": text, "language": "en"}) + "\n" for text in texts))
        one, two = (
            seconds(partial(command, *VEINSUM, "summarize", corpus, "--jobs", jobs)) for jobs in (1, 2)
        )
    print(f"two workers over one: {one / two:.2f}")


if __name__ == "__main__":
    if not sys.argv[1:]:
        sys.exit(__doc__)
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    threadpool_limits(1)
    parts = {part.__name__: part for part in (targets, sizes, features, interfaces, workers)}
    for chosen in sys.argv[2:] or parts:
        parts[chosen](Path(sys.argv[1]))
