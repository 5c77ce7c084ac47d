"""`veinsum train anaphora`: from annotated texts to a ranker."""

from collections.abc import Iterable, Iterator, Mapping
from random import Random

from veinsum.anaphora.annotator import Anaphora
from veinsum.anaphora.learned.ranker import Ranker
from veinsum.anaphora.window import accessible
from veinsum.corpora.gold import Example
from veinsum.training.anaphora.disguise import disguise
from veinsum.training.anaphora.lessons import Coverage, Lesson, gold_entities, make_lesson, trusted
from veinsum.training.anaphora.network import fit_ranker


def train_ranker(
    annotator: Anaphora, corpora: Mapping[Coverage, Iterable[Example]], epochs: int, seed: int
) -> Ranker:
    random = Random(seed)
    lessons = [
        lesson
        for coverage, examples in corpora.items()
        for example in examples
        for lesson in _lessons(annotator, example, coverage, random)
    ]
    columns = sorted({name for lesson in lessons for name in lesson.pairs.columns})
    return fit_ranker(lessons, columns, epochs, seed)


def _lessons(annotator: Anaphora, example: Example, coverage: Coverage, random: Random) -> Iterator[Lesson]:
    language = example.predicted.language
    expressions, candidates = annotator.prepare(example.predicted)
    if not expressions:
        return
    entities, rules = gold_entities(example, expressions), annotator.rules(language)
    yield make_lesson(
        expressions, trusted(expressions, candidates, entities, coverage), entities, rules, language
    )
    if coverage == "complete":
        recast = disguise(expressions, entities, random)
        yield make_lesson(recast, accessible(recast, annotator.window_length(language)), entities, rules, "")
