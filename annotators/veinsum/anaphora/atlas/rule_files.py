"""rules.xml and window.xml. Element names, attribute names and values may be in any letter case."""

import math
import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any, cast, get_args

from veinsum.anaphora.atlas.rules import Fact, Has, Kind, Rule, Shares
from veinsum.anaphora.expressions import ATTRIBUTES
from veinsum.core.errors import VeinsumError, nearest
from veinsum.core.resources import resource
from veinsum.core.spelling import fold
from veinsum.storage.xml import parse_xml

PREDICATES = ("equal", "notequal", "different")
SYNONYMS = {"NUMBER": "NUM", "GENDER": "GEN", "PERSONTYPE": "PERSON", "BASE": "LEMMA", "MSD": "TAG"}
"""The names that the paper's input files have for some attributes."""


class _Element:
    """An XML element that ignores letter case, and knows its place for error messages."""

    def __init__(self, element: Any, path: Path) -> None:
        self.element, self.path = element, path
        self.tag = element.tag.rpartition("}")[2].lower()
        self.attributes = {name.lower(): value.strip() for name, value in element.attrib.items()}

    def children(self) -> list[_Element]:
        return [_Element(child, self.path) for child in self.element.iterchildren("*")]

    def error(self, problem: str) -> VeinsumError:
        return VeinsumError(f"{self.path}:{self.element.sourceline}: {problem}")

    def required(self, name: str) -> str:
        if not self.attributes.get(name):
            raise self.error(f"<{self.tag}> has no '{name}'; add it")
        return self.attributes[name]

    def choice(self, what: str, value: str, valid: Any) -> str:
        if value not in valid:
            raise self.error(f"unknown {what} '{value}'; {nearest(value, valid)}")
        return value

    def attribute_name(self, name: str) -> str:
        return self.choice("attribute", SYNONYMS.get(name.upper(), name.upper()), ATTRIBUTES)


def _root(path: Path) -> _Element:
    return _Element(parse_xml(path.read_bytes(), str(path)), path)


@cache
def read_rules(path: Path) -> tuple[Rule, ...]:
    """`<rules extends="common">` adds to the rules of that resource folder, and replaces those of one ID."""
    root = _root(path)
    rules: dict[str, Rule] = {}
    for element in root.children():
        element.choice("element", element.tag, ["rule"])
        rule = _rule(element)
        if rules.setdefault(rule.name, rule) is not rule:
            raise element.error(f"a second rule with the ID '{rule.name}'; rename one")
    if "extends" in root.attributes:
        base = resource(root.attributes["extends"].lower(), "anaphora/rules.xml")
        if base.samefile(path):
            raise root.error('the file extends itself; write extends="common"')
        rules = {rule.name: rule for rule in read_rules(base)} | rules
    if not rules:
        raise root.error("there are no rules; add <rule> elements inside the root element")
    return tuple(rules.values())


def _rule(element: _Element) -> Rule:
    name = element.required("id")
    kind = cast(Kind, element.choice("type", element.required("type").lower(), get_args(Kind)))
    score = 0.0
    if kind in ("promoting", "demoting"):
        score = _number(element, element.required("score"))
        score = -abs(score) if kind == "demoting" else score
    elif "score" in element.attributes:
        raise element.error(f"a {kind} rule takes no score; remove it, or make the rule promoting")
    conditions = tuple(condition for child in element.children() for condition in _conditions(child))
    sides = {
        side for fact, _ in conditions for side in ([fact.on] if isinstance(fact, Has) else ["RE", "DE"])
    }
    if len(sides) < 2:
        raise element.error(
            f"the rule '{name}' must test both the RE and the DE; add a constraint or a relation"
        )
    return Rule(name, kind, score, conditions)


def _number(element: _Element, text: str) -> float:
    try:
        if math.isfinite(number := float(text.replace(",", "."))):
            return number
    except ValueError:
        pass
    raise element.error(f"'{text}' is not a number; write one such as 2 or 0.5")


def _items(text: str) -> list[str]:
    return re.findall(r"[^\s,|]+", text)


def _conditions(element: _Element) -> Iterator[tuple[Fact, bool]]:
    if element.choice("element", element.tag, ["constraint", "constraintneg", "relation"]) != "relation":
        on = element.choice("side", element.required("on").upper(), ["RE", "DE"])
        wanted = frozenset(map(fold, _items(element.required("val")))) - {"*"}
        yield Has(on, element.attribute_name(element.required("attr")), wanted), element.tag == "constraint"
        return
    predicate = element.choice("predicate", element.required("pred").lower(), PREDICATES)
    for item in _items(element.required("attrlist")):
        own, _, other = item.partition(":")
        own, other = element.attribute_name(own), element.attribute_name(other or own)
        yield Shares(own, other), predicate == "equal"
        if predicate == "different":
            yield Has("RE", own), True
            yield Has("DE", other), True


@cache
def read_window(path: Path) -> int:
    """The number of sentences, given as an element's text or as an attribute."""
    root = _root(path)
    for element in (root, *root.children()):
        for text in ((element.element.text or "").strip(), *element.attributes.values()):
            if text.isdecimal():
                return int(text)
    raise root.error("no length; give it in sentences, as in <window>4</window>")
