"""Finds old models and converts them in place. No file of the original is removed or changed."""

import shutil
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from veinsum.core.errors import VeinsumError
from veinsum.models.classifier import load_arrays
from veinsum.models.manifest import FILE_NAME
from veinsum.training.migrations.table import MIGRATIONS, Migration

KEPT = "original"
"""The subfolder for an old file whose name a new one needs."""


def migrate(path: Path) -> Iterator[str]:
    """Convert the model at `path`, or all those under it, and say what became of each."""
    if path.is_file():
        yield _migrate_file(path)
        return
    for folder in sorted({file.parent for file in path.rglob("*.npz")}):
        if (folder / FILE_NAME).exists():
            yield f"{folder}: already up to date"
        elif not (folder.name == KEPT and (folder.parent / FILE_NAME).exists()):
            yield from (_convert(folder, each) for each in MIGRATIONS if _is_in(folder, each))


def _is_in(folder: Path, migration: Migration) -> bool:
    paths = {folder / name: array for name, array in migration.files.items()}
    return any(path.is_file() and array in load_arrays(path) for path, array in paths.items())


def _convert(folder: Path, migration: Migration) -> str:
    """The manifest is written last, so a folder that has one is whole."""
    with TemporaryDirectory(dir=folder) as scratch:
        manifest = migration.convert(folder, Path(scratch))
        for made in sorted(Path(scratch).iterdir()):
            if (old := folder / made.name).exists() and not (folder / KEPT / made.name).exists():
                (folder / KEPT).mkdir(exist_ok=True)
                old.rename(folder / KEPT / made.name)
            made.replace(old)
    manifest.save(folder)
    return f"{folder}: converted the {manifest.kind} model; its original files are still in the folder"


def _migrate_file(path: Path) -> str:
    """A model that was a single file becomes a folder of that name, so settings that name it still work."""
    arrays = load_arrays(path)
    for migration in MIGRATIONS:
        name, array = next(iter(migration.files.items()))
        if migration.is_one_file and array in arrays:
            with TemporaryDirectory(dir=path.parent) as scratch:
                (folder := Path(scratch, "model")).mkdir()
                shutil.copy2(path, folder / name)
                report = _convert(folder, migration).replace(str(folder), str(path))
                staged = folder.rename(path.with_name(f"{path.name}.migrated"))
            path.unlink()
            staged.rename(path)
            return report
    raise VeinsumError(f"{path}: only a part of a model; name its folder: veinsum migrate {path.parent}")
