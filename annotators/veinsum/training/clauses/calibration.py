"""The Calibration system (D5.1 3.2.6): trains and tries every setting in the ranges of Table 7."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import product
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError
from threadpoolctl import threadpool_limits

from veinsum.clauses.atlas.model import MarkerModel, TagWindows
from veinsum.clauses.atlas.segmenter import MarkerChoice, Segmenter
from veinsum.clauses.atlas.tags import Tag
from veinsum.core.document import Document
from veinsum.core.errors import VeinsumError
from veinsum.corpora.gold import Gold
from veinsum.evaluation.clauses import Comparison, accuracy_figures, boundary_figures
from veinsum.pipeline.yaml_file import explain
from veinsum.storage.decoding import decode
from veinsum.training.calibration import Trial, Values, search
from veinsum.training.clauses.atlas import Trainer
from veinsum.workers.pool import LocalPool

MAX_WINDOW = 10


class ClauseRanges(BaseModel):
    """The keys of Table 7, with its ranges as their defaults."""

    model_config = ConfigDict(extra="forbid")

    minimleftmarkerlength: int = Field(1, ge=1, le=MAX_WINDOW)
    maximleftmarkerlength: int = Field(3, ge=1, le=MAX_WINDOW)
    minimrightmarkerlength: int = Field(1, ge=1, le=MAX_WINDOW)
    maximrightmarkerlength: int = Field(3, ge=1, le=MAX_WINDOW)
    minimverblength: int = Field(1, ge=1, le=MAX_WINDOW)
    maximverblength: int = Field(2, ge=1, le=MAX_WINDOW)
    minimfrequency: int = Field(5, ge=0, le=1000)
    maximfrequency: int = Field(10, ge=0, le=1000)
    measure: Literal["precision", "recall", "fmeasure", "accuracy"] = "fmeasure"
    outputfile: Path | None = None
    tag: Tag | None = None

    def of(self, name: str) -> range:
        return range(getattr(self, f"minim{name}"), getattr(self, f"maxim{name}") + 1)

    def windows(self) -> list[TagWindows]:
        return [TagWindows(*each) for each in product(*map(self.of, _WINDOW_KEYS))]

    def searches(self, windows: TagWindows) -> Iterator[MarkerChoice]:
        """By MaxEnt, then by patterns with each matching factor, with and without the negative examples."""
        for frequency in self.of("frequency"):
            yield MarkerChoice(min_frequency=frequency)
            for negative, tags in product((True, False), range(1, windows.left + windows.right + 1)):
                yield MarkerChoice(False, negative, 10 * tags, frequency)


_WINDOW_KEYS = ("leftmarkerlength", "rightmarkerlength", "verblength")


def read_ranges(path: Path) -> ClauseRanges:
    """Lines of `key = value`, in any letter case, with # for comments."""
    values: dict[str, Any] = {}
    lines = {}
    for number, line in enumerate(decode(path.read_bytes(), str(path)).splitlines(), 1):
        if not (line := re.sub(r"(^|\s)#.*", "", line).strip()):
            continue
        key, equals, value = (part.strip() for part in line.partition("="))
        if not equals:
            raise VeinsumError(
                f"{path}:{number}: no '='; write each line as 'key = value', or begin it with #"
            )
        key = key.lower()
        spelled = {
            "tag": value.upper(),
            "measure": value.lower().replace("-", ""),
            "outputfile": path.parent / value,
        }
        values[key], lines[key] = spelled.get(key, value), number
    try:
        ranges = ClauseRanges(**values)
    except ValidationError as invalid:
        problems = (
            f"{path}:{lines[str(e['loc'][0])]}: {explain(e, ClauseRanges.model_fields)}"
            for e in invalid.errors()
        )
        raise VeinsumError("\n".join(problems)) from None
    for name in (*_WINDOW_KEYS, "frequency"):
        if not ranges.of(name):
            raise VeinsumError(
                f"{path}: minim{name} is above maxim{name}; set both, the smaller as minim{name}"
            )
    return ranges


def refuse_overlap(training: Sequence[Gold], evaluation: Sequence[Gold]) -> None:
    """Texts are compared, so that a copy under another name or in another format is refused too."""
    names = {"".join(gold.document.text.split()): gold.name for gold in training}
    for gold in evaluation:
        if name := names.get("".join(gold.document.text.split())):
            raise VeinsumError(
                f"{gold.name}: the same text as the training file {name}; evaluate on other texts"
            )


@dataclass
class Calibration:
    trainer: Trainer
    evaluation: list[Gold]
    ranges: ClauseRanges

    def run(self, jobs: int | None, finish: Callable[[TagWindows, list[Trial]], None]) -> None:
        """Give `finish` the trials of each choice of windows, in one order whatever the number of jobs."""
        with LocalPool(jobs) as pool:
            pool.each(self.ranges.windows(), partial(pool.call, self._trials_with), finish)

    def _trials_with(self, windows: TagWindows) -> list[Trial]:
        with threadpool_limits(1):
            model = self.trainer.model(windows)
            ranges: dict[str, list] = {"windows": [windows], "search": list(self.ranges.searches(windows))}
            return search(ranges, partial(self._score, model))

    def _score(self, model: MarkerModel, values: Values) -> float:
        segmenter = Segmenter(model, self.trainer.tagging, values["search"])
        comparisons = []
        for gold in self.evaluation:
            test: Document = replace(gold.document)
            segmenter.segment(test)
            comparisons.append(Comparison(gold, test))
        if self.ranges.measure == "accuracy":
            return accuracy_figures(comparisons)["accuracy"]
        return boundary_figures(comparisons)[
            "f1" if self.ranges.measure == "fmeasure" else self.ranges.measure
        ]


def trial_table(trials: Sequence[Trial], measure: str) -> str:
    rows: list[tuple[str, ...]] = [(measure, *TagWindows._fields, *MarkerChoice._fields)]
    rows += [(f"{score:.2f}", *map(str, (*values["windows"], *values["search"]))) for score, values in trials]
    return "".join("\t".join(row) + "\n" for row in rows)
