"""Where the data lives, and what a language is: a folder under resources/."""

import os
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import yaml

from veinsum.core.errors import VeinsumError

USER_RESOURCES = "VEINSUM_RESOURCES"
"""Names folders laid out like resources/. Their files come before ours, and may add languages."""
SAVED_RESOURCES = "VEINSUM_SAVED_RESOURCES"
"""Tells the server's workers where it saves markers. That folder comes first, and need not exist yet."""


@cache
def data_folder(name: str) -> Path:
    """`typesystem`, `pipelines` or `resources`: inside the package in a wheel, beside it in a checkout."""
    package = Path(__file__).parents[1]
    return package / "data" / name if (package / "data").is_dir() else package.parents[1] / name


def resource_roots() -> tuple[Path, ...]:
    return _roots(os.environ.get(SAVED_RESOURCES, ""), os.environ.get(USER_RESOURCES, ""))


@cache
def _roots(saved: str, users: str) -> tuple[Path, ...]:
    folders = [Path(folder).expanduser() for folder in users.split(os.pathsep) if folder]
    for folder in folders:
        if not folder.is_dir():
            raise VeinsumError(f"{folder}: there is no such folder; correct ${USER_RESOURCES}, or unset it")
    return (*([Path(saved)] if saved else []), *folders, data_folder("resources"))


def find_resource(language: str, name: str) -> Path | None:
    """A language's file or folder, or else the one in resources/common that serves them all."""
    roots = resource_roots()
    # Our own files never change while we run, but the server saves into a user's folder.
    return _find(roots, language, name) if len(roots) > 1 else _find_once(roots, language, name)


def _find(roots: tuple[Path, ...], language: str, name: str) -> Path | None:
    places = (root / folder / name for folder in (language, "common") for root in roots)
    return next((place for place in places if place.exists()), None)


_find_once = cache(_find)


def resource(language: str, name: str) -> Path:
    if found := find_resource(language, name):
        return found
    raise VeinsumError(f"no {language}/{name} among the resources; add it to a folder in ${USER_RESOURCES}")


@cache
def word_list(language: str, name: str) -> frozenset[str]:
    """A resource with one entry a line and # for comments. A language without the file has no entries."""
    path = find_resource(language, name)
    lines = path.read_text(encoding="utf-8-sig").splitlines() if path else []
    return frozenset(entry for line in lines if (entry := line.strip()) and not entry.startswith("#"))


@dataclass(frozen=True)
class LanguageFacts:
    """A folder's language.yaml."""

    code: str
    names: tuple[str, ...]
    """The English name first, then others that users type."""
    quotes: tuple[str, ...] = ("“”", "‘’")
    """Pairs of opening and closing marks, the usual one first."""
    drops_subjects: bool = False
    question_mark: str = "?"


def languages() -> dict[str, LanguageFacts]:
    return _languages(resource_roots())


@cache
def _languages(roots: tuple[Path, ...]) -> dict[str, LanguageFacts]:
    found = {}
    for path in (path for root in reversed(roots) for path in root.glob("*/language.yaml")):
        try:
            facts = yaml.safe_load(path.read_bytes())
            facts = {key: tuple(value) if isinstance(value, list) else value for key, value in facts.items()}
            found[path.parent.name] = LanguageFacts(path.parent.name, **facts)
        except yaml.YAMLError, TypeError, AttributeError:
            raise VeinsumError(f"{path}: not a language file; see docs/languages.md for its keys") from None
    return dict(sorted(found.items()))


def language_code(name: str | None) -> str:
    """`de` for `de`, `DE`, `de-AT` or `German`; empty where the language is still to be detected."""
    wanted = (name or "").strip().casefold()
    if wanted in ("", "auto", "x-unspecified", "und"):
        return ""
    for code, facts in languages().items():
        if wanted.replace("_", "-").partition("-")[0] == code or wanted in map(str.casefold, facts.names):
            return code
    raise VeinsumError(f"the language '{name}' is not supported; choose from: {', '.join(languages())}")
