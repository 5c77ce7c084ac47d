"""A digest of all that shapes an output besides its input: settings, code, libraries, models, word lists."""

import re
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from hashlib import sha256
from importlib.metadata import PackageNotFoundError, requires, version
from pathlib import Path
from typing import Any

from veinsum.core.resources import data_folder, resource_roots
from veinsum.pipeline.pipeline import Pipeline
from veinsum.storage.outputs import digest_of


def fingerprint(pipeline: Pipeline, settings: Any, digest: Callable[[Path], bytes | None] = digest_of) -> str:
    """It does not depend on where veinsum and its resources are installed."""
    facts = [settings, *_versions()]
    paths, packages = [*resource_roots(), data_folder("typesystem")], {"veinsum"}
    for annotator in (step.annotator for step in pipeline.steps):
        facts += [type(annotator).__qualname__, annotator.model_dump_json()]
        packages.add(type(annotator).__module__.partition(".")[0])
        paths += annotator.descriptors()
        paths += [each for _, value in annotator for each in _listed(value) if isinstance(each, Path)]
    paths += [path for package in sorted(packages) for path in _code(package)]
    files = (file for path in paths for file in (path, *sorted(path.rglob("*"))) if file.is_file())
    facts += [(file.name, digest(file)) for file in files if file.suffix != ".pyc"]
    return sha256(repr(facts).encode(errors="replace")).hexdigest()


def _versions() -> Iterator[str]:
    """Ours, and those of the libraries that every installation has."""
    needed = (re.split(r"[^\w.-]", each)[0] for each in requires("veinsum") or () if "extra" not in each)
    for name in ("veinsum", *needed):
        with suppress(PackageNotFoundError):
            yield version(name)


def _code(package: str) -> list[Path]:
    """Its modules and pages, without the data that a wheel of ours carries inside."""
    module = sys.modules[package]
    if not hasattr(module, "__path__"):
        return [Path(file)] if (file := getattr(module, "__file__", None)) else []
    parts = (part for folder in module.__path__ for part in sorted(Path(folder).iterdir()))
    return [part for part in parts if part != data_folder("resources").parent]


def _listed(value: Any) -> list[Any]:
    return list(value) if isinstance(value, list | tuple) else [value]
