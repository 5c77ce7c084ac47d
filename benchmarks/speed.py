"""Times the library beside pytextrank, in CPU time on one core unless said.

python benchmarks/speed.py CORPORA/gold [genres] [stages] [languages] [features] [growth] [cores] [--words N]
"""

import os
import time
from collections import Counter
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median

from texts import GENRES, documents, run_parts, text_of
from threadpoolctl import threadpool_limits

import veinsum
from veinsum.core.resources import languages as supported_languages
from veinsum.formats.xmi import read_xmi, write_xmi
from veinsum.workbench.report import render_report

PIPELINES = ("fast", "summarize", "atlas")
SHORT, LONG = 3_000, 300_000


def seconds(work: Callable[..., object], *arguments: object, clock: Callable = time.process_time) -> float:
    start = clock()
    work(*arguments)
    return clock() - start


def summarizer(pipeline: str, folder: Path, language: str = "en") -> Callable[[str], object]:
    """With its models loaded, and the detector that only a doubtful paragraph needs."""
    summarize = partial(veinsum.summarize, pipeline=pipeline)
    summarize("Hm.")
    summarize(text_of(folder, language, 300))
    return summarize


def row(name: str, figures: list, style: str = ",.0f") -> None:
    print(f"{name:32}", *(f"{figure:{style}}".rjust(13) for figure in figures), flush=True)


def genres(folder: Path, words: int) -> None:
    """Each summariser reads each document once, and they take turns, since a machine's speed drifts."""
    import peers

    textrank = partial(peers.textrank, language="en")
    textrank(text_of(folder, "en", 300))
    summarizers = {"pytextrank": textrank} | {name: summarizer(name, folder) for name in PIPELINES}
    speeds: dict[str, list[float]] = {name: [] for name in summarizers}
    for genre in GENRES:
        texts, spent = documents(folder, genre, words), Counter[str]()
        for text in texts:
            spent.update({name: seconds(summarize, text) for name, summarize in summarizers.items()})
        for name in summarizers:
            speeds[name].append(sum(len(text.split()) for text in texts) / spent[name])
    row("words a second", [*GENRES, "x pytextrank"], "")
    for name, own in speeds.items():
        ratio = median(ours / theirs for ours, theirs in zip(own, speeds["pytextrank"], strict=True))
        row(name, [*(f"{speed:,.0f}" for speed in own), f"{ratio:.2f}"], "")


def stages(folder: Path, words: int) -> None:
    def spent_on(text: str, pipeline: veinsum.Pipeline) -> dict[str, float]:
        starts: dict[str, float] = {}

        def begin(step: str, *_: int) -> None:
            starts[step] = time.process_time()

        pipeline.document(text, progress=begin)
        ends = [*starts.values(), time.process_time()][1:]
        return {step: end - start for (step, start), end in zip(starts.items(), ends, strict=True)}

    texts, spent = documents(folder, "news", words), {name: Counter[str]() for name in PIPELINES}
    for name in PIPELINES:
        summarizer(name, folder)
        for text in texts:
            spent[name].update(spent_on(text, veinsum.Pipeline.load(name)))
    count = sum(len(text.split()) for text in texts)
    row("microseconds a word of news", list(PIPELINES), "")
    for step in spent["summarize"]:
        row(step, [1e6 * spent[name][step] / count for name in PIPELINES])


def languages(folder: Path, words: int) -> None:
    row("words a second", list(PIPELINES), "")
    for code in supported_languages():
        text = text_of(folder, code, words)
        row(code, [len(text.split()) / seconds(summarizer(name, folder, code), text) for name in PIPELINES])


def features(folder: Path, words: int) -> None:
    text = text_of(folder, "en", words)
    analysis = veinsum.analyze(text)
    entity = analysis.document.chains[analysis.entities()[0]].name
    analysis.summarize()
    works: dict[str, Callable[[], object]] = {
        "another length": partial(analysis.summarize, rate=0.1),
        "max_chars": partial(analysis.summarize, max_chars=280),
        "entity": partial(analysis.summarize, entity=entity),
        "query": partial(analysis.summarize, query="Who carried out the attack?"),
        "clause": partial(analysis.summarize, clause=9),
        "analysis as JSON": analysis.to_dict,
        "HTML report": partial(render_report, analysis),
        "making the CAS": lambda: analysis.cas,
        "writing XMI": lambda: write_xmi(analysis.cas),
    }
    row("on an analysed text", ["words/s"], "")
    for name, work in works.items():
        row(name, [len(text.split()) / seconds(work)])
    row("reading XMI", [len(text.split()) / seconds(read_xmi, write_xmi(analysis.cas), "xmi")])


def growth(folder: Path, words: int) -> None:
    """The short texts are evenly spread parts of the long one. They go first, so their words are new too."""
    book = text_of(folder, "en", LONG)
    step = len(book) // max(words // SHORT, 1)
    parts = [
        book[start : start + len(book) * SHORT // LONG] for start in range(0, len(book) - step + 1, step)
    ]
    for name in PIPELINES[:2]:
        summarize = summarizer(name, folder)
        short = sum(seconds(summarize, part) for part in parts) / sum(len(part.split()) for part in parts)
        long = seconds(summarize, book) / len(book.split())
        row(f"{name}: {LONG:,} over {SHORT:,}", [long / short], ".2f")


def cores(folder: Path, words: int) -> None:
    """In wall-clock time, so the machine must be idle."""
    text = text_of(folder, "en", 3 * words)
    for name in PIPELINES[:2]:
        summarize, spent = summarizer(name, folder), {}
        for threads in "1221":
            os.environ["OMP_NUM_THREADS"] = threads
            spent.setdefault(threads, []).append(seconds(summarize, text, clock=time.perf_counter))
        row(f"{name}: two cores over one", [min(spent["1"]) / min(spent["2"])], ".2f")


if __name__ == "__main__":
    os.environ["OMP_NUM_THREADS"] = "1"
    threadpool_limits(1)
    run_parts(__doc__, genres, stages, languages, features, growth, cores)
