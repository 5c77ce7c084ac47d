"""What a noun phrase's own words say of its referent."""

from veinsum.anaphora.agreement import GENDER_OF_SEX, agreement, narrowed, tagged
from veinsum.anaphora.expressions import Features
from veinsum.anaphora.lexicon import Lexicon
from veinsum.core.document import Document, NounPhrase, Span, Token
from veinsum.core.resources import languages
from veinsum.core.spelling import fold

CLASSES = {"PER": "person", "ORG": "organization", "LOC": "place"}
CONTENT = {"NOUN", "PROPN", "ADJ", "NUM", "VERB", "X", "SYM"}
MAX_WORDS = 12
"""How far a phrase is read on either side of its head."""
STEM, ENDING = 5, 4


class Describer:
    def __init__(self, document: Document, lexicon: Lexicon, children: list[list[int]]) -> None:
        self.tokens, self.names, self.lexicon = document.tokens, document.names, lexicon
        self.children = children
        self.has_clitics = languages()[document.language].drops_subjects
        self.name_of = document.owners(document.names)
        self.lemmas = [fold(token.lemma or token.form).replace(" ", "_") for token in self.tokens]
        self.people = self._people()
        self.is_content = [
            token.pos == "PROPN" or (token.pos in CONTENT and lemma not in lexicon.stop_words)
            for token, lemma in zip(self.tokens, self.lemmas, strict=True)
        ]
        self.name_spans: dict[int, Span] = {}
        """The proper name of each phrase described so far, by its head."""
        self.sentence_starts = {sentence.start for sentence in document.sentences}

    def _people(self) -> set[int]:
        """The words of full names, and surnames that stand alone, which get the lemma of the full name's.

        Alone, `Rivers` is easily tagged as a plural, as a place or as a common noun.
        """
        tokens = self.tokens
        full = [name for name in self.names if name.category == "PER" and name.stop - name.start > 1]
        surnames = {tokens[name.stop - 1].form: self.lemmas[name.stop - 1] for name in reversed(full)}
        people = {index for name in full for index in name.indices}
        for index, token in enumerate(tokens):
            if token.form in surnames and token.form[0].isupper() and self._stands_alone(index):
                self.lemmas[index] = surnames[token.form]
                people.add(index)
        return people

    def _stands_alone(self, index: int) -> bool:
        """Whether a word is neither part of another's name nor a noun with a determiner: `the Smiths`."""
        token, name = self.tokens[index], self.name_of[index]
        if name >= 0 and len(self.names[name].indices) > 1:
            return self.names[name].category == "PER"
        determiners = (self.tokens[child] for child in self.children[index])
        return token.pos in ("PROPN", "NOUN") and not any(each.role == "det" for each in determiners)

    def describe(self, phrase: NounPhrase) -> Features | None:
        """None for what cannot refer: expletives, reflexive clitics, relative and question words."""
        head = self.tokens[phrase.head]
        if phrase.zero:
            return self._dropped_subject(phrase.head)
        if head.role == "expl" and not self._is_lone_clitic(head):
            return None
        dependents = self.dependents(phrase)
        is_group = any(self.tokens[index].relation == "conj" for index in dependents)
        if head.pos in ("PRON", "DET") and not is_group:
            if pronoun := self._pronoun(phrase.head):
                return pronoun
            if head.features.get("PronType", "Ind") not in ("Ind", "Tot", "Dem"):
                return None
        features = self._noun(phrase, dependents)
        if is_group:
            features |= agreement("", "plur") | {"GROUP": "yes", "SEX": "", "LEMMA": features["TEXT"]}
            features |= dict.fromkeys(("NAME", "FULLNAME", "GIVEN", "INITIALS", "STEM", "ENDING"), "")
        return features

    def dependents(self, phrase: NounPhrase) -> list[int]:
        """The head's dependents inside the phrase; without a parse, all the other words."""
        if self.tokens[phrase.head].relation:
            return [child for child in self.children[phrase.head] if phrase.start <= child < phrase.stop]
        return [index for index in _near_head(phrase) if index != phrase.head]

    def _is_lone_clitic(self, token: Token) -> bool:
        """Parsers take an object clitic for an expletive even where no noun doubles it."""
        if not self.has_clitics or token.relation != "expl" or token.head < 0 or "Reflex" in token.features:
            return False
        siblings = (self.tokens[child] for child in self.children[token.head])
        number = token.features.get("Number")
        return not any(
            w.role == "iobj" or (w.role == "obj" and w.features.get("Number", number) == number)
            for w in siblings
        )

    def _dropped_subject(self, verb: int) -> Features:
        token = self.tokens[verb]
        predicate = token.head if token.role == "cop" and token.head >= 0 else verb
        auxiliaries = [
            self.tokens[c] for c in self.children[predicate] if self.tokens[c].role in ("aux", "cop")
        ]
        main = self.tokens[predicate]
        # An adjective or a participle shows the subject's gender, unless it follows "have".
        has_fixed_form = any(
            auxiliary.relation == "aux" and auxiliary.features.get("VerbForm", "Fin") == "Fin"
            for auxiliary in auxiliaries
        )
        is_passive = any(auxiliary.relation == "aux:pass" for auxiliary in auxiliaries)
        shows_gender = main.pos == "ADJ" or (main.pos == "VERB" and (is_passive or not has_fixed_form))
        tags = dict(main.features) if shows_gender else {}
        for auxiliary in auxiliaries:
            tags |= auxiliary.features
        features = {"TYPE": "pronoun", "FORM": "zero", "PERSON": tags.get("Person", "3")}
        return features | agreement(tagged(tags, "Gender"), tagged(tags, "Number"))

    def _pronoun(self, index: int) -> Features | None:
        token, pronouns = self.tokens[index], self.lexicon.pronouns
        tags, form = token.features, token.form.strip("-")
        if "Rel" in tags.get("PronType", "") or "Int" in tags.get("PronType", ""):
            return None
        # A capital is telling, as in the German polite `Sie`, only inside a sentence.
        is_initial = index in self.sentence_starts or self.tokens[index - 1].pos == "PUNCT"
        entry = (
            (not is_initial and pronouns.get(form)) or pronouns.get(form.lower()) or pronouns.get(fold(form))
        )
        is_possessive = _is_possessor(token) or (token.role in ("det", "nmod") and not self.children[index])
        if entry:
            number = "" if is_possessive else self._number(token)
            features = entry | narrowed(entry.get("AGR", ""), number)
        elif "Person" in tags and tags.get("PronType") == "Prs" and "Reflex" not in tags:
            owner = "[psor]" if token.pos == "DET" else ""
            features = agreement(tagged(tags, "Gender" + owner), tagged(tags, "Number" + owner))
            features = features | {"PERSON": tags["Person"]}
        else:
            return None
        kind = "possessive" if is_possessive else "personal"
        return {"TYPE": "pronoun", "FORM": kind, "PERSON": "3", "LEMMA": fold(form)} | features

    def _number(self, pronoun: Token) -> str:
        """A subject's finite verb tells `sie ist` from `sie sind`; of an object the tagger only guesses."""
        if pronoun.role != "nsubj" or pronoun.head < 0:
            return ""
        verbs = (self.tokens[index] for index in (*self.children[pronoun.head], pronoun.head))
        finite = (
            v for v in verbs if "Mood" in v.features and (v.role in ("aux", "cop") or v.head != pronoun.head)
        )
        return tagged(next(finite, pronoun).features, "Number")

    def _noun(self, phrase: NounPhrase, dependents: list[int]) -> Features:
        head, lemma = self.tokens[phrase.head], self.lemmas[phrase.head]
        words = [self.lemmas[i] for i in _near_head(phrase) if self.is_content[i] or i == phrase.head]
        features = {
            "TYPE": "noun",
            "PERSON": "3",
            "LEMMA": lemma,
            "DET": self._determination(head, dependents),
            "OWNER": " ".join(
                [self.lemmas[index] for index in dependents if _is_possessor(self.tokens[index])]
            ),
            "TEXT": "_".join(words),
            "WORDS": " ".join(words),
            "MODIFIERS": " ".join([self.lemmas[index] for index in dependents if self.is_content[index]]),
            "ENDING": lemma[-ENDING:] if len(lemma) >= ENDING else "",
        }
        gender, number = tagged(head.features, "Gender"), tagged(head.features, "Number")
        features |= self.lexicon.noun(lemma)
        named = self._named_part(phrase, dependents)
        if named >= 0:
            features |= self._name(named, phrase, features)
        features["STEM"] = features["LEMMA"][:STEM]
        natural = GENDER_OF_SEX.get(features.get("SEX", ""), "")
        if features["TYPE"] == "name":
            if (named in self.people and named == phrase.head) or (
                not number and features["SEM"] == "person"
            ):
                number = "sing"
            features |= agreement(natural or gender, number)
            if not natural and features["DET"] == "none":  # the tagger guesses a bare name's gender
                features["AGR"] = agreement("", number)["AGR"]
        else:
            features |= agreement(gender if natural in gender else f"{gender} {natural}".strip(), number)
        return features

    def _determination(self, head: Token, dependents: list[int]) -> str:
        kinds = {"definite"} if "Definite=Def" in head.morph else set()
        for index in dependents:
            word = self.tokens[index]
            if _is_possessor(word):
                kinds.add("possessive")
            elif word.pos in ("DET", "NUM") or word.role == "det":
                kinds.add(self.lexicon.determiners.get(fold(word.form), "quantified"))
            elif word.pos == "ADJ" and "Definite=Def" in word.morph:  # a suffixed article
                kinds.add("definite")
        order = ("demonstrative", "possessive", "definite", "indefinite", "quantified")
        return next((kind for kind in order if kind in kinds), "none")

    def _named_part(self, phrase: NounPhrase, dependents: list[int]) -> int:
        """The head if it is a name, or else the name in `the poet Byron` or `the poet, Byron`."""
        head = phrase.head
        if self.tokens[head].pos == "PROPN" or self.name_of[head] >= 0 or head in self.people:
            return head
        beside = (index for index in dependents if self.tokens[index].role in ("appos", "flat"))
        return next((index for index in beside if self.tokens[index].pos == "PROPN"), -1)

    def _name_words(self, parts: list[int]) -> list[str]:
        """A double name is one word, so that `Lloyd-Webber` is not taken for somebody called Lloyd."""
        words: list[str] = []
        for index in filter(self.is_content.__getitem__, parts):
            word = self.lemmas[index].rstrip(".")
            is_second_half = words and self.lemmas[index - 1] == "-" and index - 2 in parts
            if is_second_half and self.tokens[index].begin == self.tokens[index - 2].end + 1:
                word = f"{words.pop()}-{word}"
            words.append(word)
        return words

    def _name(self, named: int, phrase: NounPhrase, noun: Features) -> Features:
        lexicon, tokens = self.lexicon, self.tokens
        span = self.names[self.name_of[named]] if self.name_of[named] >= 0 else None
        parts = {named, *(span.indices[:MAX_WORDS] if span else ())}
        for index in self.children[named] if tokens[named].relation else _near_head(phrase):
            if (
                tokens[index].role in ("flat", "compound", "amod", "")
                or tokens[index].relation == "nmod:desc"
            ):
                parts |= {index} if tokens[index].form[:1].isupper() else set()
        self.name_spans[phrase.head] = Span(min(parts), max(parts) + 1)
        words = self._name_words(sorted(parts)) or [self.lemmas[named]]
        kind = "person" if named in self.people else CLASSES.get(span.category, "") if span else ""
        opening = self.lemmas[span.start] if span else ""
        given_name = opening if opening in lexicon.male_names or opening in lexicon.female_names else ""
        titles = []
        while (
            len(words) > 1
            and kind in ("", "person")
            and lexicon.nouns.get(words[0], {}).get("SEM") == "person"
            and words[0] != given_name
        ):
            titles.append(words.pop(0))
        halves = words[0].split("-")
        is_male, is_female = lexicon.male_names.issuperset(halves), lexicon.female_names.issuperset(halves)
        if not kind and (titles or is_male or is_female or words[-1] in lexicon.family_names):
            kind = "person"
        features = {
            "TYPE": "name",
            "LEMMA": words[-1],
            "NAME": " ".join(words),
            "FULLNAME": "_".join(words),
            "INITIALS": "".join(word[:1] for word in words) if len(words) > 1 else "",
            "ALIAS": " ".join(titles if named == phrase.head else [*titles, noun["LEMMA"]]),
            "SEM": kind or noun.get("SEM", ""),
            "SEX": "",
            "ENDING": "",
        }
        if features["SEM"] == "person":
            sexes = [lexicon.nouns[title].get("SEX") for title in titles]
            sexes.append(None if named == phrase.head else noun.get("SEX"))  # as in `Frau Otto Lenz`
            sexes += [None if is_male == is_female else "male" if is_male else "female", noun.get("SEX")]
            features["SEX"] = next(filter(None, sexes), "")
            features["GIVEN"] = words[0] if len(words) > 1 else ""
        return features


def _is_possessor(word: Token) -> bool:
    return "Poss=" in word.morph or word.relation == "nmod:poss"


def _near_head(phrase: NounPhrase) -> range:
    return range(max(phrase.start, phrase.head - MAX_WORDS), min(phrase.stop, phrase.head + MAX_WORDS))
