import os
import re
import shutil
import signal
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

import httpx
import pytest

QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]


@pytest.fixture(scope="module")
def chromium():
    """Not for the whole session, since Playwright holds the thread's event loop while it runs."""
    playwright = pytest.importorskip("playwright.sync_api")
    path = shutil.which("chromium") or shutil.which("chromium-browser") or pytest.skip("Chromium is missing")
    with playwright.sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=path, args=QUIET)


@pytest.fixture
def page(chromium):
    """A browser tab. A script error, or anything that the page's security policy blocks, fails the test."""
    context, faults = chromium.new_context(viewport={"width": 1280, "height": 860}), []
    tab = context.new_page()
    tab.on("pageerror", lambda error: faults.append(error.message))
    tab.on("console", lambda note: "Content Security Policy" in note.text and faults.append(note.text))
    yield tab
    context.close()
    assert faults == []


@dataclass
class Server:
    address: str
    resources: Path
    client: httpx.Client


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("server")
    (folder / "short.yaml").write_text("name: short\nsteps:\n- pipeline: summarize\n  params: {words: 12}\n")
    yield from serve(folder, "-p", "summarize", "-p", "short.yaml", "--resources", "mine")


TALLY = """
import veinsum

class Tally(veinsum.Annotator):
    "Writes a line for each text that it sees."

    def annotate(self, document):
        with open("tally.txt", "a") as file:
            print("analysed", file=file)
"""


@pytest.fixture
def tallying_server(tmp_path, monkeypatch):
    """Its pipeline has a plug-in that counts the analyses, in tally.txt."""
    (package := tmp_path / "site" / "tally-1.dist-info").mkdir(parents=True)
    (package / "METADATA").write_text("Name: tally\nVersion: 1\n")
    (package / "entry_points.txt").write_text("[veinsum.annotators]\ntally = tally:Tally\n")
    (package.parent / "tally.py").write_text(TALLY)
    monkeypatch.setenv("PYTHONPATH", str(package.parent), prepend=os.pathsep)
    (tmp_path / "tallied.yaml").write_text("name: tallied\nsteps: [{annotator: tally}, {pipeline: fast}]")
    yield from serve(tmp_path, "-p", "tallied.yaml")


def serve(folder, *options):
    """`veinsum serve` as users run it, on a free port of the loopback address."""
    command = [sys.executable, "-m", "veinsum", "serve", "--port", "0", "--max-megabytes", "2", *options]
    with (
        subprocess.Popen(command, cwd=folder, stderr=subprocess.PIPE, text=True) as process,
        httpx.Client(timeout=120, trust_env=False) as client,
    ):
        try:
            greeting = process.stderr.readline()
            address = re.search(r"http://127\.0\.0\.1:\d+", greeting)
            assert address, greeting
            client.base_url = address[0]
            yield Server(address[0], folder / "mine", client)
        finally:
            process.send_signal(signal.SIGINT)
        assert [line for line in process.stderr if "is read as German" not in line] == []
