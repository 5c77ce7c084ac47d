"""Times whole processes: the command, the server and Java. CPU time counts all their threads and children.

python benchmarks/interfaces.py CORPORA/gold [start] [memory] [routes] [jobs] [--words N]

`routes` needs what .ci/install-java installs.
"""

import json
import os
import subprocess
import sys
import time
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from server_load import running_server
from speed import row, seconds, summarizer
from texts import documents, run_parts, short_items, text_of

import veinsum
from veinsum.core.cas import MAX_CHARACTERS
from veinsum.interop import jdk

JAVA = Path(__file__).parents[1] / "java"
VEINSUM = (sys.executable, "-m", "veinsum")
PIPELINES = ("fast", "summarize")
FEATURES: dict[str, tuple[str, dict[str, str]]] = {
    "fast": ("fast", {}),
    "summarize": ("summarize", {}),
    "summarize with a query": ("summarize", {"query": "What did the police say?"}),
    "atlas": ("atlas", {}),
}


class Cost(NamedTuple):
    cpu_seconds: float
    wall_seconds: float
    peak_megabytes: float


def cost(*command: object) -> Cost:
    start = time.perf_counter()
    child = subprocess.Popen([*map(str, command)], stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(child.pid, 0)
    child.returncode = os.waitstatus_to_exitcode(status)
    if child.returncode:
        raise subprocess.CalledProcessError(child.returncode, child.args)
    return Cost(usage.ru_utime + usage.ru_stime, time.perf_counter() - start, usage.ru_maxrss * 1024 / 1e6)


def summary_cost(text: str, *options: object, suffix: str = ".txt") -> Cost:
    with TemporaryDirectory() as scratch:
        (file := Path(scratch, f"text{suffix}")).write_text(text, "utf-8")
        return cost(*VEINSUM, "summarize", file, *options)


def as_lines(texts: Sequence[str]) -> str:
    return "".join(json.dumps({"text": text}) + "\n" for text in texts)


def start(folder: Path, _words: int) -> None:
    """spaCy imports PyTorch where that is installed, which would flatter us, so it is hidden from it."""
    page = text_of(folder, "en", 500)
    spacy = min(
        cost(sys.executable, "-c", "import sys; sys.modules['torch'] = None; import spacy") for _ in "123"
    )
    row("one page, start to exit", ["seconds", "/ import spacy", "MB"], "")
    for name in PIPELINES:
        ours = min(summary_cost(page, "-p", name) for _ in "123")
        row(name, [ours.cpu_seconds, ours.cpu_seconds / spacy.cpu_seconds, ours.peak_megabytes], ".2f")


def memory(folder: Path, _words: int) -> None:
    texts = {
        "80,000 list items": short_items(folder, 80_000),
        "prose at the size limit": text_of(folder, "en", MAX_CHARACTERS // 5)[:MAX_CHARACTERS],
    }
    row("summarize", ["seconds", "peak MB"], "")
    for name, text in texts.items():
        spent = summary_cost(text)
        row(name, [spent.cpu_seconds, spent.peak_megabytes])


def routes(folder: Path, words: int) -> None:
    """Words a second on news, without the start. The first text stands for the start, and is taken off."""
    news = [text_of(folder, "en", 300), *documents(folder, "news", words)]
    first, *texts = (f"{text}\n\nThe police said nothing." for text in news)  # for the query to find
    count = sum(len(text.split()) for text in texts)
    row("words a second", ["Python", "command", "HTTP", "Java"], "")
    for name, (pipeline, options) in FEATURES.items():
        routes = (_in_python, _by_command, _over_http, _from_java)
        summarizer(pipeline, folder)
        row(name, [count / route(pipeline, options, first, texts) for route in routes])


def _in_python(pipeline: str, options: dict[str, str], _first: str, texts: list[str]) -> float:
    return seconds(lambda: [veinsum.summarize(text, pipeline=pipeline, **options) for text in texts])


def _settings(options: dict[str, str]) -> list[str]:
    return [f"--set=summary.{name}={value}" for name, value in options.items()]


def _by_command(pipeline: str, options: dict[str, str], first: str, texts: list[str]) -> float:
    whole, beginning = (
        summary_cost(as_lines(lines), "-j", 1, "-p", pipeline, *_settings(options), suffix=".jsonl")
        for lines in ([first, *texts], [first])
    )
    return whole.cpu_seconds - beginning.cpu_seconds


def _over_http(pipeline: str, options: dict[str, str], first: str, texts: list[str]) -> float:
    with running_server() as (client, server):

        def ask(text: str) -> None:
            client.post(
                "/v1/summarize", json={"text": text, "pipeline": pipeline, **options}
            ).raise_for_status()

        def clock() -> float:
            return sum(sum(each.cpu_times()[:2]) for each in (server, *server.children()))

        ask(first)
        return seconds(lambda: [*map(ask, texts)], clock=clock)


def _from_java(pipeline: str, options: dict[str, str], first: str, texts: list[str]) -> float:
    with TemporaryDirectory() as scratch:
        uima = JAVA / "target" / "uima3"
        cost(*VEINSUM, "export", pipeline, "-o", scratch, "--classpath", uima, *_settings(options))
        classpath = jdk.expand([uima, Path(scratch)])
        jdk.compile_java(sorted((JAVA / "src" / "test" / "java").rglob("*.java")), classpath, Path(scratch))
        files = [Path(scratch, f"{number}.txt") for number in range(1 + len(texts))]
        for file, text in zip(files, [first, *texts], strict=True):
            file.write_text(text, "utf-8")
        java = jdk.program("java"), "-cp", jdk.joined(classpath), "org.veinsum.uima.Batch"
        whole, beginning = (cost(*java, f"{scratch}/{pipeline}.xml", *some) for some in (files, files[:1]))
        return whole.cpu_seconds - beginning.cpu_seconds


def jobs(folder: Path, words: int) -> None:
    """In wall-clock time, so the machine must be idle."""
    lines = as_lines(documents(folder, "stories", 20 * words))
    one, two = (summary_cost(lines, "-j", count, suffix=".jsonl").wall_seconds for count in (1, 2))
    row("two workers over one", [one / two], ".2f")


if __name__ == "__main__":
    os.environ["OMP_NUM_THREADS"] = "1"
    run_parts(__doc__, start, memory, routes, jobs)
