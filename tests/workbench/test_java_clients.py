"""DUUI and INCEpTION, from a Java program that calls the server as their own clients do."""

import json
import shutil
import subprocess
from importlib.util import find_spec
from pathlib import Path

import pytest

pytestmark = pytest.mark.java

JAVA = Path(__file__).parents[2] / "java"


@pytest.fixture(scope="module")
def results(server):
    if not shutil.which("java") or not (JAVA / "target" / "uima3").exists():
        pytest.skip("needs a JDK and UIMA 3: run .ci/install-java")
    # A JVM's own character set must not matter, so this one gets the poorest.
    command = ["java", "-XX:TieredStopAtLevel=1", "-Dfile.encoding=US-ASCII", "-cp", "target/uima3/*"]
    command += ["src/test/clients/Clients.java", server.address]
    done = subprocess.run(command, cwd=JAVA, capture_output=True, encoding="utf-8", timeout=600)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout.splitlines()[-1])  # Spring prints a notice before it


def test_duui_gets_its_source_view_summarised_with_the_types_of_the_pipeline_that_it_names(results):
    duui = results["duui"]
    assert duui["trial"] == ["Hello World!"]
    assert (duui["_InitialView"], duui["body"], duui["copy"]) == ([], [duui["text"]], [duui["text"]])
    assert (duui["units"], duui["lastToken"]) == (3, "risen")


def test_inception_gets_its_suggestions_although_it_asks_for_http_2(results):
    assert find_spec("httptools"), "uvicorn prefers httptools, which loses the body of such a request"
    assert results["inception"][1:] == ["She stayed in port", "because the wind had risen."]
