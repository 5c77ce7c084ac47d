"""What an expression owes to the others in the text, and the order in which they are resolved."""

from collections import Counter, defaultdict
from itertools import product

from veinsum.anaphora.expressions import Expression, Features


def relate(expressions: list[Expression]) -> list[Expression]:
    """Complete the attributes. The order is the text's, but that a cataphor waits for its subject."""
    _join_predicates(expressions)
    _complete_short_names([expression.features for expression in expressions if expression.name])
    _name_speakers([expression.features for expression in expressions])
    topics = {expression.features["TOPIC_IN"]: expression for expression in reversed(expressions)}
    subjects = {expression.features["SUBJECT_OF"]: expression for expression in reversed(expressions)}

    def turn(expression: Expression) -> float:
        features = expression.features
        if features["TYPE"] != "pronoun" or features["PERSON"] != "3" or features["FORM"] == "demonstrative":
            return expression.phrase
        is_reflexive = features["FORM"] == "reflexive"
        subject = subjects.get(features["CLAUSE"]) if is_reflexive else topics.get(features["SENTENCE"])
        if not subject or subject.start < expression.stop:
            return expression.phrase
        if subject.features["TYPE"] == "pronoun" and not is_reflexive:
            return expression.phrase
        features["AWAITS"] = subject.features["AWAITS"] = features["SENTENCE"]
        return subject.phrase + 0.5

    return sorted(expressions, key=turn)


def _name_speakers(expressions: list[Features]) -> None:
    speakers = {features["SPEAKS"]: features["NAME"] for features in expressions if features["SPEAKS"]}
    for features in expressions:
        if features["PERSON"] == "1" and features["NUM"] == "sing":
            features["SPEAKER"] = speakers.get(features["VOICE"], "")


def _join_predicates(expressions: list[Expression]) -> None:
    """In `Smith is a professor`, Smith may be called `the professor` from then on."""
    predicates = {e.features["IDENTITY"]: e for e in expressions if e.features["ROLE"] == "predicate"}
    for features in (expression.features for expression in expressions):
        if features["ROLE"] == "subject" and (predicate := predicates.get(features["IDENTITY"])):
            features["ALIAS"] = f"{features['ALIAS']} {predicate.features['LEMMA']}".strip()


def _complete_short_names(names: list[Features]) -> None:
    """A name of one word has the class and the sex that the text mostly gives to names with that word."""
    votes: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    for features, attribute in product(names, ("SEM", "SEX")):
        for word in {features["LEMMA"], features["GIVEN"]} if features[attribute] else ():
            votes[word, attribute][features[attribute]] += 2 if features["GIVEN"] else 1
    for features, attribute in product(names, ("SEM", "SEX")):
        found = votes.get((features["NAME"], attribute))
        # Mr. and Mrs. Smith leave the sex of Smith open.
        if found and (attribute == "SEM" or len(found) == 1):
            features[attribute] = max(found, key=found.__getitem__)
