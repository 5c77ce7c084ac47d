"""Run a recipe over folders of files and over JSON Lines, as a stream."""

import json
import logging
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass
from functools import lru_cache, partial
from io import BytesIO
from pathlib import Path
from typing import IO, Any

from veinsum.batch.inputs import Corpus, Input
from veinsum.batch.ledger import TYPE_SYSTEM, Ledger, digest
from veinsum.batch.recipe import Outcome, Recipe, if_installed_alike, process_file, process_record
from veinsum.core.errors import VeinsumError
from veinsum.formats.annotations.typesystem import merge_typesystems, read_typesystem, write_typesystem
from veinsum.formats.containers import Member, members
from veinsum.formats.files import find_typesystem, read_bytes
from veinsum.formats.jsonl import Record, read_jsonl
from veinsum.storage.atomic import NO_ROOM
from veinsum.workers.cluster import DaskPool
from veinsum.workers.pool import LocalPool, Pool
from veinsum.workers.process import WorkerDied

log = logging.getLogger(__name__)


@dataclass
class Report:
    """Counts of documents."""

    done: int = 0
    unchanged: int = 0
    failed: int = 0
    total: int = 0

    @property
    def finished(self) -> int:
        return self.done + self.unchanged + self.failed


Progress = Callable[[Report], None]


def run_corpus(
    inputs: Sequence[Path],
    out: Path,
    recipe: Recipe,
    *,
    typesystem: Path | None = None,
    jobs: int | None = None,
    scheduler: str | None = None,
    progress: Progress | None = None,
    overwrite: bool = False,
) -> Report:
    """Write each input's output under `out`, unless it is there and current. Failures are logged.

    Without `overwrite`, a run is refused if it would replace a file that no run made from the same input.
    """
    corpus = Corpus(inputs, out, recipe.suffix)
    corpus.check(typesystem)
    if typesystem:
        read_typesystem(typesystem)
    with _pool(jobs, scheduler) as workers, closing(Ledger(out, recipe.fingerprint, overwrite)) as ledger:
        ledger.claim(corpus.outputs())
        run = _FolderRun(recipe, workers, progress, corpus, ledger, typesystem)
        run.report.total = sum(_count_lines(each.path) if each.is_jsonl else 1 for each in corpus)
        try:
            run.files()
            for input_ in (each for each in corpus if each.is_jsonl):
                run.jsonl_file(input_)
            ledger.forget_deleted_outputs()
        except OSError as error:
            if error.errno not in NO_ROOM:
                raise
            place = error.filename or out
            raise VeinsumError(
                f"{place}: {error.strerror}; make room, then repeat the command to resume"
            ) from None
    return run.report


def summarize_lines(
    source: IO[bytes],
    sink: IO[bytes],
    name: str,
    recipe: Recipe,
    jobs: int | None = None,
    scheduler: str | None = None,
) -> Report:
    """JSON Lines in, JSON Lines out, in order. Each line is flushed as soon as it is ready."""
    with _pool(jobs, scheduler) as workers:
        run = _CorpusRun(recipe, workers, None)
        run.records(source, sink, name)
    return run.report


def _pool(jobs: int | None, scheduler: str | None) -> Pool:
    return DaskPool(scheduler, jobs) if scheduler else LocalPool(jobs)


def _count_lines(path: Path) -> int:
    """Only for the progress bar. A pipe can be read but once."""
    try:
        with path.open("rb") if path.is_file() else BytesIO() as file:
            return sum(chunk.count(b"\n") for chunk in iter(lambda: file.read(1 << 20), b""))
    except OSError:
        return 1


class _CorpusRun:
    def __init__(self, recipe: Recipe, workers: Pool, progress: Progress | None) -> None:
        self.recipe, self.workers, self.progress, self.report = recipe, workers, progress, Report()

    def records(self, source: IO[bytes], sink: IO[bytes], name: str) -> None:
        def finish(record: Record, outcome: Outcome) -> None:
            added = {"error": outcome.error} if outcome.error else json.loads(outcome.output)
            sink.write(record.written_with(added))
            sink.flush()
            self.count(record.place, outcome)

        self.workers.each(
            read_jsonl(source, name, self.recipe.fields, self.recipe.encoding), self.record, finish
        )

    def record(self, record: Record) -> Outcome:
        if record.problem:
            return Outcome(error=record.problem)
        return self.call(process_record, record.text, record.title, record.language)

    def call(self, function: Callable[..., Outcome], *arguments: Any) -> Outcome:
        try:
            if isinstance(self.workers, DaskPool):
                return self.workers.call(
                    if_installed_alike, self.recipe.fingerprint, function, self.recipe.packed, *arguments
                )
            return self.workers.call(function, self.recipe.packed, *arguments)
        except WorkerDied:
            return Outcome(error="its worker died twice, perhaps for lack of memory; try fewer --jobs")

    def count(self, place: str, outcome: Outcome) -> None:
        for warning in outcome.warnings:
            log.warning("%s: %s", place, warning)
        if outcome.error:
            log.error("%s", outcome.error if outcome.error.startswith(place) else f"{place}: {outcome.error}")
            self.report.failed += 1
        elif outcome.reused:
            self.report.unchanged += 1
        else:
            self.report.done += 1
        if self.progress:
            self.progress(self.report)


class _FolderRun(_CorpusRun):
    """A run that keeps a ledger. Only this process reads and writes, so the workers need share no disk."""

    def __init__(
        self,
        recipe: Recipe,
        workers: Pool,
        progress: Progress | None,
        corpus: Corpus,
        ledger: Ledger,
        typesystem: Path | None,
    ) -> None:
        super().__init__(recipe, workers, progress)
        self.corpus, self.ledger, self.typesystem = corpus, ledger, typesystem
        self.descriptor = lru_cache(maxsize=8)(lambda path: write_typesystem(read_typesystem(path)))

    def files(self) -> None:
        files = (each for each in self.corpus if not (each.is_jsonl or each.may_hold_many))
        try:
            self.workers.each(files, self.file, lambda input_, outcome: self.count(str(input_.path), outcome))
            self.workers.each(
                self.parts(),
                lambda part: self.document(*part),
                lambda part, outcome: self.count(part[0].name, outcome),
            )
        finally:
            if self.corpus.needs_typesystem and (descriptors := self.ledger.descriptors()):
                self.ledger.write(self.corpus.out / TYPE_SYSTEM, merge_typesystems(descriptors))

    def file(self, input_: Input) -> Outcome:
        try:
            whole = self.read(input_)
        except (VeinsumError, OSError) as error:
            return self.failure(input_, error)
        return self.document(whole, input_, self.corpus.output(input_))

    def read(self, input_: Input) -> Member:
        data = read_bytes(input_.path)
        typesystem = self.typesystem or find_typesystem(input_.path, input_.top)
        descriptor = self.descriptor(typesystem) if typesystem else None
        return Member(input_.relative.as_posix(), data, str(input_.path), descriptor)

    def parts(self) -> Iterator[tuple[Member, Input, Path]]:
        """The documents of the files that may hold many, each with its output. Joined ones are done here."""
        for input_ in (each for each in self.corpus if each.may_hold_many):
            try:
                whole = self.read(input_)
                found = members(whole.data, whole.name, self.recipe.encoding)
            except (VeinsumError, OSError) as error:
                self.count(str(input_.path), self.failure(input_, error))
                continue
            found = [each._replace(typesystem=whole.typesystem or each.typesystem) for each in found]
            self.report.total += max(len(found) - 1, 0)
            if not found:
                yield whole, input_, self.corpus.output(input_)
            elif self.recipe.joins:
                self.join(found, input_)
            else:
                folder = self.corpus.out / input_.relative
                yield from ((each, input_, folder / (each.file_name + self.recipe.suffix)) for each in found)

    def document(self, document: Member, input_: Input, output: Path) -> Outcome:
        source = digest(document.data, document.typesystem or b"")
        try:
            if self.ledger.has_file(output, source):
                return Outcome(reused=True)
        except OSError as error:
            return self.failure(input_, error)
        outcome = self.call(process_file, document)
        if not outcome.error:
            self.ledger.add_file(output, source, outcome.output, outcome.typesystem)
            try:
                self.ledger.write(output, outcome.output, input_.path)
            except (VeinsumError, OSError) as error:
                return self.failure(input_, error)
        return Outcome(error=outcome.error, warnings=outcome.warnings)

    def join(self, documents: Sequence[Member], input_: Input) -> None:
        """Write the documents one after another, as the scorers of shared tasks want them."""
        output = self.corpus.output(input_)

        def work(document: Member) -> Outcome:
            source = digest(document.id.encode(), document.data, document.typesystem or b"")
            return self.remembered(output, source, lambda: self.call(process_file, document))

        def finish(document: Member, outcome: Outcome) -> None:
            sink.write(outcome.output)
            self.count(document.name, outcome)

        with self.ledger.writing(output, input_.path) as sink:
            self.workers.each(documents, work, finish)
        self.ledger.forget_other_records(output)

    def jsonl_file(self, input_: Input) -> None:
        self.output = self.corpus.output(input_)
        try:
            with input_.path.open("rb") as source, self.ledger.writing(self.output, input_.path) as sink:
                self.records(source, sink, str(input_.path))
            self.ledger.forget_other_records(self.output)
        except OSError as error:
            self.count(str(input_.path), self.failure(input_, error))

    def record(self, record: Record) -> Outcome:
        work = partial(super().record, record)
        source = digest(json.dumps([record.text, record.title, record.language]).encode())
        return work() if record.problem else self.remembered(self.output, source, work)

    def remembered(self, output: Path, source: bytes, work: Callable[[], Outcome]) -> Outcome:
        """One part of an output, from an earlier run if that had made it."""
        if added := self.ledger.find_record(output, source):
            return Outcome(added, reused=True)
        outcome = work()
        if not outcome.error:
            self.ledger.add_record(output, source, outcome.output)
        return outcome

    def failure(self, input_: Input, error: Exception) -> Outcome:
        """One document's failure, unless all the rest would fail too."""
        if not isinstance(error, OSError):
            return Outcome(error=str(error))
        if error.errno in NO_ROOM:
            raise error
        return Outcome(
            error=f"{error.filename or input_.path}: {error.strerror}; check it and its permissions"
        )
