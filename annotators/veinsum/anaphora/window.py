"""The domain of referential accessibility: the earlier expressions that an expression is tested against."""

from collections import defaultdict

from veinsum.anaphora.expressions import Expression, Features

FOR_PRONOUNS, FOR_DEFINITES, FOR_OTHERS = 8, 3, 1
"""How many expressions are reached for each sentence of the window. They keep the time linear."""
NAMESAKES = 4
NAMED = ("person", "organization", "place")
DEFINITE = ("definite", "demonstrative")


def accessible(expressions: list[Expression], window: int) -> list[list[int]]:
    """For each expression its candidates, the nearest first.

    They lie within `window` sentences or, at any distance, are the last few that share a head or a name.
    Nested expressions are left out: this is the paper's wired demolishing rule.
    """
    index: dict[str, list[int]] = defaultdict(list)
    starts, stops = [each.start for each in expressions], [each.stop for each in expressions]
    found, first = [], 0
    for number, expression in enumerate(expressions):
        while expressions[first].sentence < expression.sentence - window:
            first += 1
        start = max(first, number - _reach(expression.features) * (window + 1))
        sought, offered = _keys(expression.features)
        far = {each for key in sought for each in index[key][-NAMESAKES:] if each < start}
        for key in {*sought, *offered}:
            index[key].append(number)
        candidates = (*range(number - 1, start - 1, -1), *sorted(far, reverse=True))
        found.append([c for c in candidates if stops[c] <= expression.start or starts[c] >= expression.stop])
    return found


def _reach(features: Features) -> int:
    if features["TYPE"] == "pronoun":
        return FOR_PRONOUNS if features["PERSON"] == "3" else FOR_DEFINITES
    return FOR_DEFINITES if features["DET"] in DEFINITE else FOR_OTHERS


def _keys(features: Features) -> tuple[list[str], list[str]]:
    """What an expression looks for beyond the window, and what else it may be found by."""
    if features["TYPE"] == "pronoun":
        return [f"{features['PERSON']} {features['NUM']} {features['SEX']}"], []
    sought, offered = [features["LEMMA"], features["TEXT"]], features["ALIAS"].split()
    if features["NAME"]:
        sought += features["STEM"], *features["NAME"].split()[:3]
        offered += features["INITIALS"], features["SEM"].upper()
    elif features["DET"] in DEFINITE:
        sought += features["ENDING"], features["SEM"].upper() * (features["SEM"] in NAMED)
    if features["SEX"]:
        offered.append(f"3 sing {features['SEX']}")
    return [key for key in sought if key], [*offered, features["ENDING"]]
