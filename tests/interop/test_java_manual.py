"""The manual's Java examples, built and run as they are printed."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from zipfile import ZipFile

import pytest

from veinsum.core import cas as uima
from veinsum.core.reading import read_document
from veinsum.formats.files import read_file
from veinsum.interop import jdk

pytestmark = pytest.mark.java

ROOT = Path(__file__).parents[2]
PAGES = "".join((ROOT / "docs" / name).read_text(encoding="utf-8") for name in ("guide/java.md", "java.md"))
MAVEN_JAR, EXPORTED_JAR = "java/target/veinsum-uima-0.1.0.jar", "exported/veinsum-uima.jar"


@pytest.fixture(scope="module")
def clone(uima_jars, fast_jvm, tmp_path_factory):
    """A clone in which each block after a file's name was saved so, and each shell block was run."""
    folder = tmp_path_factory.mktemp("clone")
    for name in ("java", "typesystem", "examples"):
        shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("target"))
    shutil.copytree(uima_jars["uima3"], folder / "lib")
    for name, content in re.findall(r"`([\w/.]+)`:\n\n```\w+\n(.*?)```", PAGES, re.DOTALL):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(content, encoding="utf-8")
    script = "".join(re.findall(r"```bash\n(.*?)```", PAGES, re.DOTALL))
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    environment = os.environ | {"PATH": path, "MAVEN_OPTS": " ".join(fast_jvm)}
    done = subprocess.run(
        ["bash", "-ec", script], cwd=folder, env=environment, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stdout + done.stderr
    (folder / "printed").write_text(done.stdout)
    return folder


def test_the_uimafit_example_prints_a_summary_that_has_the_lead_sentence(clone, ferry):
    lead = ferry.split("\n\n")[1].split()[:4]
    assert " ".join(lead) in (clone / "printed").read_text()


def test_a_dkpro_writer_works_as_a_step_on_plain_text(clone):
    (written,) = (clone / "conll").iterdir()
    assert written.name.startswith("ferry.txt") and "\tnsubj\t" in written.read_text()
    cas = read_file(clone / "out" / "ferry.txt.xmi")
    assert [each.documentId for each in uima.select(cas, uima.DKPRO_METADATA)] == ["ferry.txt"]
    document = read_document(cas)
    assert document.covered(document.sentences[0]) == document.text.splitlines()[0]


def test_the_exported_jar_has_the_jcas_methods_that_maven_generates(clone):
    def methods(jar):
        names = sorted(n[:-6] for n in ZipFile(clone / jar).namelist() if re.fullmatch(r"uaic/.*\.class", n))
        command = [jdk.program("javap"), "-public", "-cp", jar, *names]
        listing = subprocess.run(command, cwd=clone, capture_output=True, text=True, check=True).stdout
        return [sorted(each.splitlines()) for each in listing.split("Compiled from")]

    assert methods(EXPORTED_JAR) == methods(MAVEN_JAR)
    assert any("getRelation()" in line for lines in methods(MAVEN_JAR) for line in lines)
