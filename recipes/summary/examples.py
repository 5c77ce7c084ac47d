"""The texts that the reading models learn from, analysed and turned into examples."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cache
from pathlib import Path

import numpy as np

from recipes.summary.written_examples import written_records
from veinsum import Pipeline
from veinsum.core.document import Document
from veinsum.core.resources import data_folder
from veinsum.formats.annotations.gold import Record, read_records
from veinsum.models.word_pieces import Vocabulary, Windows
from veinsum.summary.learned.plan import Plan
from veinsum.summary.learned.salience import SalienceModel
from veinsum.training.summary.network import ReadingExample
from veinsum.training.summary.reading import reading_example

LABELS = Path(__file__).parents[1] / "labels"
_FIRST_TEXTS = {"en-gum": 177, "pl-psc": 130, "de-wikipedia": 90, "en-squality": 20}
_TWICE = "en-gum"
"""Its texts are short and of many genres."""


@cache
def _pipeline() -> Pipeline:
    return Pipeline.load("discourse", {"anaphora.encoder": False, "discourse.encoder": False})


def analysed(record: Record) -> Document:
    """Without the encoder, which is trained on these analyses."""
    return _pipeline().document(record["text"], record["lang"])


class ReadingData:
    """`limit` takes only the first texts of each file."""

    def __init__(self, corpora: Path, limit: int | None, vocabulary: Vocabulary | None = None) -> None:
        self._corpora, self._limit, self._vocabulary = corpora, limit, vocabulary
        # A summary's run gives the reading model the bundled term weights, whatever other model is chosen.
        self._salience = SalienceModel.load(data_folder("resources") / "common/summary/salience")
        self.input_names: dict[str, list[str]] = {}

    def labelled(self) -> list[tuple[Record, ReadingExample]]:
        records = [*self._read("reading/train"), *self._read("reading/more")]
        return list(zip(records, self._examples(records), strict=True))

    def written(self) -> list[ReadingExample]:
        records = filter(_points_inside, written_records(LABELS / "written"))
        return list(self._examples(list(records)[: self._limit]))

    def summarised(self, *names: str) -> list[ReadingExample]:
        """Texts with people's summaries."""
        examples: list[ReadingExample] = []
        for name in names:
            records = self._read(f"gold/{name}-train")[: _FIRST_TEXTS[name]]
            examples += list(self._examples(records)) * (2 if name == _TWICE else 1)
        return examples

    def _read(self, name: str) -> list[Record]:
        return read_records(self._corpora / f"{name}.jsonl.xz")[: self._limit]

    def _examples(self, records: Iterable[Record]) -> Iterator[ReadingExample]:
        for record in records:
            plan = Plan.of(analysed(record))
            example, self.input_names = reading_example(record, plan, self._salience, self._vocabulary)
            yield example


def _points_inside(record: Record) -> bool:
    needed = (other for _, others in record["misleads"] + record["dangles"] for other in others)
    return all(0 <= unit < len(record["units"]) for unit in needed)


def opening(example: ReadingExample, sentences: int) -> ReadingExample:
    """A text's first sentences, so that a long text does not take a whole step's time."""
    if len(example.targets) <= sentences:
        return example
    inputs, first = example.inputs, slice(sentences)
    tokens = int(inputs.starts[sentences])
    candidates = np.where(inputs.candidates[first] < sentences, inputs.candidates[first], -1)
    return ReadingExample(
        replace(
            inputs,
            numbers=inputs.numbers[first],
            starts=inputs.starts[: sentences + 1],
            words=inputs.words[:tokens],
            candidates=candidates,
            pairs=inputs.pairs[first],
        ),
        _first_windows(example.windows, tokens) if example.windows else None,
        example.targets[first],
        example.needs[first] & (candidates >= 0)[..., None],
    )


def _first_windows(windows: Windows, tokens: int) -> Windows:
    kept = [index for index, owners in enumerate(windows.tokens) if owners[owners >= 0].min() < tokens]
    return Windows(
        [windows.pieces[index] for index in kept],
        [np.where(windows.tokens[index] < tokens, windows.tokens[index], -1) for index in kept],
        tokens,
    )
