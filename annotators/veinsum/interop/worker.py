"""The Python side of the Java engine: one pipeline, and one CAS after another from the JVM."""

import json
import logging
import os
import sys
from collections.abc import Callable, Mapping
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from cassis import Cas

from veinsum.core import cas as uima
from veinsum.core.errors import VeinsumError
from veinsum.core.resources import language_code
from veinsum.formats.annotations.uima.xmi_codec import XmiFile
from veinsum.interop.channel import receive, send
from veinsum.interop.delta import Delta
from veinsum.pipeline.declarations import make_typesystem, parse_declarations
from veinsum.pipeline.pipeline import Pipeline
from veinsum.storage.xml import parse_xml

log = logging.getLogger(__name__)

SettingsParser = Callable[[list[str]], dict[str, Any]]


def load_pipeline(pipeline: str, settings: Mapping[str, Any]) -> Pipeline:
    """A built-in name, a YAML path, or the pipeline itself as JSON, which lets a descriptor stand alone."""
    if not pipeline.startswith("{"):
        return Pipeline.load(pipeline, settings)
    with TemporaryDirectory() as folder:
        path = Path(folder, "pipeline")
        path.write_text(pipeline, encoding="utf-8")
        try:
            return Pipeline.load(path, settings)
        except VeinsumError as error:
            raise VeinsumError(str(error).replace(str(path), "pipeline")) from None


def annotator_pipeline(name: str) -> str:
    return json.dumps({"name": name, "steps": [{"annotator": name}]})


class _Worker:
    def __init__(self, parse_settings: SettingsParser) -> None:
        self.parse_settings = parse_settings

    def start(self, *names_and_values: bytes) -> str:
        parameters: dict[str, Any] = {}
        texts = [part.decode() for part in names_and_values]
        for name, value in zip(texts[::2], texts[1::2], strict=True):
            if name.endswith("[]"):
                parameters.setdefault(name[:-2], []).append(value)
            else:
                parameters[name] = value
        self.pipeline_name = parameters.pop("pipeline", "summarize")
        self.language = language_code(parameters.pop("language", None))
        settings = parameters.pop("settings", [])
        self.settings = self.parse_settings([settings] if isinstance(settings, str) else settings)
        self.settings |= {k: v for k, v in parameters.items() if k not in ("python", "timeoutSeconds")}
        self.pipelines = {uima.INITIAL_VIEW: self._load(self.settings)}
        return ""

    def _load(self, settings: Mapping[str, Any]) -> Pipeline:
        """Java fixes a CAS's types when it makes the CAS, so converters must do with those."""
        return load_pipeline(self.pipeline_name, settings).with_values(add_types=False)

    def types(self, descriptor: bytes) -> str:
        declared = parse_declarations(parse_xml(descriptor, "the CAS's type system"))
        self.java_types = {type_.name: set(type_.features) for type_ in declared}
        self.typesystem = make_typesystem(declared, "the CAS's type system")
        return ""

    def process(self, xmi: bytes, view_name: bytes, last_id: bytes) -> str:
        view = view_name.decode()
        if view not in self.pipelines:
            self.pipelines[view] = self._load({"view": view, **self.settings})
        cas = XmiFile(xmi, "the CAS").load(self.typesystem)
        delta = Delta(cas, int(last_id), self.java_types)
        has_text = uima.get_view(cas, view).sofa_string is not None  # or else Java has no such sofa yet
        self.pipelines[view].process(cas, self.language if has_text else None)
        self._log_unstorable_warnings(uima.get_view(cas, view))
        return delta.changes()

    def _log_unstorable_warnings(self, view: Cas) -> None:
        """A descriptor that an earlier release exported has no place for them."""
        if "warnings" not in self.java_types.get(uima.SUMMARY, ()):
            for summary in uima.select(view, uima.SUMMARY):
                for message in uima.elements(summary.warnings):
                    log.warning("%s", message)
        if uima.WARNING not in self.java_types:
            for warning in uima.remove_all(view, uima.WARNING):
                log.warning("%s", warning.message)


def serve(parse_settings: SettingsParser) -> None:
    """Answer on standard output until standard input closes. What annotators print goes to standard error."""
    answers = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
    worker = _Worker(parse_settings)
    while True:
        try:
            verb, *arguments = receive(sys.stdin.buffer)
        except EOFError:
            return
        try:
            send(answers, "ok", getattr(worker, verb.decode())(*arguments))
        except VeinsumError as error:
            send(answers, "error", str(error))
        except Exception as error:
            log.exception("an annotator failed")
            send(answers, "error", f"{type(error).__name__}: {error}")
