"""What is done to every document of a corpus, and how a worker does it to one."""

import json
import logging
import pickle
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import cache, cached_property, lru_cache
from typing import Any

from cassis import Cas, TypeSystem
from threadpoolctl import threadpool_limits

from veinsum.api import Summary, analyze
from veinsum.batch.fingerprint import fingerprint
from veinsum.core.errors import VeinsumError
from veinsum.core.resources import USER_RESOURCES, language_code
from veinsum.formats.annotations.typesystem import write_typesystem
from veinsum.formats.containers import Member
from veinsum.formats.files import WRITERS, read_cas, write_cas
from veinsum.formats.jsonl import Fields
from veinsum.pipeline.lazy_cas import LazyCas
from veinsum.pipeline.pipeline import Pipeline
from veinsum.storage.decoding import check_encoding
from veinsum.storage.outputs import digest_of

MAIN_ENTITIES = 5


@dataclass(frozen=True)
class Rendering:
    """An output made from a summary and its analysis, where those of formats.files are made from the CAS."""

    suffix: str
    render: Callable[[Summary], str]


@dataclass(frozen=True)
class Recipe:
    pipeline: Pipeline
    language: str | None = None
    encoding: str | None = None
    fields: Fields = field(default_factory=Fields)
    format: str | None = None
    """By default XMI for a file, and the summary's fields alone for a record."""
    rendering: Rendering | None = None
    """How to write the format, if it is not one of formats.files."""

    def __post_init__(self) -> None:
        language_code(self.language)
        if self.encoding:
            check_encoding(self.encoding)
        if self.rendering and not self.pipeline.summarises:
            raise VeinsumError(
                f"the format '{self.format}' shows a summary, which '{self.pipeline.name}' does not make; "
                "run 'summarize', or choose analysis, xmi or uima-json"
            )

    @property
    def suffix(self) -> str:
        return (self.rendering or WRITERS[self.format or "xmi"]).suffix

    @property
    def joins(self) -> bool:
        """Whether the documents of one file go into one output."""
        return not self.rendering and WRITERS[self.format or "xmi"].joins

    @cached_property
    def packed(self) -> bytes:
        """For the workers, which unpack it once."""
        return pickle.dumps(replace(self, pipeline=replace(self.pipeline)))

    @property
    def settings(self) -> tuple[Any, ...]:
        """What shapes an output besides the pipeline."""
        return self.language, self.encoding, self.format

    @cached_property
    def fingerprint(self) -> str:
        return fingerprint(self.pipeline, self.settings)


@dataclass
class Outcome:
    output: bytes = b""
    typesystem: bytes = b""
    """The descriptor that an XMI output needs."""
    error: str = ""
    warnings: list[str] = field(default_factory=list)
    reused: bool = False
    """Whether an earlier run had done the work."""


def process_file(packed: bytes, document: Member) -> Outcome:
    with _outcome() as outcome:
        recipe = _unpack(packed)
        cas = read_cas(
            document.data,
            document.name,
            encoding=document.encoding or recipe.encoding,
            typesystem=document.typesystem,
            document_id=document.id,
        )
        if recipe.rendering:
            summary = analyze(cas, recipe.language, recipe.pipeline, lazily=True).summarize()
            outcome.output = recipe.rendering.render(summary).encode()
            outcome.warnings += [each for each in summary.warnings if each not in outcome.warnings]
        else:
            analysed = recipe.pipeline.run_lazily(cas, recipe.language)
            outcome.output = write_cas(analysed, recipe.format or "xmi", recipe.pipeline.view)
            outcome.typesystem = _descriptor(cas.typesystem) if recipe.suffix == ".xmi" else b""
    return outcome


def process_record(packed: bytes, text: str, title: str | None, language: str | None) -> Outcome:
    """The output is a JSON object of the fields that the record gains."""
    with _outcome() as outcome:
        recipe = _unpack(packed)
        if not text.strip():
            raise VeinsumError("the text is empty; give the record one")
        language, format_ = recipe.language or language, recipe.format
        added: dict[str, Any]
        if recipe.pipeline.summarises:
            summary = analyze(text, language, recipe.pipeline).summarize(title=title)
            added, outcome.warnings = _summary_fields(summary), summary.warnings
            if recipe.rendering:
                added[str(format_)] = recipe.rendering.render(summary)
            elif format_ and format_ != "text":
                added[format_] = _field(summary.to_cas(), format_)
        else:
            cas, format_ = recipe.pipeline.run_lazily(text, language), format_ or "xmi"
            added = {"language": cas.read(layers=()).language, format_: _field(cas, format_)}
        if outcome.warnings:
            added["warnings"] = outcome.warnings
        outcome.output = json.dumps(added).encode()
    return outcome


def _field(cas: Cas | LazyCas, format_: str) -> Any:
    """The analysis goes into its record as an object, and any other format as a string."""
    written = write_cas(cas, format_).decode()
    return json.loads(written) if format_ == "analysis" else written


def if_installed_alike(
    expected: str, process: Callable[..., Outcome], packed: bytes, *arguments: Any
) -> Outcome:
    """A cluster's workers have their own installation, and must not pass its results off as the client's."""
    if _fingerprint_as_loaded(packed) != expected:
        raise VeinsumError(
            "a worker of the cluster has other code, libraries, models or resources than this command; "
            f"restart the workers with the same installation and the same ${USER_RESOURCES}"
        )
    return process(packed, *arguments)


_first_digest = cache(digest_of)
"""A worker keeps what it has loaded, so a file counts as it was when the worker first saw it."""


@lru_cache(maxsize=4)
def _fingerprint_as_loaded(packed: bytes) -> str:
    recipe = _unpack(packed)
    return fingerprint(recipe.pipeline, recipe.settings, _first_digest)


def _summary_fields(summary: Summary) -> dict[str, Any]:
    chains = summary.analysis.document.chains
    return {
        "summary": summary.text,
        "spans": summary.spans,
        "replacements": summary.replacements,
        "language": summary.language,
        "entities": [chains[index].name for index in summary.analysis.entities(MAIN_ENTITIES)],
    }


@lru_cache(maxsize=4)
def _unpack(packed: bytes) -> Recipe:
    threadpool_limits(1)  # the workers already fill the cores
    return pickle.loads(packed)


_descriptor: Callable[[TypeSystem], bytes] = lru_cache(maxsize=8)(write_typesystem)


class _Warnings(logging.Handler):
    """Keeps one thread's warnings, so that they can be shown under their document's name."""

    def __init__(self, messages: list[str]) -> None:
        super().__init__(logging.WARNING)
        self.messages, self.thread = messages, threading.get_ident()

    def emit(self, record: logging.LogRecord) -> None:
        if record.thread == self.thread:
            self.messages.append(record.getMessage())


@contextmanager
def _outcome() -> Iterator[Outcome]:
    outcome = Outcome()
    logger, handler = logging.getLogger("veinsum"), _Warnings(outcome.warnings)
    logger.addHandler(handler)
    try:
        yield outcome
    except VeinsumError as error:
        outcome.error = " ".join(str(error).splitlines())
    except Exception as error:  # a fault of ours must not cost the other documents
        outcome.error = f"internal error {error!r:.300}; please report it with this document"
    finally:
        logger.removeHandler(handler)
