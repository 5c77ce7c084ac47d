"""`veinsum train anaphora`: from annotated texts to a ranker."""

from collections.abc import Iterable, Iterator
from random import Random

from veinsum.anaphora.annotator import Anaphora
from veinsum.anaphora.ranker import Ranker
from veinsum.anaphora.window import accessible
from veinsum.evaluation.anaphora.corpus import Example
from veinsum.training.anaphora.disguise import disguise
from veinsum.training.anaphora.lessons import Lesson, gold_entities, make_lesson
from veinsum.training.anaphora.network import fit_ranker


def train_ranker(
    annotator: Anaphora, complete: Iterable[Example], partial: Iterable[Example], epochs: int, seed: int
) -> Ranker:
    """`partial` corpora mark only some kinds of entity, as LitBank and GAP do."""
    random = Random(seed)
    lessons = [
        lesson
        for examples, is_partial in ((complete, False), (partial, True))
        for example in examples
        for lesson in _lessons(annotator, example, is_partial, random)
    ]
    columns = sorted({name for lesson in lessons for name in lesson.pairs.columns})
    return fit_ranker(lessons, columns, epochs, seed)


def _lessons(annotator: Anaphora, example: Example, is_partial: bool, random: Random) -> Iterator[Lesson]:
    language = example.ours.language
    expressions, candidates = annotator.prepare(example.ours)
    if not expressions:
        return
    entities, rules = gold_entities(example, expressions), annotator.rules(language)
    yield make_lesson(expressions, candidates, entities, rules, language, is_partial)
    if not is_partial:
        recast = disguise(expressions, entities, random)
        yield make_lesson(
            recast, accessible(recast, annotator.window_length(language)), entities, rules, "", False
        )
