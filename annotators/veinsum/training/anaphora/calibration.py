"""Tunes the scores of RARE's promoting and demoting rules (D5.1 3.1.1)."""

from collections.abc import Iterable
from dataclasses import replace

from veinsum.anaphora.annotator import Anaphora
from veinsum.anaphora.atlas.rare import resolve_by_rules
from veinsum.core.errors import VeinsumError
from veinsum.corpora.gold import Example
from veinsum.evaluation.anaphora import score
from veinsum.training.calibration import Values, best, search

SCORES = [tenths / 10 for tenths in range(101)]


def calibrate_scores(
    annotator: Anaphora, examples: Iterable[Example], size: int, generations: int, seed: int
) -> tuple[dict[str, float], float, float]:
    """The best scores, and the fitness before and after: CoNLL F1 and pronoun accuracy, 3 to 1."""
    prepared = [(example, *annotator.prepare(example.predicted)) for example in examples]
    language, *others = sorted({example.predicted.language for example, _, _ in prepared})
    if others:
        raise VeinsumError(f"the corpus mixes {language} and {others[0]}; calibrate one language at a time")
    scored = [rule for rule in annotator.rules(language).rules if rule.kind in ("promoting", "demoting")]

    def fitness(scores: Values) -> float:
        rules = annotator.model_copy(update={"scores": scores}).rules(language)
        resolved = []
        for example, expressions, candidates in prepared:
            chains = resolve_by_rules(expressions, candidates, rules, annotator.threshold).chains(
                example.predicted
            )
            resolved.append(Example(example.gold, replace(example.predicted, chains=chains)))
        figures = score(resolved)
        return (3 * figures["CoNLL"] + figures["pronouns"]) / 4

    start = {rule.name: abs(rule.score) for rule in scored}
    ranges = {name: sorted({value, *SCORES}) for name, value in start.items()}
    trials = search(ranges, fitness, size * generations, seed, start, size)
    after, scores = best(trials)
    return scores, fitness(start), after
