"""Python from Java. Each UIMA generation gets one JVM, which runs the scenarios in java/src/test."""

import os
import runpy
import shutil
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest
from lxml import etree

from veinsum import Pipeline
from veinsum.core import cas as uima
from veinsum.core.reading import read_document
from veinsum.core.writing import to_cas
from veinsum.formats.xmi import read_xmi, write_xmi
from veinsum.interop import jdk

pytestmark = pytest.mark.java

PLUGIN = Path(__file__).parent / "plugin"
EVERYTHING = Path(__file__).parents[1] / "formats" / "everything"
ENVIRONMENT = {
    "PYTHONPATH": os.pathsep.join([str(PLUGIN), *filter(None, [os.environ.get("PYTHONPATH")])]),
    "VEINSUM_PYTHON": sys.executable,
}


def earlier_types(path):
    """As version 0.1 exported them, without relations, warnings and a paragraph's structure."""
    structure = {"level", "number", "parent", "page", "time", "part", "speaker"}
    later = {uima.PARAGRAPH: structure, uima.NODE: {"relation"}, uima.SUMMARY: {"warnings"}}
    types = etree.parse(path)
    for each in list(types.iter("{*}typeDescription", "{*}featureDescription")):
        owner = each.getparent().getparent().findtext("{*}name")
        if each.findtext("{*}name") in {uima.WARNING, uima.SOURCE, *later.get(owner, ())}:
            each.getparent().remove(each)
    return etree.tostring(types)


@pytest.fixture(scope="module")
def prepared(uima_jars, java_test_classes, story, tmp_path_factory):
    folder = tmp_path_factory.mktemp("exported")
    (folder / "poem.txt").write_text("packed")
    for name, *options in (
        ["summarize", "--no-pear"],
        ["ucompare", "--no-pear"],
        ["dkpro", "--classpath", str(uima_jars["uima3"])],
        ["moody", "--set", "poem=poem.txt"],
    ):
        command = [sys.executable, "-m", "veinsum", "export", name, "-o", name, *options]
        subprocess.run(command, cwd=folder, env=os.environ | ENVIRONMENT, check=True)
    (folder / "poem.txt").write_text("left behind")
    (folder / "text.txt").write_bytes(story.encode())
    for name in ("dkpro", "ucompare"):
        (folder / f"{name}.xmi").write_bytes(write_xmi(Pipeline.load(name).process(story)))
    (folder / "earlier.xml").write_bytes(earlier_types(folder / "summarize" / "TypeSystem.xml"))
    deep = runpy.run_path(str(PLUGIN / "moody.py"))["deep_document"]("deep " * 5000)
    (folder / "deep.xmi").write_bytes(write_xmi(to_cas(deep)))
    everything = read_xmi((EVERYTHING / "cas.xmi").read_bytes(), "cas.xmi", EVERYTHING / "types.xml")
    (folder / "everything.xmi").write_bytes(write_xmi(everything))
    return folder


@pytest.fixture(scope="module")
def run_on(prepared, uima_jars, java_test_classes, fast_jvm, tmp_path_factory):
    runs = {}

    def run(generation):
        if generation not in runs:
            folder = shutil.copytree(prepared, tmp_path_factory.mktemp(generation), dirs_exist_ok=True)
            jars = [*jdk.expand([uima_jars[generation]]), folder / "dkpro" / "veinsum-uima.jar"]
            classes = ["CoreScenarios", "DkproScenarios"] if generation == "uima3" else ["CoreScenarios"]
            classpath = jdk.joined([*jars, java_test_classes])
            command = [
                jdk.program("java"),
                *fast_jvm,
                "-cp",
                classpath,
                "org.veinsum.uima.Scenarios",
                *classes,
            ]
            done = subprocess.run(
                command, cwd=folder, env=os.environ | ENVIRONMENT, capture_output=True, text=True, timeout=900
            )
            assert done.returncode == 0, done.stderr
            outcomes = dict(line.split("\t", 1) for line in done.stdout.splitlines() if "\t" in line)
            runs[generation] = SimpleNamespace(folder=folder, outcomes=outcomes, log=done.stderr)
        return runs[generation]

    return run


@pytest.fixture(params=["uima2", "uima3"])
def run(request, run_on):
    return run_on(request.param)


@pytest.mark.parametrize(
    "scenario",
    [
        "summarisesIntoTheCallersCas",
        "worksWithAnEarlierReleasesTypes",
        "passesOverACasWithoutText",
        "carriesEveryKindOfFeature",
        "takesADeepTree",
        "loadsOurFilesStrictly",
        "keepsOneWorkerThroughErrors",
        "survivesADeath",
        "survivesAHang",
        "namesMistakes",
        "installsAndRunsThePear",
    ],
)
def test_scenario(run, scenario):
    assert run.outcomes[scenario] == "ok"


@pytest.mark.parametrize(
    "scenario",
    [
        "followsADkproSegmenter",
        "keepsStructureAndRelations",
        "passesOnWarnings",
        "feedsADkproWriter",
        "worksOnAMappedView",
    ],
)
def test_scenario_with_uimafit(run_on, scenario):
    assert run_on("uima3").outcomes[scenario] == "ok"


def test_java_gets_the_analysis_that_python_gives(run, story):
    from_java = read_xmi((run.folder / "summarized.xmi").read_bytes(), "xmi", EVERYTHING / "types.xml")
    from_python = Pipeline.load("summarize", {"summary.words": 20}).process(story)
    assert read_document(from_java) == read_document(from_python)


def test_a_structure_made_in_python_reaches_java_with_every_value(run):
    data = (run.folder / "copied.xmi").read_bytes()
    original, twin = sorted(
        etree.fromstring(data).iter("{*}Everything"), key=lambda e: e.get("text") != "changed"
    )

    def values(element):
        own = ("{http://www.omg.org/XMI}id", "text", "shared", "sharedWords")
        return {k: v for k, v in element.items() if k not in own}, [(c.tag, c.text) for c in element]

    assert values(twin) == values(original)
    assert {"mood", "from", "none", "bytes", "shares", "linked"} <= values(twin)[0].keys()
    cas = read_xmi(data, "xmi", EVERYTHING / "types.xml")
    (twin,) = (each for each in uima.select(cas, "test.Everything") if each.text != "changed")
    assert twin.text == '<a & "b">\r\n😀'
    assert twin.sharedWords.elements == ["shared words"]
    assert [each.get_covered_text() for each in twin.shared.elements] == ["this"]
    assert cas.get_view("added").sofa_string == "a new view"


def test_what_python_prints_goes_to_the_log(run_on):
    assert "an annotator may print" in run_on("uima2").log


def test_a_warning_that_the_earlier_types_cannot_hold_goes_to_the_log(run_on):
    assert "the summary is broken off" in run_on("uima2").log
