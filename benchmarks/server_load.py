"""Starts `veinsum serve` on the loopback address, and sends it good and bad requests from eight clients.

Prints the statuses and the memory after each hundred, then how a long document delays short ones.
"""

import json
import random
import re
import subprocess
import sys
import time
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from typing import Any

import httpx
import psutil

from veinsum.core.cas import new_cas, own_typesystem

CLIENTS, ROUNDS, REQUESTS_A_ROUND = 8, 5, 100
TEXTS = [
    path.read_text("utf-8") for path in sorted((Path(__file__).parents[1] / "examples").glob("ferry*.txt"))
]
TYPES = own_typesystem().to_xml()
MARKERS = '<MARKERS><MARKER><TEXT><W LEMMA="so"/></TEXT><T NUC="S_N" CASES="2"/></MARKER></MARKERS>'

Request = tuple[str, dict[str, Any]]


def good(rng: random.Random) -> Request:
    text = rng.choice(TEXTS)
    xmi = new_cas(text).to_xmi()
    return rng.choice(
        [
            ("/v1/summarize", {"json": {"text": text, "rate": rng.uniform(0.05, 1)}}),
            ("/v1/summarize", {"json": {"text": text, "clause": 2, "words": 30}}),
            ("/v1/pipelines/discourse", {"content": xmi.encode()}),
            ("/v1/process", {"json": {"cas": xmi, "typesystem": TYPES, "params": {}}}),
            ("/v1/markers/parse", {"json": {"xml": MARKERS, "text": TEXTS[-1][:150], "language": "en"}}),
            ("/reports", {"files": {"file": ("ferry.txt", text.encode())}}),
        ]
    )


def bad(rng: random.Random) -> Request:
    path, request = good(rng)
    body = request.get("content") or json.dumps(request.get("json")).encode()
    at = rng.randrange(len(body))
    return rng.choice(
        [
            (path, {"content": body[:at]}),
            (path, {"content": body[:at] + rng.randbytes(9) + body[at:]}),
            (path, {"content": b"[" * 20_000}),
            (path, {"content": bytes(1_000_001)}),
            (path, request | {"headers": {"Origin": "http://other.example"}}),
            (
                "/v1/summarize",
                {"json": {"text": "It rains.", rng.choice(["rate", "clause", "model"]): 10**30}},
            ),
            ("/reports", {"files": {"file": (f"a.{rng.choice(['pdf', 'docx', 'xmi'])}", rng.randbytes(99))}}),
        ]
    )


def megabytes(server: psutil.Process) -> int:
    return sum(each.memory_info().rss for each in (server, *server.children())) // 1_000_000


def mixed_load(client: httpx.Client, server: psutil.Process) -> None:
    rng = random.Random(0)
    for round_ in range(1, ROUNDS + 1):
        requests = [rng.choice((good, bad))(rng) for _ in range(REQUESTS_A_ROUND)]
        with ThreadPoolExecutor(CLIENTS) as clients:
            statuses = Counter(
                clients.map(lambda each: client.post(each[0], **each[1]).status_code, requests)
            )
        print(
            f"{round_ * REQUESTS_A_ROUND} requests: {megabytes(server)} MB, {dict(sorted(statuses.items()))}"
        )


def beside_a_long_document(client: httpx.Client) -> None:
    def seconds(text: str) -> float:
        start = time.perf_counter()
        client.post("/v1/summarize", json={"text": text}).raise_for_status()
        return time.perf_counter() - start

    short, long, beside = TEXTS[-1], "\n\n".join([TEXTS[-1]] * 60), []
    alone = [seconds(short) for _ in range(9)]
    with ThreadPoolExecutor(1) as other_client:
        waiting = other_client.submit(seconds, long)
        while not waiting.done():
            beside.append(seconds(short))
    print(
        f"{len(short.split())} words: {median(alone):.2f} s alone, {median(beside):.2f} s (at most", end=" "
    )
    print(f"{max(beside):.2f} s) while {len(long.split()):,} words took {waiting.result():.1f} s")


@contextmanager
def running_server(*options: str) -> Iterator[tuple[httpx.Client, psutil.Process]]:
    command = [sys.executable, "-m", "veinsum", "serve", "--port", "0", *options]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        try:
            address = re.findall(r"http://\S+", process.stderr.readline())[0]
            with httpx.Client(base_url=address, timeout=600, trust_env=False) as client:
                yield client, psutil.Process(process.pid)
        finally:
            process.terminate()
            print(process.stderr.read(), end="", file=sys.stderr)


if __name__ == "__main__":
    with running_server("--max-megabytes", "1") as (client, server):
        mixed_load(client, server)
        beside_a_long_document(client)
