"""What the bridge costs: `python benchmarks/java_bridge.py TEXT...`, after .ci/install-java.

Each figure is the CPU time of a whole run, with its start-up and all its processes and threads.
"""

import os
import resource
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from veinsum.interop import jdk

JAVA = Path(__file__).parents[1] / "java"
IN_PYTHON = """
import pathlib, sys, veinsum
pipeline = veinsum.Pipeline.load("summarize")
for name in sys.argv[1:]:
    pipeline.process(pathlib.Path(name).read_bytes().decode())
"""


def cpu_seconds(*command: str) -> float:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run(command, check=True, env=os.environ | {"OPENBLAS_NUM_THREADS": "1"})
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def main(texts: list[str]) -> None:
    with TemporaryDirectory() as folder:
        uima3 = jdk.expand([JAVA / "target" / "uima3"])
        export = [sys.executable, "-m", "veinsum", "export", "-o", folder, "--classpath", str(uima3[0])]
        subprocess.run(export, check=True, stdout=subprocess.DEVNULL)
        ours = jdk.expand([Path(folder)])
        jdk.compile_java(sorted((JAVA / "src" / "test").rglob("*.java")), [*uima3, *ours], Path(folder))
        alone = cpu_seconds(sys.executable, "-c", IN_PYTHON, *texts)
        print(f"Python alone\t{alone:.1f} s")
        for name, jars in (("UIMA 2", jdk.with_uima([])), ("UIMA 3", uima3)):
            java = [jdk.program("java"), "-cp", jdk.joined([*jars, *ours]), "org.veinsum.uima.Batch"]
            seconds = cpu_seconds(*java, f"{folder}/summarize.xml", *texts)
            print(f"from {name}\t{seconds:.1f} s\t{seconds / alone - 1:+.0%}")


if __name__ == "__main__":
    main(sys.argv[1:])
