"""The genetic algorithm that tunes the scores of RARE's promoting and demoting rules (D5.1 3.1.1)."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import cache
from random import Random

from veinsum.anaphora.annotator import Anaphora
from veinsum.anaphora.atlas.rare import resolve_by_rules
from veinsum.core.errors import VeinsumError
from veinsum.evaluation.anaphora.corpus import Example
from veinsum.evaluation.anaphora.metrics import score

Genes = tuple[float, ...]

ELITE, TOURNAMENT = 2, 3
MUTATION_RATE, MUTATION_SIZE = 0.15, 0.8


def evolve(start: Genes, fitness: Callable[[Genes], float], size: int, generations: int, seed: int) -> Genes:
    """Tournaments, uniform crossover and Gaussian mutation. The best survive unchanged."""
    random = Random(seed)

    def mutant(genes: Iterable[float]) -> Genes:
        steps = ((gene, random.gauss(0, MUTATION_SIZE) * (random.random() < MUTATION_RATE)) for gene in genes)
        return tuple(max(round(gene + step, 2), 0.0) for gene, step in steps)

    def parent() -> Genes:
        return max(random.choices(population, k=TOURNAMENT), key=fitness)

    population = [start, *(mutant(start) for _ in range(size - 1))]
    for _ in range(generations - 1):
        couples = [zip(parent(), parent(), strict=True) for _ in range(size - ELITE)]
        children = [mutant(map(random.choice, couple)) for couple in couples]
        population = sorted(population, key=fitness, reverse=True)[:ELITE] + children
    return max(population, key=fitness)


def calibrate_scores(
    annotator: Anaphora, examples: Iterable[Example], size: int, generations: int, seed: int
) -> tuple[dict[str, float], float, float]:
    """The best scores, and the fitness before and after: CoNLL F1 and pronoun accuracy, 3 to 1."""
    prepared = [(example, *annotator.prepare(example.ours)) for example in examples]
    language, *others = sorted({example.ours.language for example, _, _ in prepared})
    if others:
        raise VeinsumError(f"the corpus mixes {language} and {others[0]}; calibrate one language at a time")
    scored = [rule for rule in annotator.rules(language).rules if rule.kind in ("promoting", "demoting")]

    def scores(genes: Genes) -> dict[str, float]:
        return {rule.name: gene for rule, gene in zip(scored, genes, strict=True)}

    @cache
    def fitness(genes: Genes) -> float:
        rules = annotator.model_copy(update={"scores": scores(genes)}).rules(language)
        resolved = []
        for example, expressions, candidates in prepared:
            chains = resolve_by_rules(expressions, candidates, rules, annotator.threshold).chains(
                example.ours
            )
            resolved.append(Example(example.gold, replace(example.ours, chains=chains)))
        figures = score(resolved)
        return (3 * figures["CoNLL"] + figures["pronouns"]) / 4

    start = tuple(abs(rule.score) for rule in scored)
    best = evolve(start, fitness, size, generations, seed)
    return scores(best), fitness(start), fitness(best)
