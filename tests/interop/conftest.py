import shutil
from pathlib import Path

import pytest

from veinsum import Pipeline
from veinsum.interop import jdk
from veinsum.interop.pear import JAR_NAME, build_jar

JAVA = Path(__file__).parents[2] / "java"
UIMA = {"uima2": Path("/usr/share/java/uimaj-core.jar"), "uima3": JAVA / "target" / "uima3"}


@pytest.fixture(scope="session")
def story():
    """With an emoji before every offset, CRLF line ends and a form feed."""
    return (
        "😀 Marie Curie moved to Paris in 1891, because she wanted to study physics. "
        "She rented a small room, which was cold in winter.\r\n\r\n\f"
        "When she met Pierre, he was teaching at a school. They married in 1895, and they worked together. "
        "Although the work was hard, Marie Curie discovered two elements."
    )


@pytest.fixture(scope="session")
def uima_jars(tmp_path_factory):
    """Each UIMA generation's jar or folder. The bridge is compiled afresh, in a cache of its own."""
    if not shutil.which("javac") or not all(path.exists() for path in UIMA.values()):
        pytest.skip("needs a JDK and UIMA 2 and 3: run .ci/install-java")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_CACHE_HOME", str(tmp_path_factory.mktemp("cache")))
        yield UIMA


@pytest.fixture(scope="session")
def java_test_classes(uima_jars, tmp_path_factory):
    """src/test alone. Like the bridge, what UIMA 2 runs too is compiled against UIMA 3 here."""
    classpath, folder = jdk.with_uima([uima_jars["uima3"]]), tmp_path_factory.mktemp("classes")
    jar = tmp_path_factory.mktemp("jar") / JAR_NAME
    jar.write_bytes(build_jar(Pipeline.load("summarize"), classpath))
    sources = sorted((JAVA / "src" / "test" / "java").rglob("*.java"))
    jdk.compile_java(sources, [*classpath, jar], folder)
    return folder


@pytest.fixture(scope="session")
def fast_jvm():
    return ["-XX:TieredStopAtLevel=1", "-Xshare:auto", "-XX:+UseSerialGC"]
