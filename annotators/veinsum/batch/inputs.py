"""The files of a corpus, each with the place of its output."""

import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from veinsum.batch.ledger import TYPE_SYSTEM
from veinsum.core.errors import VeinsumError
from veinsum.formats.containers import CONTAINER_SUFFIXES
from veinsum.formats.files import JSONL_SUFFIXES, is_typesystem
from veinsum.storage.outputs import LEDGER_FOLDER, outputs_in


@dataclass(frozen=True)
class Input:
    path: Path
    relative: Path
    """Its path below its folder argument, or the name of a file argument."""

    @property
    def is_jsonl(self) -> bool:
        return self.path.suffix.lower() in JSONL_SUFFIXES

    @property
    def may_hold_many(self) -> bool:
        return self.path.name.lower().endswith(CONTAINER_SUFFIXES)

    @property
    def top(self) -> Path:
        return self.path.parents[len(self.relative.parts) - 1]


class Corpus:
    """Walked anew each time, in a fixed order, so that its size costs no memory."""

    def __init__(self, arguments: Sequence[Path], out: Path, suffix: str) -> None:
        self.out, self.suffix, self.real_out = out, suffix, out.resolve()
        for argument in arguments:
            if not argument.exists():
                raise VeinsumError(f"{argument}: there is no such file or folder; check the path")
        distinct = {(argument.resolve(), argument.name): argument for argument in arguments}.values()
        self.folders = list({path.resolve(): path for path in distinct if path.is_dir()}.values())
        self.files = [path for path in distinct if not path.is_dir() and not is_typesystem(path)]

    def __iter__(self) -> Iterator[Input]:
        yield from (Input(path, Path(path.name)) for path in self.files)
        for folder in self.folders:
            yield from (Input(path, path.relative_to(folder)) for path in self._walk(folder))

    def output(self, input_: Input) -> Path:
        return self.out / (input_.relative if input_.is_jsonl else f"{input_.relative}{self.suffix}")

    @cached_property
    def needs_typesystem(self) -> bool:
        return self.suffix == ".xmi" and not all(input_.is_jsonl for input_ in self)

    def outputs(self) -> Iterator[tuple[Path, Path | None]]:
        """Each file that a run would write, with its input."""
        yield from ((self.output(input_), input_.path) for input_ in self)
        if self.needs_typesystem:
            yield self.out / TYPE_SYSTEM, None

    def check(self, typesystem: Path | None) -> None:
        """Refuse, before anything is written, a run that would write over an input or twice to one place."""
        roots = [folder.resolve() for folder in self.folders]
        is_ours = (self.out / LEDGER_FOLDER).is_dir() or not (self.out.is_dir() and any(self.out.iterdir()))
        if self.real_out in roots or (not is_ours and any(map(self.real_out.is_relative_to, roots))):
            raise VeinsumError(f"{self.out}: it holds inputs; give a new folder after -o")
        roots = [root for root in roots if not self.real_out.is_relative_to(root)]
        given = {path.resolve() for path in (*self.files, *filter(None, [typesystem]))}
        given |= {each.path.resolve() for each in self if self._links_into_out(each.path)}
        if self.suffix == ".xmi" and self.real_out / TYPE_SYSTEM in given:
            raise VeinsumError(f"{self.out}: its TypeSystem.xml is an input; give another folder after -o")

        named: dict[str, Path] = {}
        for path in self.files:
            self._refuse_twins(named.setdefault(path.name.casefold(), path), path)
        empty = True
        for input_ in self:
            empty, output = False, self.output(input_).resolve()
            if output in given or any(map(output.is_relative_to, roots)):
                raise VeinsumError(
                    f"{self.output(input_)}: it lies among the inputs; give another folder after -o"
                )
            for folder in self.folders:
                self._refuse_twins(folder / input_.relative, input_.path)
        if empty:
            raise VeinsumError(
                f"{(*self.folders, 'the input')[0]}: there are no documents in it; check the path"
            )

    def _links_into_out(self, path: Path) -> bool:
        return path.is_symlink() and path.resolve().is_relative_to(self.real_out)

    def _refuse_twins(self, one: Path, other: Path) -> None:
        if one != other and one.is_file() and not one.samefile(other):
            raise VeinsumError(
                f"{one} and {other} would share an output; give the folder above them, or rename one"
            )

    def _walk(self, top: Path) -> Iterator[Path]:
        """Hidden files, Word's lock files, type systems, and the outputs of any run are no documents."""

        def unreadable(error: OSError) -> None:
            raise error

        earlier: set[Path] = set()
        for folder, folders, names in os.walk(top, onerror=unreadable):
            if LEDGER_FOLDER in folders and Path(folder) != top:
                if (outputs := outputs_in(Path(folder))) is None:
                    folders.clear()
                    continue
                earlier |= outputs
            shown = (name for name in folders if not name.startswith("."))
            folders[:] = sorted(name for name in shown if Path(folder, name).resolve() != self.real_out)
            for name in sorted(names):
                path = Path(folder, name)
                is_special = path.exists() and not path.is_file()
                is_output = path in earlier or (
                    path.with_suffix("") in earlier and path.suffix.startswith(".edited")
                )
                if not (name.startswith((".", "~$")) or is_typesystem(path) or is_special or is_output):
                    yield path
