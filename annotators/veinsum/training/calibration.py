"""The search behind `veinsum calibrate`, for any stage."""

import os
from collections.abc import Callable, Mapping, Sequence
from itertools import product
from math import prod
from pathlib import Path
from typing import Any

import numpy as np
import yaml
from scipy.optimize import differential_evolution

from veinsum.core.errors import VeinsumError
from veinsum.pipeline.yaml_file import builtin_pipelines
from veinsum.storage.atomic import write_atomically

Ranges = Mapping[str, Sequence[Any]]
"""The values to try for each parameter."""
Values = dict[str, Any]

MAX_VALUES = 1000


def parse_ranges(options: Sequence[str]) -> Ranges:
    """From options like `limit=0,5,20` and `centering=20:30:5` (from, to, step). Values stay text."""
    ranges = {}
    for option in options:
        name, _, values = (part.strip() for part in option.partition("="))
        ranges[name] = _steps(values) if ":" in values else [value.strip() for value in values.split(",")]
        if not values or not 0 < len(ranges[name]) <= MAX_VALUES:
            raise VeinsumError(
                f"--range {option}: write NAME=A,B,C or NAME=FROM:TO:STEP, with 1 to {MAX_VALUES:,} values"
            )
    return ranges


def _steps(text: str) -> list[str]:
    try:
        start, stop, step = map(float, text.split(":"))
        count = int((stop - start) / step + 1e-9) + 1 if start <= stop else 0
    except (ValueError, ArithmeticError):
        return []
    return [f"{start + step * index:.10g}" for index in range(min(count, MAX_VALUES + 1))]


def search(ranges: Ranges, score: Callable[[Values], float], trials: int, seed: int) -> tuple[Values, float]:
    """The best of at most `trials` settings: the whole grid if it fits, else by differential evolution."""
    sizes = [len(values) for values in ranges.values()]
    scores: dict[tuple[int, ...], float] = {}

    def setting(point: Sequence[int]) -> Values:
        return {name: values[index] for (name, values), index in zip(ranges.items(), point, strict=True)}

    def cost(indices: Any) -> float:
        point = tuple(map(int, indices))
        if point not in scores and len(scores) < trials:
            scores[point] = score(setting(point))
        return -scores.get(point, -np.inf)

    if prod(sizes) <= trials:
        for point in product(*map(range, sizes)):
            cost(point)
    else:
        population = np.random.default_rng(seed).integers(sizes, size=(max(5, trials // 6), len(sizes)))
        differential_evolution(
            cost,
            [(0, size - 1) for size in sizes],
            init=population,
            integrality=[True] * len(sizes),
            maxiter=trials,
            tol=0,
            polish=False,
            seed=seed,
            callback=lambda intermediate_result: len(scores) >= trials,
        )
    best = max(scores, key=scores.__getitem__)
    return setting(best), scores[best]


def write_pipeline(path: Path, base: str, settings: Mapping[str, Any], description: str) -> None:
    """A pipeline file that runs another, built-in or a file, with some STEP.PARAM settings."""
    inner = base if base in builtin_pipelines() else os.path.relpath(base, path.parent)
    content = {
        "name": path.stem,
        "description": description,
        "steps": [{"pipeline": inner, "params": dict(settings)}],
    }
    write_atomically(path, yaml.safe_dump(content, sort_keys=False, allow_unicode=True).encode())
