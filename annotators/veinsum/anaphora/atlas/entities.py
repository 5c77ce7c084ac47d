"""The semantic layer: discourse entities, each summing up the expressions that evoke it."""

from collections import Counter
from dataclasses import dataclass, field

from veinsum.anaphora.atlas.rules import RuleSet
from veinsum.anaphora.expressions import Expression, values
from veinsum.core.document import Chain, Document, Link, Span

CATEGORIES = {"person": "PER", "organization": "ORG", "place": "LOC"}


@dataclass(slots=True, eq=False)
class Entity:
    """A discourse entity (DE)."""

    expressions: list[Expression]
    telling: list[Expression]
    """Those whose attributes it takes on. A doubtful `it` must not bar every later `he`."""
    _attributes: dict[str, set[str]] = field(default_factory=dict)
    _facts: int = 0
    _summed: int = 0

    def structure(self, rules: RuleSet) -> tuple[dict[str, set[str]], int]:
        """Every value that its expressions have had, and the constraints that these meet."""
        while self._summed < len(self.telling):
            features = self.telling[self._summed].features
            for attribute in rules.compared:
                if text := features[attribute]:
                    self._attributes.setdefault(attribute, set()).update(values(text))
            self._facts |= rules.constraints_met("DE", features)
            self._summed += 1
        return self._attributes, self._facts

    def nests_with(self, expression: Expression) -> bool:
        """Whether one of its latest expressions lies inside this one, or around it."""
        return any(map(expression.nests_with, self.expressions[-3:]))


@dataclass
class Resolution:
    """The entity of each expression resolved so far, and the links that put it there."""

    entity_of: list[Entity] = field(default_factory=list)
    links: list[Link] = field(default_factory=list)

    def propose(self, expression: Expression) -> None:
        self.entity_of.append(Entity([expression], [expression]))

    def evoke(self, expression: Expression, entity: Entity, link: Link, is_doubtful: bool = False) -> None:
        entity.expressions.append(expression)
        if not is_doubtful:
            entity.telling.append(expression)
        self.entity_of.append(entity)
        self.links.append(link)

    def chains(self, document: Document) -> list[Chain]:
        entities = (entity for entity in dict.fromkeys(self.entity_of) if len(entity.expressions) > 1)
        return sorted((_chain(entity, document) for entity in entities), key=lambda chain: chain.mentions)


def _fullness(expression: Expression) -> tuple[int, bool]:
    """Of names that are equally full, a subject has the form that a dictionary would give."""
    words = len(values(expression.features["NAME"]))
    return words, words > 0 and expression.features["ROLE"] == "subject"


def _chain(entity: Entity, document: Document) -> Chain:
    mentions = sorted(entity.expressions, key=lambda expression: expression.phrase)

    def commonest(attribute: str) -> str:
        found = Counter(text for each in mentions if (text := each.features[attribute]) and " " not in text)
        return max(found, key=found.__getitem__, default="")

    nouns = [each for each in mentions if each.features["TYPE"] != "pronoun"]
    fullest = max(nouns, key=_fullness, default=None)
    name = document.covered(fullest.name or Span(fullest.start, fullest.stop)) if fullest else ""
    return Chain(
        [each.phrase for each in mentions],
        " ".join(name.split()),
        commonest("GEN").capitalize(),
        commonest("NUM").capitalize(),
        CATEGORIES.get(commonest("SEM"), ""),
    )
