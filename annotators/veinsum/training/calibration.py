"""The search behind `veinsum calibrate`, for any stage."""

import os
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import product
from math import prod
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

import yaml

from veinsum.core.errors import VeinsumError
from veinsum.pipeline.yaml_file import builtin_pipelines
from veinsum.storage.atomic import write_atomically

Ranges = Mapping[str, Sequence[Any]]
"""The values to try for each parameter."""
Values = dict[str, Any]

MAX_VALUES = 1000
ELITE, TOURNAMENT = 2, 3
MUTATION_RATE, MUTATION_SIZE = 0.15, 0.1


class Trial(NamedTuple):
    score: float
    values: Values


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
    except ValueError, ArithmeticError:
        return []
    return [f"{start + step * index:.10g}" for index in range(min(count, MAX_VALUES + 1))]


def search(
    ranges: Ranges,
    score: Callable[[Values], float],
    trials: int | None = None,
    seed: int = 0,
    start: Values | None = None,
    population_size: int = 10,
) -> list[Trial]:
    """Try the whole grid if `trials` allow it, or else so many settings of a genetic algorithm (D5.1 3.1.1).

    It breeds from `start` or from random settings, by tournaments, uniform crossover and Gaussian mutation.
    """
    if trials is None or prod(map(len, ranges.values())) <= trials:
        grid = (dict(zip(ranges, each, strict=True)) for each in product(*ranges.values()))
        return [Trial(score(values), values) for values in grid]
    random, sizes = Random(seed), [len(values) for values in ranges.values()]
    tried: dict[tuple[int, ...], Trial] = {}
    boldness = 1

    def mutated(gene: int, size: int) -> int:
        step = (
            random.gauss(0, max(MUTATION_SIZE * size * boldness, 1)) if random.random() < MUTATION_RATE else 0
        )
        return min(max(round(gene + step), 0), size - 1)

    def born(genes: tuple[int, ...]) -> tuple[int, ...]:
        """Genes are indices into the ranges. They mutate until they are new, so no trial is wasted."""
        while genes in tried:
            genes = tuple(map(mutated, genes, sizes, strict=True))
        values = {name: ranges[name][gene] for name, gene in zip(ranges, genes, strict=True)}
        tried[genes] = Trial(score(values), values)
        return genes

    def fitness(genes: tuple[int, ...]) -> float:
        return tried[genes].score

    def child() -> tuple[int, ...]:
        parents = (max(random.choices(population, k=TOURNAMENT), key=fitness) for _ in range(2))
        return tuple(map(random.choice, zip(*parents, strict=True)))

    first = start and tuple(ranges[name].index(start[name]) for name in ranges)
    founders = (first or tuple(map(random.randrange, sizes)) for _ in range(min(population_size, trials)))
    population = list(map(born, founders))
    while left := trials - len(tried):
        children = [born(child()) for _ in range(min(population_size - ELITE, left))]
        is_stuck = max(map(fitness, children)) <= max(map(fitness, population))
        boldness = boldness % 5 + 1 if is_stuck else 1  # longer steps find a way off a plateau
        population = children + sorted(population, key=fitness, reverse=True)[:ELITE]
    return list(tried.values())


def best(trials: Iterable[Trial]) -> Trial:
    """Of equals, the first."""
    return max(trials, key=lambda trial: trial.score)


def write_pipeline(path: Path, base: str, settings: Mapping[str, Any], description: str) -> None:
    """A pipeline file that runs another, built-in or a file, with some STEP.PARAM settings."""
    inner = base if base in builtin_pipelines() else os.path.relpath(base, path.parent)
    content = {
        "name": path.stem,
        "description": description,
        "steps": [{"pipeline": inner, "params": dict(settings)}],
    }
    write_atomically(path, yaml.safe_dump(content, sort_keys=False, allow_unicode=True).encode())
