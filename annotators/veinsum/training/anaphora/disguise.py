"""Recasts an annotated text in the grammar of the languages that have no coreference corpus.

Nouns get a grammatical gender at random, pronouns agree with their gold antecedents, subjects are
dropped, and articles may go. The ranker thus learns what agreement is worth where it says nothing of sex.
"""

from collections import defaultdict
from dataclasses import replace
from random import Random

from veinsum.anaphora.agreement import GENDER_OF_SEX, agreement
from veinsum.anaphora.expressions import Expression, Features


def disguise(expressions: list[Expression], entities: list[int], random: Random) -> list[Expression]:
    genders: dict[str, str] = defaultdict(lambda: random.choice(["masc", "masc", "fem", "fem", "neut"]))
    has_class: dict[str, bool] = defaultdict(lambda: random.random() < 0.4)  # their noun lists are shorter
    has_articles, has_own_possessive = random.random() < 0.75, random.random() < 0.5
    verbs_show_gender = 0.2 if has_articles else 0.7
    sexes = {
        entity: gender
        for expression, entity in zip(expressions, entities, strict=True)
        if entity >= 0 and (gender := GENDER_OF_SEX.get(expression.features["SEX"]))
    }
    subjects = {(e.features["SUBJECT_OF"], entity) for e, entity in zip(expressions, entities, strict=True)}
    latest: dict[int, Features] = {}

    def noun(features: Features, entity: int) -> Features:
        lemma, is_person = features["LEMMA"], features["SEM"] == "person"
        gender = (
            sexes.get(entity)
            or GENDER_OF_SEX.get(features["SEX"])
            or ("masc" if is_person else genders[lemma])
        )
        changes = agreement("" if features["GROUP"] else gender, features["NUM"]).copy()
        if features["TYPE"] == "name" and not features["SEX"] and features["DET"] == "none":
            changes["AGR"] = agreement("", features["NUM"])["AGR"]
        if features["TYPE"] == "noun" and not has_class[lemma] and not features["SEX"]:
            changes["SEM"] = ""
        if not has_articles and features["DET"] in ("definite", "indefinite"):
            changes["DET"] = "none"
        if entity >= 0:
            latest[entity] = changes
        return changes

    def pronoun(features: Features, entity: int) -> Features:
        changes, number = {}, features["NUM"]
        is_dropped = (
            features["ROLE"] == "subject" and features["FORM"] == "personal" and random.random() < 0.8
        )
        if features["PERSON"] == "3" and features["FORM"] != "demonstrative":
            antecedent = latest.get(entity, {})
            gender = GENDER_OF_SEX.get(features["SEX"]) or antecedent.get("GEN") or genders[str(entity)]
            number = antecedent.get("NUM") or number
            is_hidden = number == "plur" or (is_dropped and random.random() > verbs_show_gender)
            changes = agreement("" if is_hidden else gender, number) | {"SEX": "", "SEM": ""}
        if is_dropped:
            changes |= {"FORM": "zero", "LEMMA": "", "SEM": ""}
        is_own = entity >= 0 and any((clause, entity) in subjects for clause in features["CLAUSE"].split())
        if has_own_possessive and is_own and features["FORM"] == "possessive" and features["PERSON"] == "3":
            changes |= {"FORM": "reflexive", "GEN": "", "NUM": "", "AGR": ""}
        return changes

    disguised = []
    for expression, entity in zip(expressions, entities, strict=True):
        recast = pronoun if expression.features["TYPE"] == "pronoun" else noun
        disguised.append(
            replace(expression, features=expression.features | recast(expression.features, entity))
        )
    return disguised
