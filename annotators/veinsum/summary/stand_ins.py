"""Fuller mentions that take the place of a pronoun, a dropped subject or a short name in a summary.

A stand-in is always copied from an earlier mention in the same grammatical case, and never inflected.
"""

from dataclasses import dataclass, replace

from veinsum.core.document import Name, NounPhrase, Span
from veinsum.summary.learned.debris import PROSE
from veinsum.summary.mentions import Mentions

SURE = 0.88
"""The confidence that a pronoun's link needs for a replacement."""
_REACH = 12
"""Sentences since the entity's last noun. Over a longer run of pronouns, some link is likely wrong."""
_LONGEST_DESCRIPTION = 4
_UNKNOWN_CASE = "?"


@dataclass(slots=True)
class StandIn:
    start: int
    stop: int
    words: str
    brief: str = ""
    """For a pronoun, what will do once the summary has named its entity: a person's surname."""


class StandIns:
    def __init__(self, mentions: Mentions) -> None:
        self.mentions, self.outline = mentions, mentions.outline
        self.tokens, self.cues = self.outline.tokens, self.outline.cues
        self._bearers: dict[str, set[tuple[str, str]]] = {}
        """For each given name and surname, the people who have it."""
        for name in self.outline.document.names:
            if name.category == "PER" and len(name.indices) > 1:
                person = self.outline.folded[name.start], self.outline.folded[name.stop - 1]
                for word in person:
                    self._bearers.setdefault(word, set()).add(person)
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
        mentions, name_at, sentence_of = self.mentions, self.mentions.name_at, self.outline.sentence_of
        last_noun = 0
        best: dict[str, Span] = {}  # the best way so far to name the entity, in each case
        for mention in chain:
            phrase = mentions.phrases[mention]
            case = self._case(phrase)
            earlier, stand_in = best.get(case), None
            if mentions.is_noun(mention):
                earlier_name = name_at.get(earlier.stop - 1) if earlier else None
                if (naming := self._naming(phrase)) and phrase.head in name_at and earlier_name:
                    stand_in = self._full_name(phrase, earlier_name)
                if naming and not stand_in and (phrase.head in name_at or not earlier_name):
                    best[case] = naming
                last_noun = sentence_of[phrase.head]
            elif earlier and self._is_sure(mention, case) and sentence_of[phrase.head] - last_noun <= _REACH:
                stand_in = self._for_pronoun(phrase, earlier)
                if stand_in:
                    stand_in.brief = (self._for_pronoun(phrase, self._brief(earlier)) or stand_in).words
            if stand_in:
                self.of_mention[mention] = stand_in

    def _is_sure(self, mention: int, case: str) -> bool:
        known = case != _UNKNOWN_CASE and self.mentions.is_pronominal(mention)
        return known and self.mentions.confidence(mention) >= SURE

    def _case(self, phrase: NounPhrase) -> str:
        if not self.cues.nouns_inflect:
            return ""
        if phrase.zero or self.outline.roles[phrase.head] == "nsubj":
            return "Nom"
        return self.tokens[phrase.head].features.get("Case", _UNKNOWN_CASE)

    def _naming(self, phrase: NounPhrase) -> Span | None:
        """The tokens that could name a mention's entity elsewhere: a name, or a short definite phrase."""
        outline, tokens, head = self.outline, self.tokens, phrase.head
        if outline.kinds[outline.sentence_of[head]] not in PROSE or outline.dependents(head, "conj"):
            return None
        if name := self.mentions.name_at.get(head):
            article = name.start > phrase.start and tokens[name.start - 1].features.get("PronType") == "Art"
            span = Span(name.start - article, name.stop)
        else:
            span = Span(phrase.start, head + 1)
            definite = any(tokens[i].features.get("Definite") == "Def" for i in span.indices)
            modified = phrase.stop > span.stop or outline.dependents(head, "acl")
            if modified or not definite or len(span.indices) > _LONGEST_DESCRIPTION:
                return None
        plain = all(tokens[i].pos not in ("PRON", "PART") for i in span.indices)
        plain &= all(outline.is_word[i] or tokens[i].form == "-" for i in span.indices)
        possessive = tokens[span.stop - 1].form.endswith(("'s", "’s"))
        return span if plain and not possessive and tokens[span.start].pos != "ADP" else None

    def _brief(self, naming: Span) -> Span:
        name, surname = self.mentions.name_at.get(naming.start), naming.stop - 1
        alone = len(self._bearers.get(self.outline.folded[surname], ())) == 1
        return Span(surname, naming.stop) if name and name.category == "PER" and alone else naming

    def _words(self, span: Span) -> str:
        """Some words as they stand inside a sentence."""
        first, words = self.tokens[span.start], " ".join(self.outline.document.covered(span).split())
        proper = first.pos == "PROPN" or span.start in self.mentions.name_at or first.lemma[:1].isupper()
        return words if proper else words[0].lower() + words[1:]

    def _full_name(self, phrase: NounPhrase, full: Name) -> StandIn | None:
        """A person's longer name that holds this one letter for letter, and that nobody else shares."""
        name, folded = self.mentions.name_at[phrase.head], self.outline.folded
        short, size = folded[name.start : name.stop], len(name.indices)
        ends = {folded[full.start], folded[full.stop - 1]}.intersection(short)
        if size >= len(full.indices) or [len(self._bearers.get(word, ())) for word in ends] != [1]:
            return None
        if short not in (folded[full.stop - size : full.stop], folded[full.start : full.start + size]):
            return None
        if len(full.indices) > _LONGEST_DESCRIPTION or not self.tokens[full.stop - 1].form[0].isupper():
            return None
        start = min(phrase.start, name.start)
        title = self.outline.document.text[self.tokens[start].begin : self.tokens[name.start].begin]
        return StandIn(start, name.stop, " ".join([*title.split(), self._words(full)]))

    def _for_pronoun(self, phrase: NounPhrase, naming: Span) -> StandIn | None:
        outline, cues, head = self.outline, self.cues, phrase.head
        token, words = self.tokens[head], self._words(naming)
        if outline.enclosures.quotation_at(head) >= 0:
            return None
        if phrase.zero:
            return self._for_dropped_subject(head, words)
        contracted = outline.document.text[token.end : token.end + 1] in ("'", "’", "-")
        if contracted or not token.form.isalpha():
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
