"""Fuller mentions that take the place of a pronoun, a dropped subject or a short name in a summary.

A stand-in is always copied from an earlier mention in the same grammatical case, and never inflected.
"""

from collections import defaultdict
from dataclasses import dataclass, replace

from veinsum.core.document import Name, NounPhrase, Span, Token
from veinsum.core.structure import PROSE
from veinsum.summary.mentions import Mentions

SURE = 0.85
"""The confidence that a replacement needs of every link between it and the words that it copies."""
_REACH = 12
"""Sentences since the entity's last noun. Over a longer run of pronouns, some link is likely wrong."""
_LONGEST_DESCRIPTION, _LONGEST_NAME, _LONGEST_GROUP = 4, 6, 9
"""In words."""
_UNKNOWN_CASE = "?"


@dataclass(slots=True)
class StandIn:
    start: int
    stop: int
    words: str
    brief: str = ""
    """For a pronoun, what will do once the summary has named its entity: a person's surname."""
    source: int = -1
    """The mention whose words it copies."""


@dataclass(slots=True)
class Naming:
    """The tokens of a mention that could name its entity elsewhere."""

    span: Span
    is_plural: bool
    is_proper: bool = False
    personal: Span | None = None
    """A person's name, without the titles before it."""


class Namings:
    """A name is taken whole or not at all, and with its titles: Mrs. Henry Dalloway is not Henry Dalloway."""

    def __init__(self, mentions: Mentions) -> None:
        self.mentions, self.outline, self.tokens = mentions, mentions.outline, mentions.outline.tokens

    def of(self, phrase: NounPhrase) -> Naming | None:
        """A name, several names joined, or a short definite phrase."""
        outline, head = self.outline, phrase.head
        if outline.kinds[outline.sentence_of[head]] not in PROSE:
            return None
        if conjuncts := [each for each in outline.dependents(head, "conj") if each < phrase.stop]:
            return self._group(phrase, conjuncts)
        if head in self.mentions.name_at or self.tokens[head].pos == "PROPN":
            return self._name(phrase)
        following = self.mentions.name_at.get(head + 1)
        if following and following.category == "PER" and following.stop == phrase.stop:
            return self._titled(phrase)
        span = Span(phrase.start, head + 1)
        is_definite = any(self.tokens[i].features.get("Definite") == "Def" for i in span.indices)
        if phrase.stop > span.stop or outline.dependents(head, "acl", "nmod", "conj") or not is_definite:
            return None
        return Naming(span, self._is_plural(head)) if self._is_plain(span, _LONGEST_DESCRIPTION) else None

    def _group(self, phrase: NounPhrase, conjuncts: list[int]) -> Naming | None:
        span = Span(phrase.start, phrase.stop)
        are_names = all(self.tokens[each].pos == "PROPN" for each in (phrase.head, *conjuncts))
        is_whole = conjuncts == self.outline.dependents(phrase.head, "conj") and not self._runs_on(span)
        is_plain = self._is_plain(span, _LONGEST_GROUP, marks="-,&")
        return Naming(span, is_plural=True, is_proper=True) if are_names and is_whole and is_plain else None

    def _titled(self, phrase: NounPhrase) -> Naming | None:
        """As `Frau Otto Lenz`. The name alone might be another's: `syn Piotra` is not Piotr."""
        span = Span(phrase.start, phrase.stop)
        fits = self._is_plain(span, _LONGEST_NAME) and not self._runs_on(span)
        return Naming(span, self._is_plural(phrase.head), is_proper=True) if fits else None

    def _name(self, phrase: NounPhrase) -> Naming | None:
        head = phrase.head
        name = self.mentions.name_at.get(head) or Name(head, head + 1, "")
        start, stop = name.start, name.stop
        while start > phrase.start and self._is_name_part(start - 1):
            start -= 1
        while stop < phrase.stop and self._is_name_part(stop):
            stop += 1
        is_person = name.category == "PER"
        if is_person and start == name.start:
            start -= start > phrase.start and self.tokens[start - 1].features.get("PronType") == "Art"
        else:  # `former President Ames` and `northern Italy` need all their words
            start = min(start, phrase.start)
        span = Span(start, stop)
        is_narrowed = not is_person and any(i >= stop for i in self.outline.dependents(head, "nmod", "amod"))
        if is_narrowed or self._runs_on(span) or not self._is_plain(span, _LONGEST_NAME, marks="-&"):
            return None
        is_one = is_person and start == name.start
        personal = Span(name.start, stop) if is_person and not self._is_joined(name.start) else None
        return Naming(span, self._is_plural(head) and not is_one, is_proper=True, personal=personal)

    def _is_name_part(self, index: int) -> bool:
        token = self.tokens[index]
        is_part = token.pos in ("PROPN", "NUM") or token.role == "flat" or token.form[0].isupper()
        return (is_part and token.pos not in ("DET", "PRON", "ADP")) or self._is_joined(index)

    def _is_joined(self, index: int) -> bool:
        """Whether a hyphen or a slash joins a token to the one before it, or is the token itself."""
        if not 0 < index < len(self.tokens):
            return False
        before, token = self.tokens[index - 1], self.tokens[index]
        return before.end == token.begin and not {before.form, token.form}.isdisjoint(("-", "‐", "/"))

    def _runs_on(self, span: Span) -> bool:
        """Whether the name may be longer than the parser thought."""
        sentence = self.outline.document.sentences[self.outline.sentence_of[span.start]]
        beside = (index for index in (span.start - 1, span.stop) if index in sentence.indices)
        is_joined = self._is_joined(span.start) or self._is_joined(span.stop)
        return is_joined or any(self.tokens[index].pos == "PROPN" for index in beside)

    def _is_plural(self, head: int) -> bool:
        return self.tokens[head].features.get("Number") in ("Plur", "Ptan")

    def _is_plain(self, span: Span, longest: int, marks: str = "-") -> bool:
        """Whether some words mean the same wherever they stand."""
        tokens = self.tokens[span.start : span.stop]
        if tokens[0].pos == "ADP" or tokens[-1].form.endswith(("'s", "’s")):
            return False
        if any(t.pos in ("PRON", "PART") or (t.pos == "DET" and not _is_definite(t)) for t in tokens):
            return False
        are_words = all(self.outline.is_word[i] or self.tokens[i].form in marks for i in span.indices)
        return are_words and len(self.outline.document.covered(span).split()) <= longest


def _is_definite(determiner: Token) -> bool:
    return determiner.features.get("Definite") == "Def"


class StandIns:
    def __init__(self, mentions: Mentions) -> None:
        self.mentions, self.outline = mentions, mentions.outline
        self.tokens, self.cues = self.outline.tokens, self.outline.cues
        self._namings = Namings(mentions)
        self._bearers: dict[str, set[int]] = defaultdict(set)
        """For each word of a person's name, the entities that have it."""
        for mention, phrase in enumerate(mentions.phrases):
            name = mentions.name_at.get(phrase.head)
            if name and name.category == "PER" and not self._is_group(phrase):
                for word in self._words(name).split():
                    self._bearers[word].add(mentions.chain_of.get(mention, ~mention))
        self.of_mention: dict[int, StandIn] = {}
        for chain in mentions.chains:
            self._find(chain.mentions)

    def needed(self, kept: list[bool]) -> list[StandIn]:
        """Those of a summary's mentions whose entity it has not named, or has not just been speaking of."""
        outline, mentions = self.outline, self.mentions
        chosen: list[StandIn] = []
        places: dict[int, int] = {}  # of each kept sentence in the summary
        for sentence in (outline.sentence_of[token] for token, is_kept in enumerate(kept) if is_kept):
            places.setdefault(sentence, len(places))
        named: set[int] = set()
        last_seen: dict[int, int] = {}
        subjects: dict[int, int] = {}
        for mention, phrase in enumerate(mentions.phrases):
            sentence, chain = outline.sentence_of[phrase.head], mentions.chain_of.get(mention, -1)
            if not kept[phrase.head] or outline.kinds[sentence] == "heading":
                continue
            place, stand_in = places[sentence], self.of_mention.get(mention)
            free_from = chosen[-1].stop if chosen else 0
            if stand_in and stand_in.start >= free_from and all(kept[stand_in.start : stand_in.stop]):
                carried_over = sentence - 1 in places or subjects.get(place - 1) == chain
                if chain not in named:
                    chosen.append(stand_in)
                elif stand_in.brief and last_seen[chain] < place - carried_over:
                    chosen.append(replace(stand_in, words=stand_in.brief))
            if stand_in or mentions.is_noun(mention):
                named.add(chain)
            last_seen[chain] = place
            if phrase.zero or outline.roles[phrase.head] == "nsubj":
                subjects.setdefault(place, chain)
        return chosen

    def _find(self, chain: list[int]) -> None:
        mentions, sentence_of = self.mentions, self.outline.sentence_of
        last_noun = 0
        best: dict[str, tuple[int, Naming]] = {}  # the best way so far to name the entity, in each case
        for mention in chain:
            phrase = mentions.phrases[mention]
            if mentions.is_noun(mention) and mentions.confidence(mention) < SURE:
                best.clear()  # what was named before may be another entity
            case = self._case(phrase)
            (source, earlier), stand_in = best.get(case, (-1, None)), None
            if mentions.is_noun(mention):
                if naming := self._namings.of(phrase):
                    stand_in = self._full_name(naming, earlier) if earlier else None
                    if not stand_in and (naming.is_proper or not (earlier and earlier.is_proper)):
                        best[case] = mention, naming
                last_noun = sentence_of[phrase.head]
            elif earlier and self._is_sure(mention, case) and sentence_of[phrase.head] - last_noun <= _REACH:
                stand_in = (
                    self._for_pronoun(phrase, self._words(earlier.span))
                    if self._agrees(phrase, earlier)
                    else None
                )
                if stand_in:
                    stand_in.brief = (self._for_pronoun(phrase, self._brief(earlier)) or stand_in).words
            if stand_in:
                self.of_mention[mention] = replace(stand_in, source=source)

    def _is_group(self, phrase: NounPhrase) -> bool:
        return any(each < phrase.stop for each in self.outline.dependents(phrase.head, "conj"))

    def _agrees(self, pronoun: NounPhrase, naming: Naming) -> bool:
        """A `they` for a company, or for one of several people, would leave its verb in the wrong number."""
        number = self.tokens[pronoun.head].features.get("Number")
        return not number or (number == "Plur") == naming.is_plural

    def _is_sure(self, mention: int, case: str) -> bool:
        known = case != _UNKNOWN_CASE and self.mentions.is_pronominal(mention)
        return known and self.mentions.confidence(mention) >= SURE

    def _case(self, phrase: NounPhrase) -> str:
        if not self.cues.nouns_inflect:
            return ""
        if phrase.zero or self.outline.roles[phrase.head] == "nsubj":
            return "Nom"
        return self.tokens[phrase.head].features.get("Case", _UNKNOWN_CASE)

    def _brief(self, naming: Naming) -> str:
        """A surname that nobody else has, where the naming is no more than a given name and that."""
        words = self._words(naming.span).split()
        if naming.personal == naming.span and len(words) == 2:
            surname = words[1]
            if surname.istitle() and surname[-1].islower() and len(self._bearers[surname]) == 1:
                return surname
        return " ".join(words)

    def _words(self, span: Span) -> str:
        """Some words as they stand inside a sentence."""
        first, words = self.tokens[span.start], " ".join(self.outline.document.covered(span).split())
        proper = first.pos == "PROPN" or span.start in self.mentions.name_at or first.lemma[:1].isupper()
        return words if proper else words[0].lower() + words[1:]

    def _full_name(self, short: Naming, full: Naming) -> StandIn | None:
        """A person's longer name that begins or ends with this one, which nobody else shares."""
        if not (short.personal and full.personal):
            return None
        words, longer = self._words(short.personal).split(), self._words(full.personal).split()
        if len(words) >= len(longer) or words not in (longer[: len(words)], longer[-len(words) :]):
            return None
        if any(len(self._bearers[word]) > 1 for word in words):
            return None
        if short.personal == short.span:
            return StandIn(short.span.start, short.span.stop, self._words(full.span))
        title = self._words(Span(short.span.start, short.personal.start))
        return StandIn(short.span.start, short.span.stop, " ".join([title, *longer]))

    def _for_pronoun(self, phrase: NounPhrase, words: str) -> StandIn | None:
        outline, cues, head = self.outline, self.cues, phrase.head
        token = self.tokens[head]
        if outline.enclosures.quotation_at(head) >= 0:
            return None
        if phrase.zero:
            return self._for_dropped_subject(head, words)
        contracted = outline.document.text[token.end : token.end + 1] in ("'", "’", "-")
        opens = head == outline.words[outline.sentence_of[head]][0]
        is_polite = token.form[0].isupper() and not opens  # as the German `Sie`
        if contracted or is_polite or not token.form.isalpha():
            return None
        if "Poss" in token.features:
            fits = bool(cues.possessive) and token.head > head
            plural = words.endswith("s") and token.features.get("Number") == "Plur"
            words = cues.possessive.format(words).removesuffix("s" * plural)
        else:
            has_clitics = cues.nouns_inflect or cues.clitics_second
            free = outline.roles[head] == "nsubj" or outline.dependents(head, "case") or not has_clitics
            fits = bool(free) and not outline.dependents(head, "det", "nummod", "acl", "appos", "nmod")
        return StandIn(head, head + 1, words) if fits else None

    def _for_dropped_subject(self, verb: int, words: str) -> StandIn | None:
        """Only where the main verb, with its auxiliaries, clitics and negation, opens the sentence."""
        outline, tokens = self.outline, self.tokens
        verb = tokens[verb].head if outline.roles[verb] in ("aux", "cop") else verb
        if tokens[verb].head >= 0 or outline.dependents(verb, "expl"):
            return None
        start, first = min(outline.verb_group(verb)), outline.words[outline.sentence_of[verb]][0]
        if any(token.head != verb or token.pos not in ("PRON", "PART") for token in tokens[first:start]):
            return None
        if self.cues.clitics_second and any(t.pos in ("PRON", "AUX") for t in tokens[first + 1 : first + 2]):
            return None  # the clitic would have to move
        return StandIn(first, first + 1, f"{words} {self._words(Span(first, first + 1))}")
