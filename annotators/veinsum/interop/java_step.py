"""The `java` annotator."""

import os
from functools import cached_property
from pathlib import Path
from threading import Lock
from typing import Annotated, Any, Self
from zipfile import BadZipFile, ZipFile

from cassis import Cas
from pydantic import BeforeValidator, model_validator

from veinsum.core import cas as uima
from veinsum.core.errors import VeinsumError
from veinsum.core.redoing import remove_layers
from veinsum.interop import jdk
from veinsum.interop.jvm import Jvm
from veinsum.interop.metadata import add_dkpro_metadata
from veinsum.pipeline.annotator import Annotator, ExistingPath, parameter
from veinsum.pipeline.declarations import child_text
from veinsum.storage.xml import parse_xml

Value = bool | int | float | str

_running: dict[tuple[int, str], Jvm] = {}
_starting = Lock()


def _entries(value: Any) -> Any:
    """A class path as Java's users type it: `a.jar:lib/*`."""
    entries = str(value).split(os.pathsep) if isinstance(value, str | Path) else value
    return (
        [str(entry).removesuffix("*") or "." for entry in entries] if isinstance(entries, list) else entries
    )


class JavaStep(Annotator):
    """Runs a Java UIMA analysis engine, primitive or aggregate, in one JVM for all documents.

    It always runs, whatever the input has, and its types are added to the CAS.
    """

    descriptor: ExistingPath | None = parameter(None, "The engine's XML descriptor, or a PEAR.")
    engine: str = parameter("", "Or else the descriptor's name on the class path, as in an import by name.")
    classpath: Annotated[list[ExistingPath], BeforeValidator(_entries)] = parameter(
        [],
        "Jars, and folders of jars or classes. Without UIMA among them, $UIMA_HOME's or Debian's is added.",
    )
    parameters: dict[str, Value | list[Value]] = parameter({}, "The engine's own parameters.")
    java_options: list[str] = parameter([], "Options for the JVM, such as -Xmx4g.")
    timeout: float = parameter(600.0, "The seconds that one document may take.", gt=0, le=1e6)

    @model_validator(mode="after")
    def _check_engine(self) -> Self:
        if bool(self.descriptor) == bool(self.engine):
            raise ValueError("set either 'descriptor' or 'engine'")
        self.output_types()
        return self

    @property
    def _name(self) -> str:
        return str(self.descriptor or self.engine)

    @property
    def _is_pear(self) -> bool:
        return self.descriptor is not None and self.descriptor.suffix.lower() == ".pear"

    @cached_property
    def _outputs(self) -> tuple[str, ...]:
        """Read without a JVM, so that a pipeline is checked before one starts."""
        root = parse_xml(self._read_descriptor(), self._name)
        if root.find("{*}analysisEngineMetaData") is None:
            raise VeinsumError(f"{self._name} does not describe an analysis engine; give one that does")
        outputs = root.iterfind("{*}analysisEngineMetaData/{*}capabilities/{*}capability/{*}outputs/{*}type")
        return tuple((output.text or "").strip() for output in outputs)

    def _read_descriptor(self) -> bytes:
        if self.descriptor is None:
            if found := jdk.find_on(jdk.expand(self.classpath), self.engine.replace(".", "/") + ".xml"):
                return found
            raise VeinsumError(f"there is no descriptor {self.engine} on the class path; add its jar")
        if not self._is_pear:
            return self.descriptor.read_bytes()
        try:
            with ZipFile(self.descriptor) as pear:
                installation = parse_xml(pear.read("metadata/install.xml"), self._name)
                place = child_text(installation, "SUBMITTED_COMPONENT/{*}DESC").replace("\\", "/")
                return pear.read(place.removeprefix("$main_root/"))
        except BadZipFile, KeyError:
            raise VeinsumError(f"{self._name} is not a whole PEAR; package it again") from None

    def output_types(self) -> tuple[str, ...]:
        return self._outputs

    def descriptors(self) -> list[Path]:
        return [self._jvm().types_file]

    def run(self, cas: Cas) -> None:
        view = uima.get_view(cas, self.view)
        if self.overwrite:
            remove_layers(view, self.output_types())
        add_dkpro_metadata(view)
        self._jvm().annotate(cas)

    def _jvm(self) -> Jvm:
        """The running one, or a new one at first and after a death. A forked process needs its own."""
        key = os.getpid(), self.model_dump_json()
        with _starting:
            if key not in _running or not _running[key].is_alive:
                if key in _running:
                    _running.pop(key).close()
                _running[key] = self._start()
            return _running[key]

    def _start(self) -> Jvm:
        jvm = Jvm(self._name, self.classpath, self.java_options, self.timeout)
        try:
            jvm.ask(
                "pear" if self._is_pear else "name" if self.engine else "file", self._name, jvm.scratch.name
            )
            for name, value in self.parameters.items():
                values = value if isinstance(value, list) else [value]
                jvm.ask("set", name, *(str(v).lower() if isinstance(v, bool) else str(v) for v in values))
            jvm.start(self.view)
        except VeinsumError:
            jvm.close()
            raise
        return jvm
