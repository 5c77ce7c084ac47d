"""The corpora and teacher models of sources.yaml: fetching them, and converting them into CORPORA."""

import lzma
import shlex
import shutil
import subprocess
from collections.abc import Callable, Iterable
from importlib import import_module
from itertools import islice
from pathlib import Path

import yaml
from pydantic import BaseModel, ConfigDict

from veinsum.core.errors import VeinsumError
from veinsum.storage.atomic import write_atomically

SMALL_SENTENCES, SMALL_DOCUMENTS = 200, 4


class CorpusSource(BaseModel):
    model_config = ConfigDict(extra="forbid")

    title: str
    authors: str
    licence: str
    note: str = ""
    """What a user of a model that learned from it should know."""
    repository: str = ""
    """OWNER/NAME on GitHub."""
    commit: str = ""
    paths: list[str] = []
    files: dict[str, str] = {}
    """For each file or folder in CORPORA, its converter and the paths that this reads."""
    install: str = ""
    """The command that installs it, where it is a package or a model."""

    def credit(self) -> dict[str, str]:
        """Its entry in a model's manifest."""
        note = {"note": self.note} if self.note else {}
        return {"name": self.title, "authors": self.authors, "licence": self.licence, **note}

    def convert(self, name: str, checkout: Path, corpora: Path, small: bool) -> None:
        """Make one of its files. A converter of a folder yields paths, and any other yields text."""
        function, *paths = shlex.split(self.files[name])
        module, _, function = function.rpartition(".")
        converter: Callable[..., Iterable] = getattr(import_module(f"recipes.converters.{module}"), function)
        limit = SMALL_SENTENCES if ".iob" in name or ".conllu" in name else SMALL_DOCUMENTS
        parts = islice(converter(*(checkout / path for path in paths)), limit if small else None)
        if not name.endswith("/"):
            content = "".join(parts).encode()
            write_atomically(corpora / name, lzma.compress(content, preset=1))
            return
        staged = corpora / f"{name.removesuffix('/')}.partial"
        shutil.rmtree(staged, ignore_errors=True)
        staged.mkdir(parents=True)
        for path in parts:
            (shutil.copytree if path.is_dir() else shutil.copy)(path, staged / path.name)
        staged.rename(corpora / name)

    def fetch(self, checkout: Path) -> None:
        """Only the listed paths are downloaded."""
        if not (checkout / ".git").exists() and not all((checkout / path).exists() for path in self.paths):
            url = f"https://github.com/{self.repository}"
            _git("clone", "--quiet", "--filter=blob:none", "--no-checkout", url, str(checkout))
        if missing := [path for path in self.paths if not (checkout / path).exists()]:
            _git("-C", str(checkout), "checkout", "--quiet", self.commit, "--", *missing)


def _git(*arguments: str) -> None:
    if subprocess.run(["git", *arguments]).returncode:
        raise VeinsumError(f"this failed: git {shlex.join(arguments)}")


def read_sources() -> dict[str, CorpusSource]:
    entries = yaml.safe_load(Path(__file__).with_name("sources.yaml").read_bytes())
    return {name: CorpusSource(**entry) for name, entry in entries.items()}
