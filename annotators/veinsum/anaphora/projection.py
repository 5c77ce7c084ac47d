"""From noun phrases to referential expressions: what each says, and how it stands in its sentence."""

from veinsum.anaphora.context import relate
from veinsum.anaphora.description import Describer
from veinsum.anaphora.expressions import BLANK, Expression, Features
from veinsum.anaphora.lexicon import Lexicon
from veinsum.anaphora.quotations import NARRATOR, find_quotations, find_reporting_verbs
from veinsum.core.document import Document, NounPhrase, Span

ROLES = {
    "nsubj": "subject",
    "obj": "object",
    "iobj": "object",
    "obl": "oblique",
    "nmod:poss": "possessor",
    "det": "possessor",
    "nmod": "modifier",
    "compound": "modifier",
    "appos": "apposition",
}
CLAUSAL = {"root", "ccomp", "advcl", "acl", "csubj", "parataxis", "xcomp"}
MAX_CLIMB = 12


def project(document: Document, lexicon: Lexicon) -> list[Expression]:
    """The expressions in the order of resolution."""
    projector = _Projector(document, lexicon)
    expressions = [
        projector.expression(number, phrase, description)
        for number, phrase in enumerate(document.noun_phrases)
        if (description := projector.describer.describe(phrase))
    ]
    return relate(expressions)


class _Projector:
    def __init__(self, document: Document, lexicon: Lexicon) -> None:
        self.tokens, self.lexicon = document.tokens, lexicon
        self.children = document.children()
        self.describer = Describer(document, lexicon, self.children)
        self.lemmas = self.describer.lemmas
        self.roles = [token.role for token in self.tokens]
        self.sentences = document.sentences
        self.sentence_of = document.owners(document.sentences)
        paragraphs = document.paragraphs_of(document.sentences) or [0]
        self.paragraph_of = [paragraphs[sentence] for sentence in self.sentence_of]
        self.voices = find_quotations(document, self.paragraph_of)
        self.reporting_verbs = find_reporting_verbs(document, self.voices)
        self.with_subject = {
            t.head for t, role in zip(self.tokens, self.roles, strict=True) if role == "nsubj"
        }
        self.with_copula = {t.head for t, role in zip(self.tokens, self.roles, strict=True) if role == "cop"}
        self.phrases = document.noun_phrases
        self.verbs_before = self._verbs_before()

    def expression(self, number: int, phrase: NounPhrase, description: Features) -> Expression:
        head = self.tokens[phrase.head]
        sentence, voice = self.sentence_of[phrase.head], self.voices[phrase.head]
        role, clause = self._parsed_role(phrase) if head.relation else self._guessed_role(phrase)
        features = BLANK | description
        features["POS"] = "pron" if phrase.zero else head.pos.lower()
        features["TAG"] = head.xpos.lower()
        features["ROLE"] = role
        features["SENTENCE"], features["PREVIOUS"] = str(sentence), str(sentence - 1)
        features["VOICE"], features["QUOTED"] = ("narrator", "") if voice == NARRATOR else (str(voice), "yes")
        features["CLAUSE"] = str(clause)
        governor = clause if phrase.zero or not head.relation else head.head
        if governor >= 0:
            features["VERB"] = self.lemmas[governor]
        if clause >= 0:
            self._relate_to_clause(features, clause, is_argument=governor == clause)
        context = self._context(phrase, governor, clause, self.sentences[sentence])
        place = phrase.start, phrase.stop, phrase.head, governor if governor >= 0 else phrase.head
        in_text = sentence, self.paragraph_of[phrase.head]
        name = self.describer.name_spans[phrase.head] if features["NAME"] else None
        return Expression(
            number, *place, *in_text, features, context, self._words(phrase, self.sentences[sentence]), name
        )

    def _parsed_role(self, phrase: NounPhrase) -> tuple[str, int]:
        """The phrase's role, and the predicate of its clause."""
        head = self.tokens[phrase.head]
        if phrase.zero:
            return "subject", head.head if head.role == "cop" else phrase.head
        clause = self._clause_of(phrase.head)
        if phrase.head in self.with_copula:
            return "predicate", clause
        if head.role in ("xcomp", "obj") and self.lemmas[head.head] in self.lexicon.copulative_verbs:
            return "predicate", head.head
        if phrase.parent >= 0 and self.phrases[phrase.parent].head == phrase.head:
            return "other", clause  # the role is the whole coordination's
        return ROLES.get(head.relation) or ROLES.get(head.role, "other"), clause

    def _guessed_role(self, phrase: NounPhrase) -> tuple[str, int]:
        """Without a parse, from the word on either side. A clause is known by its first verb."""
        tokens, sentence = self.tokens, self.sentences[self.sentence_of[phrase.head]]
        verb = self.verbs_before[phrase.start]
        before = tokens[phrase.start - 1].pos if phrase.start > sentence.start else ""
        if phrase.parent >= 0 or "Poss" in tokens[phrase.head].features:
            return "possessor" if "Poss" in tokens[phrase.head].features else "modifier", verb
        if before in ("VERB", "AUX"):
            is_copular = self.lemmas[phrase.start - 1] in self.lexicon.copulative_verbs
            return "predicate" if is_copular else "object", verb
        if before == "ADP" and not (
            tokens[phrase.head].pos == "PRON" and self._verb_after(phrase, sentence) >= 0
        ):
            return "oblique", verb
        after = self._verb_after(phrase, sentence)
        return ("subject", after) if after >= 0 else ("other", verb)

    def _verb_after(self, phrase: NounPhrase, sentence: Span) -> int:
        following = range(phrase.stop, min(phrase.stop + 3, sentence.stop))
        word = next((index for index in following if self.tokens[index].pos != "ADV"), -1)
        return word if word >= 0 and self.tokens[word].pos in ("VERB", "AUX") else -1

    def _verbs_before(self) -> list[int]:
        """For each token without a parse, the first verb of the last verb group in its sentence."""
        verbs = [-1] * len(self.tokens)
        for sentence in self.sentences:
            verb, was_verb = -1, False
            for index in () if self.roles[sentence.start] else sentence.indices:
                is_verb = self.tokens[index].pos in ("VERB", "AUX")
                verbs[index] = verb = index if is_verb and not was_verb else verb
                was_verb = is_verb
        return verbs

    def _clause_of(self, index: int) -> int:
        for _ in range(MAX_CLIMB):
            token, role = self.tokens[index], self.roles[index]
            if role in CLAUSAL or token.head < 0 or index in self.with_subject or token.pos == "VERB":
                break
            index = token.head
        return index

    def _relate_to_clause(self, features: Features, clause: int, is_argument: bool) -> None:
        role, predicate = features["ROLE"], self.tokens[clause]
        if predicate.head >= 0:
            matrix = self._clause_of(predicate.head)
            features["MATRIX"] = str(matrix)
            if (
                self.roles[clause] in ("xcomp", "conj")
                and clause not in self.with_subject
                and role != "subject"
            ):
                features["CLAUSE"] = f"{clause} {matrix}"  # it shares the subject of the clause above
        if role in ("subject", "object") and is_argument:
            features["ARGUMENT_OF"] = str(clause)
        is_copular = clause in self.with_copula or self.lemmas[clause] in self.lexicon.copulative_verbs
        if role == "predicate" or (role == "subject" and is_copular):
            has_preposition = any(self.roles[child] == "case" for child in self.children[clause][:MAX_CLIMB])
            features["IDENTITY"] = "" if has_preposition else str(clause)
        if role == "subject":
            features["SUBJECT_OF"], features["SUBJECT_IN"] = str(clause), features["SENTENCE"]
            if predicate.head < 0 and (predicate.relation or not self._is_subordinate(clause)):
                features["TOPIC_IN"] = features["SENTENCE"]
            if clause in self.reporting_verbs:
                features["SPEAKS"] = str(self.reporting_verbs[clause])

    def _is_subordinate(self, verb: int) -> bool:
        """Without a parse: whether a conjunction or a preposition stands just before the subject."""
        start = max(verb - 2, self.sentences[self.sentence_of[verb]].start)
        return any(token.pos in ("SCONJ", "ADP") for token in self.tokens[start:verb])

    def _words(self, phrase: NounPhrase, sentence: Span) -> list[str]:
        return [
            "before " + (self.lemmas[phrase.start - 1] if phrase.start > sentence.start else ""),
            "first " + self.lemmas[phrase.start],
            "after " + (self.lemmas[phrase.stop] if phrase.stop < sentence.stop else ""),
            "last " + self.lemmas[sentence.stop - 1],
        ]

    def _context(self, phrase: NounPhrase, governor: int, clause: int, sentence: Span) -> list[str]:
        tokens, roles = self.tokens, self.roles
        context = [
            "relation " + ("nsubj" if phrase.zero else roles[phrase.head]),
            f"clause {roles[clause]}",
            f"length {min(phrase.stop - phrase.start, 12).bit_length()}",
            f"place {min(phrase.start - sentence.start, 31).bit_length()}",
            f"sentence {min(sentence.stop - sentence.start, 63).bit_length()}",
            "ends " + tokens[sentence.stop - 1].pos,
            "inner" if phrase.parent >= 0 else "outer",
        ]
        if not phrase.zero:
            context += ["has " + roles[child] for child in self.children[phrase.head][:MAX_CLIMB]]
        if governor >= 0:
            context.append(f"under {tokens[governor].pos} {roles[governor]}")
            if tokens[phrase.head].pos == "PRON" or phrase.zero:
                siblings = self.children[governor][:MAX_CLIMB]
                context += ["beside " + roles[child] for child in siblings if child != phrase.head]
        return context
