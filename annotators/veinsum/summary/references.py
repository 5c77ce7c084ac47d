"""Keeps pronouns, dropped subjects and short names from pointing at what was cut.

Each such mention either has a stand-in, a fuller mention that can take its place when the summary
has not just named its entity, or else makes its piece need the piece that it points at.
"""

from dataclasses import dataclass, replace

from veinsum.core.document import NounPhrase, Token
from veinsum.core.spelling import fold
from veinsum.summary.context import require_previous
from veinsum.summary.outline import Outline
from veinsum.summary.pieces import Pieces

SURE = 0.8
"""The confidence that every link between a pronoun and its noun needs for a replacement."""
LIKELY = 0.5
_REACH = 3
"""Sentences. A pronoun whose antecedent is further back cannot be read with that alone."""
_LONGEST_STAND_IN = 4


@dataclass(slots=True)
class StandIn:
    start: int
    stop: int
    words: str
    is_pronoun: bool
    brief: str = ""
    """What will do once the summary has named the entity: a person's surname."""


def is_pronoun(token: Token) -> bool:
    """Whether a word is a third-person pronoun or possessive that can point outside its clause."""
    features = token.features
    if token.pos not in ("PRON", "DET") or "Reflex" in features or token.role == "expl":
        return False
    return (
        features.get("PronType") == "Prs" and features.get("Person", "3" if "Poss" in features else "") == "3"
    )


class References:
    def __init__(self, outline: Outline) -> None:
        self.outline, self.document = outline, outline.document
        self.phrases = self.document.noun_phrases
        self.links = {link.anaphor: link for link in self.document.links}
        self.names = {i: name for name in self.document.names for i in name.indices}
        self.previous: dict[int, int] = {}
        """For each mention, the one before it in its chain."""
        self.stand_ins: dict[int, StandIn] = {}
        for chain in self.document.chains:
            self.previous.update(zip(chain.mentions[1:], chain.mentions, strict=False))
            self._find_stand_ins(chain.mentions)

    def is_noun(self, mention: int) -> bool:
        phrase = self.phrases[mention]
        return not phrase.zero and self.outline.tokens[phrase.head].pos not in ("PRON", "DET")

    def _is_pronominal(self, phrase: NounPhrase) -> bool:
        tokens = self.outline.tokens
        if not phrase.zero:
            return is_pronoun(tokens[phrase.head])
        return all(
            tokens[verb].features.get("Person", "3") == "3" for verb in self.outline.verb_group(phrase.head)
        )

    def _confidence(self, mention: int) -> float:
        """Chains that came without links, as gold ones do, are trusted."""
        return self.links[mention].confidence if mention in self.links else 1.0

    def _find_stand_ins(self, mentions: list[int]) -> None:
        nouns: dict[str, tuple[int, int]] = {}
        """The best way so far to name the entity, in each case."""
        sureness: dict[int, float] = {}
        for mention in mentions:
            phrase = self.phrases[mention]
            if self.is_noun(mention):
                sureness[mention] = 1.0
                if span := self._naming(phrase):
                    case = self._case(phrase)
                    if stand_in := self._full_name(phrase, span, nouns.get(case)):
                        self.stand_ins[mention] = stand_in
                    elif (
                        case not in nouns or phrase.head in self.names or nouns[case][1] - 1 not in self.names
                    ):
                        nouns[case] = span
                continue
            antecedent = (
                self.links[mention].antecedent if mention in self.links else self.previous.get(mention, -1)
            )
            sureness[mention] = min(sureness.get(antecedent, 0.0), self._confidence(mention))
            if sureness[mention] >= SURE and self._is_pronominal(phrase):
                span = nouns.get(self._case(phrase))
                if span and (stand_in := self._for_pronoun(phrase, span)):
                    name = self.names.get(span[0])
                    surname = (span[1] - 1, span[1]) if name and name.category == "PER" else span
                    stand_in.brief = (self._for_pronoun(phrase, surname) or stand_in).words
                    self.stand_ins[mention] = stand_in

    def _case(self, phrase: NounPhrase) -> str:
        if not self.outline.cues.nouns_inflect:
            return ""
        if phrase.zero or self.outline.roles[phrase.head] == "nsubj":
            return "Nom"
        return self.outline.tokens[phrase.head].features.get("Case", "?")

    def _naming(self, phrase: NounPhrase) -> tuple[int, int] | None:
        """The tokens by which a mention could name its entity elsewhere: a name, or a short definite phrase."""
        outline, tokens = self.outline, self.outline.tokens
        if outline.kinds[outline.sentence_of[phrase.head]] not in ("text", "item") or outline.dependents(
            phrase.head, "conj"
        ):
            return None
        if name := self.names.get(phrase.head):
            start, stop = name.start, name.stop
            article = (
                start > phrase.start and outline.roles[start - 1] == "det" and tokens[start - 1].pos == "DET"
            )
            start -= article and tokens[start - 1].features.get("PronType") == "Art"
        else:
            start, stop = phrase.start, phrase.head + 1
            definite = any(token.features.get("Definite") == "Def" for token in tokens[start:stop])
            if (
                not definite
                or phrase.stop > stop
                or stop - start > _LONGEST_STAND_IN
                or outline.dependents(phrase.head, "acl")
            ):
                return None
        clean = all(outline.is_word[i] or tokens[i].form == "-" for i in range(start, stop))
        clean &= (
            all(tokens[i].pos not in ("PRON", "PART") for i in range(start, stop))
            and tokens[start].pos != "ADP"
        )
        return (start, stop) if clean and not tokens[stop - 1].form.endswith(("'s", "’s")) else None

    def _words(self, start: int, stop: int) -> str:
        """A mention's words as they stand inside a sentence."""
        tokens = self.outline.tokens
        words = " ".join(self.document.text[tokens[start].begin : tokens[stop - 1].end].split())
        proper = tokens[start].pos == "PROPN" or start in self.names or tokens[start].lemma[:1].isupper()
        return words if proper else words[0].lower() + words[1:]

    def _full_name(
        self, phrase: NounPhrase, span: tuple[int, int], earlier: tuple[int, int] | None
    ) -> StandIn | None:
        """A person's earlier, longer name that holds this one letter for letter, and so is in its case."""
        name, folded = self.names.get(phrase.head), self.outline.folded
        full = self.names.get(earlier[1] - 1) if earlier else None
        if name is None or full is None or full.category != "PER" or len(full.indices) <= len(name.indices):
            return None
        short, size = folded[name.start : name.stop], len(name.indices)
        if short not in (folded[full.stop - size : full.stop], folded[full.start : full.start + size]):
            return None
        start = min(phrase.start, span[0])
        title = self.document.text[self.outline.tokens[start].begin : self.outline.tokens[name.start].begin]
        return StandIn(
            start, name.stop, " ".join([*title.split(), self._words(full.start, full.stop)]), False
        )

    def _for_pronoun(self, phrase: NounPhrase, span: tuple[int, int]) -> StandIn | None:
        outline, cues, head = self.outline, self.outline.cues, phrase.head
        token, words = outline.tokens[head], self._words(*span)
        if outline.enclosures.quotation_at(head) >= 0:
            return None
        if phrase.zero:
            return self._for_dropped_subject(head, words)
        follower = outline.tokens[min(head + 1, len(outline.tokens) - 1)]
        if not token.form.isalpha() or (follower.begin == token.end and outline.is_word[head + 1]):
            return None  # "he's", "they've"
        if "Poss" in token.features:
            plural = words.endswith("s") and token.features.get("Number") == "Plur"
            fits = cues.possessive and token.head > head
            return (
                StandIn(head, head + 1, cues.possessive.format(words).removesuffix("s" * plural), True)
                if fits
                else None
            )
        free = (
            outline.roles[head] == "nsubj"
            or outline.dependents(head, "case")
            or not (cues.nouns_inflect or cues.clitics_second)
        )
        plain = not outline.dependents(head, "det", "nummod", "acl", "appos", "nmod")
        return StandIn(head, head + 1, words, True) if free and plain and self._case(phrase) != "?" else None

    def _for_dropped_subject(self, verb: int, words: str) -> StandIn | None:
        """The subject goes before the verb's own auxiliaries, clitics and negation."""
        outline, tokens = self.outline, self.outline.tokens
        verb = tokens[verb].head if outline.roles[verb] in ("aux", "cop") else verb
        start = min(outline.verb_group(verb))
        if tokens[verb].head >= 0 or outline.dependents(verb, "expl", "ccomp", "csubj"):
            return None
        while (
            start > 0 and tokens[start - 1].head == verb and tokens[start - 1].pos in ("PRON", "PART", "AUX")
        ):
            start -= 1
        follower = tokens[min(start + 1, len(tokens) - 1)]
        if start != outline.words[outline.sentence_of[verb]][0] or (
            outline.cues.clitics_second and follower.pos in ("PRON", "AUX")
        ):
            return None
        return StandIn(start, start + 1, f"{words} {self._words(start, start + 1)}", True)

    def tie(self, pieces: Pieces) -> None:
        """Make each piece need what its other mentions point at."""
        outline = self.outline
        mention_at = {phrase.head: number for number, phrase in enumerate(self.phrases) if not phrase.zero}
        for number, phrase in enumerate(self.phrases):
            if phrase.zero and self._is_pronominal(phrase):
                self._tie_pronoun(pieces, phrase.head, number)
            elif self.is_noun(number):
                self._tie_description(pieces, number)
        for index, token in enumerate(outline.tokens):
            if token.pos in ("PRON", "DET", "ADJ") and pieces.of_token[index] >= 0:
                if is_pronoun(token) and outline.is_word[index]:
                    self._tie_pronoun(pieces, index, mention_at.get(index, -1))
                elif outline.cues.demonstratives.opening(outline.folded[index]):
                    self._tie_demonstrative(pieces, index, mention_at.get(token.head, -1))

    def _tie_pronoun(self, pieces: Pieces, token: int, mention: int) -> None:
        outline, piece = self.outline, pieces.of_token[token]
        sentence = outline.sentence_of[token]
        if mention in self.stand_ins or piece < 0:
            return
        if mention not in self.previous:
            chain = (
                self.document.chains[outline.chain_of[mention]].mentions
                if mention in outline.chain_of
                else []
            )
            noun = next((self.phrases[other].head for other in chain if self.is_noun(other)), -1)
            if noun >= 0 and outline.sentence_of[noun] == sentence:
                pieces.require(piece, pieces.of_token[noun], "the noun of its pronoun")
            elif not self._is_impersonal(token):
                require_previous(outline, pieces, piece, "what its pronoun points at")
            return
        antecedent = self.phrases[self.previous[mention]].head
        distance = sentence - outline.sentence_of[antecedent]
        if distance > _REACH:
            pieces.bar(piece, "its pronoun's noun is too far back to bring along")
        pieces.require(piece, pieces.of_token[antecedent], "the noun of its pronoun")
        if self._confidence(mention) < LIKELY and distance != 1:
            require_previous(outline, pieces, piece, "what its pronoun may point at")

    def _is_impersonal(self, token: int) -> bool:
        """As in "it seems that...", or a verb that has no subject to drop."""
        outline = self.outline
        word = outline.tokens[token]
        if word.pos not in ("PRON", "DET"):
            return word.head >= 0 or word.features.get("Gender", "Neut") == "Neut"
        neuter = word.features.get("Gender") == "Neut" and outline.roles[token] == "nsubj"
        return neuter and bool(outline.dependents(word.head, "csubj", "ccomp"))

    def _tie_demonstrative(self, pieces: Pieces, token: int, mention: int) -> None:
        """ "This" and "this plan" point back, unless they go on to say what they mean, or mean the here and now."""
        outline, word = self.outline, self.outline.tokens[token]
        piece, sentence = pieces.of_token[token], outline.sentence_of[token]
        determines = outline.roles[token] in ("det", "amod") and word.head >= 0
        head = word.head if determines else token
        if word.features.get("PronType") in ("Art", "Rel") or outline.roles[token] in (
            "mark",
            "expl",
            "cop",
            "aux",
            "fixed",
        ):
            return
        if (
            outline.dependents(head, "acl", "ccomp")
            or outline.dependents(token, "fixed")
            or outline.roles[token] == "case"
        ):
            return
        if determines and outline.cues.deictics.opening(fold(outline.tokens[head].lemma)):
            return
        if determines and mention in self.previous:
            antecedent = self.phrases[self.previous[mention]].head
            pieces.require(piece, pieces.of_token[antecedent], "what it points at")
        elif self._in_opening_clause(token, sentence) and (determines or outline.tokens[token].head >= 0):
            require_previous(outline, pieces, piece, "what it points at")

    def _in_opening_clause(self, token: int, sentence: int) -> bool:
        outline = self.outline
        first = outline.words[sentence][0]
        return outline.clause_of[token] in (
            outline.clause_of[first],
            outline.clause_of[outline.roots[sentence]],
        )

    def _tie_description(self, pieces: Pieces, mention: int) -> None:
        """A bare "the decision" as a sentence's subject means nothing without what was decided."""
        outline, phrase = self.outline, self.phrases[mention]
        head, sentence = phrase.head, outline.sentence_of[phrase.head]
        token = outline.tokens[head]
        if token.pos != "NOUN" or outline.roles[head] != "nsubj" or token.head != outline.roots[sentence]:
            return
        if any(outline.roles[child] != "det" for child in outline.children[head]):
            return
        definite = {outline.tokens[i].features.get("Definite") for i in phrase.indices}
        if (
            "Ind" in definite
            or not outline.cues.shell_nouns.opening(fold(token.lemma))
            or outline.dependents(token.head, "ccomp", "csubj")
        ):
            return
        if mention in self.previous:
            first = self.document.chains[outline.chain_of[mention]].mentions[0]
            pieces.require(
                pieces.of_token[head], pieces.of_token[self.phrases[first].head], "what it points at"
            )
        else:
            require_previous(outline, pieces, pieces.of_token[head], "what it points at")

    def replacements(self, kept: list[bool]) -> list[StandIn]:
        """The stand-ins that a summary of some tokens needs, in text order."""
        outline, chosen = self.outline, []
        places: dict[int, int] = {}
        """Each kept sentence's place in the summary."""
        for token in (token for token, is_kept in enumerate(kept) if is_kept):
            places.setdefault(outline.sentence_of[token], len(places))
        named: set[int] = set()
        last_seen: dict[int, int] = {}
        subjects: dict[int, int] = {}
        for number, phrase in enumerate(self.phrases):
            sentence, chain = outline.sentence_of[phrase.head], outline.chain_of.get(number, -1)
            if not kept[phrase.head] or outline.kinds[sentence] == "heading":
                continue
            place, stand_in = places[sentence], self.stand_ins.get(number)
            if (
                stand_in
                and all(kept[stand_in.start : stand_in.stop])
                and not (chosen and chosen[-1].stop > stand_in.start)
            ):
                follows = last_seen.get(chain) == place - 1 and (
                    sentence - 1 in places or subjects.get(place - 1) == chain
                )
                clear = chain in named and (
                    not stand_in.is_pronoun or last_seen.get(chain) == place or follows
                )
                if not clear:
                    chosen.append(replace(stand_in, words=stand_in.brief) if chain in named else stand_in)
                    named.add(chain)
            if self.is_noun(number):
                named.add(chain)
            last_seen[chain] = place
            if phrase.zero or outline.roles[phrase.head] == "nsubj":
                subjects.setdefault(place, chain)
        return chosen
