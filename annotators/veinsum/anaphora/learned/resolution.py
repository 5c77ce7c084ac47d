"""From each expression's likely antecedents to entities."""

from collections import defaultdict
from collections.abc import Callable, Iterator

from veinsum.anaphora.atlas.entities import Entity, Resolution
from veinsum.anaphora.atlas.rules import RuleSet
from veinsum.anaphora.expressions import Expression
from veinsum.anaphora.learned.ranker import NEGLIGIBLE, Chances
from veinsum.core.document import Link

LEAST_CHANCE = {"pronoun": 0.05, "name": 0.2, "noun": 0.25}
"""What an entity needs to be evoked. A pronoun gets its best guess, so that the summary can keep its noun."""
LEAST_ANAPHORIC = 0.12
"""What all the entities need together. Below it a pronoun is taken to refer to nothing."""
DOUBTFUL = 0.7
UNGATHERED = 0.6
"""What is left of a plural pronoun's chance where it may also stand for several people just named."""
_GATHERED_SENTENCES, _GATHERED_EXPRESSIONS = 2, 30


def resolve_by_ranking(
    expressions: list[Expression],
    antecedents: Iterator[Chances],
    rules: RuleSet,
    confidence: Callable[[float], float],
) -> Resolution:
    """Each expression evokes the entity whose mentions are likeliest together, unless a rule demolishes it.

    A third-person pronoun passes on its doubt: a link to it counts for every entity that it may stand for.
    """
    resolution = Resolution()
    doubts: dict[int, dict[Entity, float]] = {}
    for number, (expression, likely) in enumerate(zip(expressions, antecedents, strict=True)):
        features, entity_of = expression.features, resolution.entity_of
        chances: dict[Entity, float] = defaultdict(float)
        for antecedent, chance in likely:
            for entity, share in (doubts.get(antecedent) or {entity_of[antecedent]: 1.0}).items():
                chances[entity] += chance * share
        least = LEAST_CHANCE[features["TYPE"]] if sum(chances.values()) >= LEAST_ANAPHORIC else 1
        for entity in sorted((e for e in chances if chances[e] >= least), key=lambda e: -chances[e]):
            verdict = rules.judge(features)(*entity.structure(rules))
            if not verdict.demolished and not entity.nests_with(expression):
                members = [(chance, member) for member, chance in likely if entity_of[member] is entity]
                best = expressions[max(members)[1]] if members else entity.expressions[-1]
                is_doubtful = chances[entity] < DOUBTFUL
                if _may_gather_others(expressions, number, entity):
                    chances[entity] *= UNGATHERED
                link = Link(
                    expression.phrase, best.phrase, confidence(min(chances[entity], 1.0)), verdict.fired
                )
                resolution.evoke(expression, entity, link, is_doubtful)
                break
            del chances[entity]
        else:
            resolution.propose(expression)
            chances[entity_of[number]] = 1 - sum(chances.values())
        if features["TYPE"] == "pronoun" and features["PERSON"] == "3":
            doubts[number] = {entity: chance for entity, chance in chances.items() if chance > NEGLIGIBLE}
    return resolution


def _may_gather_others(expressions: list[Expression], number: int, entity: Entity) -> bool:
    """In `Ida met Per. The banks refused. They sold the flat`, no one noun phrase need be the antecedent.

    The corpora do not mark such split antecedents, so the ranker cannot weigh them itself.
    """
    pronoun, latest = expressions[number], entity.expressions[-1]
    if (pronoun.features["TYPE"], pronoun.features["PERSON"]) != ("pronoun", "3"):
        return False
    if "plur" not in (pronoun.features["NUM"], latest.features["NUM"]) or latest.sentence == pronoun.sentence:
        return False
    noun = next((each for each in reversed(entity.expressions) if each.features["TYPE"] != "pronoun"), latest)
    others = [
        each.features
        for each in expressions[max(number - _GATHERED_EXPRESSIONS, 0) : number]
        if each.sentence >= pronoun.sentence - _GATHERED_SENTENCES
        and each.features["TYPE"] != "pronoun"
        and not noun.nests_with(each)
    ]
    if any(each["GROUP"] and each["TYPE"] == "name" and each["ROLE"] == "subject" for each in others):
        return True
    singles = [each for each in others if each["NUM"] != "plur"]
    people = {each["LEMMA"] for each in singles if each["SEM"] == "person"}
    unclassed = {each["LEMMA"] for each in singles if each["NAME"] and not each["SEM"]}
    return bool(people) and len(people | unclassed) > 1
