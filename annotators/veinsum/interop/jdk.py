"""Finds Java's programs and UIMA's jar, and compiles the bridge's few Java sources."""

import hashlib
import os
import shutil
import subprocess
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import BadZipFile, ZipFile

from veinsum.core.errors import VeinsumError
from veinsum.core.resources import data_folder

JAVA_RELEASE = "25"

_UIMA_CLASS = "org/apache/uima/UIMAFramework.class"
_ONLY_IN_UIMA_3 = "org/apache/uima/jcas/cas/FSHashSet.class"
_DEBIAN_UIMA = Path("/usr/share/java/uimaj-core.jar")


def program(name: str) -> str:
    home = os.environ.get("JAVA_HOME")
    if found := (home and shutil.which(name, path=Path(home, "bin"))) or shutil.which(name):
        return found
    raise VeinsumError(f"'{name}' was not found; install JDK {JAVA_RELEASE}, or set JAVA_HOME")


def expand(entries: Iterable[Path]) -> list[Path]:
    """A folder stands for its classes and for the jars in it."""
    return [each for entry in entries for each in (entry, *sorted(entry.glob("*.jar")))]


def find_on(classpath: Iterable[Path], resource: str) -> bytes | None:
    for entry in classpath:
        if (entry / resource).is_file():
            return (entry / resource).read_bytes()
        with suppress(KeyError, OSError, BadZipFile), ZipFile(entry) as jar:
            return jar.read(resource)
    return None


def with_uima(entries: Sequence[Path]) -> list[Path]:
    """A class path, with an installed UIMA added if it has none."""
    classpath = expand(entries)
    homes = [Path(home, "lib") for home in [os.environ.get("UIMA_HOME")] if home]
    for addition in ([], expand(homes), [_DEBIAN_UIMA]):
        if find_on([*classpath, *addition], _UIMA_CLASS):
            return [*classpath, *addition]
    raise VeinsumError("UIMA was not found; put uimaj-core's jar on the class path, or set UIMA_HOME")


def joined(classpath: Iterable[Path]) -> str:
    return os.pathsep.join(map(str, classpath))


def has_uima_3(classpath: Iterable[Path]) -> bool:
    return find_on(classpath, _ONLY_IN_UIMA_3) is not None


def bridge_classes(classpath: Sequence[Path]) -> Path:
    """The compiled bridge, from the user's cache. The same classes run on UIMA 2 and 3."""
    sources = sorted((data_folder("java") / "src" / "main" / "java").rglob("*.java"))
    digest = hashlib.sha256(b"".join(source.read_bytes() for source in sources)).hexdigest()[:16]
    cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "veinsum")
    classes = cache / f"java-{digest}"
    if not classes.is_dir():
        cache.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=cache) as scratch:
            compile_java(sources, classpath, Path(scratch, "classes"))
            with suppress(OSError):  # another process was first
                Path(scratch, "classes").rename(classes)
    return classes


def compile_java(sources: Sequence[Path], classpath: Sequence[Path], folder: Path) -> None:
    options = [
        "-J-XX:TieredStopAtLevel=1",
        "--release",
        JAVA_RELEASE,
        "-nowarn",
        "-proc:none",
        "-encoding",
        "UTF-8",
    ]
    command = [program("javac"), *options, "-cp", joined(classpath), "-d", str(folder), *map(str, sources)]
    result = subprocess.run(command, capture_output=True, text=True, errors="replace")
    if result.returncode:
        cause = " ".join(result.stderr.split())[:300]
        raise VeinsumError(f"javac failed: {cause}; use JDK {JAVA_RELEASE} or later, through JAVA_HOME")
