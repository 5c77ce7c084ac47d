"""A language's saved markers, and the versions that they have replaced."""

import hashlib
import re
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

import veinsum
from veinsum.core.errors import VeinsumError
from veinsum.core.resources import data_folder, find_resource, language_code, languages
from veinsum.pipeline.markers import FILE_NAME
from veinsum.storage.atomic import write_atomically
from veinsum.workbench.marker_draft import EMPTY

INSTALLED = "installed"
"""The name of the version that came with veinsum."""

_STAMP = "%Y-%m-%dT%H-%M-%S.%fZ"


def version_of(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def refuse_installed(path: Path) -> None:
    installed = (Path(veinsum.__file__).parent, data_folder("resources"))
    if any(path.resolve().is_relative_to(folder.resolve()) for folder in installed):
        raise VeinsumError(f"{path} is inside the installed package; give --resources a folder of your own")


@dataclass(frozen=True)
class MarkerStore:
    resources: Path
    language: str

    @classmethod
    def of(cls, resources: Path, language: str) -> MarkerStore:
        if not (code := language_code(language)):
            raise VeinsumError(f"markers belong to one language; choose from: {', '.join(languages())}")
        return cls(resources, code)

    @property
    def path(self) -> Path:
        return self.resources / self.language / FILE_NAME

    @property
    def _history(self) -> Path:
        return self.path.with_name("markers_history")

    def current(self) -> bytes:
        path = self.path if self.path.exists() else find_resource(self.language, FILE_NAME)
        return path.read_bytes() if path else EMPTY

    def versions(self) -> list[str]:
        """The newest first. Each is named after the time at which it was replaced."""
        names = (path.stem for path in self._history.glob("*.xml"))
        return [
            *sorted((name for name in names if re.fullmatch(r"[\dT.-]+Z", name)), reverse=True),
            INSTALLED,
        ]

    def version(self, name: str) -> bytes:
        if name not in self.versions():
            raise VeinsumError(f"there is no version '{name[:60]}'; choose one that the markers list")
        installed = data_folder("resources") / self.language / FILE_NAME
        path = installed if name == INSTALLED else self._history / f"{name}.xml"
        return path.read_bytes() if path.exists() else EMPTY

    def save(self, data: bytes) -> None:
        refuse_installed(self.path)
        if self.path.exists() and (earlier := self.path.read_bytes()) != data:
            write_atomically(self._history / f"{datetime.now(UTC).strftime(_STAMP)}.xml", earlier)
        write_atomically(self.path, data)
