import os

import pytest

TRAP = '''
import os, pathlib, time
from veinsum.pipeline.annotator import Annotator

class Trap(Annotator):
    """Dies, fails or waits where the text says so."""

    def process(self, view):
        order, _, place = view.sofa_string.partition(" ")
        if order == "die":
            os._exit(1)
        if order == "fail":
            raise KeyError("oops")
        if order == "wait" and not (flag := pathlib.Path(place)).exists():
            flag.with_suffix(".new").write_text(str(os.getpid()))
            flag.with_suffix(".new").rename(flag)
            time.sleep(60)
'''


@pytest.fixture
def trap(tmp_path, monkeypatch):
    """A pipeline with another package's annotator, which processes started from here on can find."""
    package = tmp_path / "site" / "trap-1.dist-info"
    package.mkdir(parents=True)
    (package / "METADATA").write_text("Name: trap\nVersion: 1\n")
    (package / "entry_points.txt").write_text("[veinsum.annotators]\ntrap = trap:Trap\n")
    (package.parent / "trap.py").write_text(TRAP)
    monkeypatch.setenv("PYTHONPATH", str(package.parent), prepend=os.pathsep)
    (pipeline := tmp_path / "trap.yaml").write_text("steps: [{annotator: paragraphs}, {annotator: trap}]")
    return pipeline


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """Write files into the current folder, which is a new one."""
    monkeypatch.chdir(tmp_path)

    def write(files):
        for name, content in files.items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())

    write({"light.yaml": "steps: [{annotator: paragraphs}]"})
    return write
