"""What the salience models see. But for `wording`, no feature is a word, so they carry to any language."""

import numpy as np
from numpy.typing import NDArray

from veinsum.summary.learned.form.debris import is_prose
from veinsum.summary.learned.form.pieces import KINDS, Pieces
from veinsum.summary.learned.terms import CONTENT, Terms
from veinsum.summary.mentions import is_pronoun
from veinsum.summary.outline import Outline

Columns = dict[str, NDArray]
"""Features by name. A name begins with its source: position, term, chain, tree, syntax or text."""


class Features:
    def __init__(self, outline: Outline, pieces: Pieces, terms: Terms) -> None:
        self.outline, self.pieces, self.terms = outline, pieces, terms
        tokens, sentences = outline.tokens, outline.document.sentences
        self.piece_of = np.maximum(np.array(pieces.of_token, np.intp), 0)
        self.sentence_of_piece = np.array([piece.sentence for piece in pieces.all], np.intp)
        self.pos = np.array([token.pos for token in tokens])
        self.roles = np.array(outline.roles)
        self.is_word = np.array(outline.is_word, float)
        self.sizes = np.maximum(self.by_piece(self.is_word), 1)
        self.lengths = np.array([len(words) for words in outline.words], float)
        self.prose = np.array([is_prose(outline, sentence) for sentence in range(len(sentences))], float)
        self.heading = np.array([kind == "heading" for kind in outline.kinds], float)
        self.quoted = np.zeros(len(tokens))
        for enclosure in outline.enclosures.all:
            if enclosure.is_quotation:
                self.quoted[enclosure.start : enclosure.stop] = 1
        self.category = np.zeros(len(tokens), "U3")
        for name in outline.document.names:
            self.category[name.start : name.stop] = name.category

        part = terms.part_of
        self.part_words = np.bincount(part, self.lengths * self.prose)[part] + 1
        self.words_before = _running(self.lengths * self.prose, part)
        self.place = self.words_before / self.part_words
        self.chain_size = np.zeros(len(tokens))
        self.opens_chain = np.zeros(len(tokens))
        phrases = outline.document.noun_phrases
        for chain in outline.document.chains:
            heads = [phrases[mention].head for mention in chain.mentions]
            self.chain_size[heads] = self.opens_chain[heads[0]] = np.log(len(heads))
        self.sentence_count = len(sentences)

    def by_piece(self, values: NDArray) -> NDArray:
        return np.bincount(self.piece_of, values, len(self.pieces.all))

    def _by_sentence(self, piece_values: NDArray) -> NDArray:
        return np.bincount(self.sentence_of_piece, piece_values, self.sentence_count)

    def _part_mean(self, values: NDArray, weights: NDArray) -> NDArray:
        """For each sentence, the weighted mean of some value over its part."""
        part = self.terms.part_of
        return (np.bincount(part, values * weights) / (np.bincount(part, weights) + 1e-9))[part]

    def of_terms(self) -> Columns:
        terms, at, sentences = self.terms, self.terms.tokens, self.terms.sentences
        count = terms.total(np.ones(len(at)))
        first = sentences[np.unique(terms.terms, return_index=True)[1]]
        last = sentences[::-1][np.unique(terms.terms[::-1], return_index=True)[1]]
        most = np.zeros(terms.part_of[-1] + 1)
        np.maximum.at(most, terms.parts, count)
        opening = self.words_before[sentences] == 0

        def groups(of: NDArray) -> NDArray:
            return np.log(np.bincount(terms.distinct(of[sentences])[1], minlength=len(count)))

        def share(values: NDArray) -> NDArray:
            return terms.total(values[at]) / count

        return {
            "term count": np.log(count),
            "term once": count == 1,
            "term rate": np.sqrt(count / self.part_words[first]),
            "term dominance": count / most[terms.parts],
            "term sentences": groups(np.arange(self.sentence_count)),
            "term paragraphs": groups(np.array(self.outline.paragraph_of)),
            "term tenths": groups((self.place * 10).astype(np.intp)),
            "term length": np.log(share(np.array([len(token.form) for token in self.outline.tokens]))),
            "position first": self.place[first],
            "position first words": np.log1p(self.words_before[first] / 20),
            "position last": self.place[last],
            "position in headline": terms.total(opening * self.heading[sentences]) > 0,
            "position in opening": terms.total(opening * self.prose[sentences]) > 0,
            "position in heading": terms.total(self.heading[sentences]) > 0,
            **{f"syntax {pos}": share(self.pos == pos) for pos in CONTENT},
            **{
                f"syntax {role}": share(self.roles == role)
                for role in ("nsubj", "obj", "root", "obl", "nmod")
            },
            **{f"syntax {category}": share(self.category == category) for category in ("PER", "LOC", "ORG")},
            "syntax quoted": share(self.quoted),
            "chain size": share(self.chain_size),
            "text length": np.log(self.part_words[first]),
        }

    def of_pieces(self, term_weights: NDArray) -> Columns:
        of_sentences = self._position() | self._sentence_syntax()
        columns = self._terms(term_weights) | self._words() | self._tree()
        for name, values in list(columns.items()):
            if name in ("term weight", "term novelty", "term centrality"):
                of_sentences |= self._surroundings(name, values)
        of_sentences |= self._genre(
            columns | {name: v[self.sentence_of_piece] for name, v in of_sentences.items()}
        )
        return columns | {name: values[self.sentence_of_piece] for name, values in of_sentences.items()}

    def wording(self) -> tuple[list[list[str]], NDArray]:
        """Each piece's words, names and numbers apart, and what the sum of their weights is scaled by."""
        outline, language = self.outline, self.outline.document.language
        common = (~np.isin(self.pos, ("PROPN", "NUM"))).tolist()
        words = [
            list(
                dict.fromkeys(
                    f"{language} {outline.folded[token]}" for token in piece.tokens if common[token]
                )
            )
            for piece in self.pieces.all
        ]
        return words, (self.sizes + 4) ** -0.5

    def _position(self) -> Columns:
        paragraph, part = np.array(self.outline.paragraph_of), self.terms.part_of
        rank, in_paragraph = _running(self.prose, part), _running(np.ones(len(part)), paragraph)
        paragraph_size = np.bincount(paragraph)[paragraph]
        section = np.cumsum(self.heading).astype(np.intp)
        left = np.bincount(part, self.prose)[part] - rank - self.prose
        return {
            "position": self.place,
            "position words": np.log1p(self.words_before / 20),
            "position rank": 1 / (1 + rank),
            "position first": rank == 0,
            "position from end": 1 / (1 + left),
            "position in paragraph": 1 / (1 + in_paragraph),
            "position ends paragraph": in_paragraph == paragraph_size - 1,
            "position paragraph size": np.log(paragraph_size),
            "position in section": 1 / (1 + _running(self.prose, section)),
            "position item": np.array([kind == "item" for kind in self.outline.kinds]),
        }

    def _sentence_syntax(self) -> Columns:
        outline, cues = self.outline, self.outline.cues
        verbs = [
            "|".join(outline.tokens[verb].morph for verb in outline.verb_group(root))
            for root in outline.roots
        ]
        endings = [outline.ending(sentence) for sentence in range(self.sentence_count)]
        flags = {
            "past": ["Tense=Past" in morph or "Tense=Imp" in morph for morph in verbs],
            "imperative": ["Mood=Imp" in morph for morph in verbs],
            "copula": [bool(outline.dependents(root, "cop")) for root in outline.roots],
            "question": [outline.is_question(sentence) for sentence in range(self.sentence_count)],
            "exclamation": ["!" in ending for ending in endings],
            "source": [cues.sources.occur_in(line) for line in outline.lines],
            "obligation": [cues.obligations.occur_in(line) for line in outline.lines],
            "negation": [cues.negations.occur_in(line) for line in outline.lines],
            "contrast": [cues.contrasts.opening(line) > 0 for line in outline.lines],
            "connective": [cues.connectives.opening(line) > 0 for line in outline.lines],
        }
        columns: Columns = {f"syntax {name}": np.array(values, float) for name, values in flags.items()}
        return columns | {"syntax sentence length": np.log1p(self.lengths), "syntax prose": self.prose}

    def _terms(self, weights: NDArray) -> Columns:
        terms, count = self.terms, len(self.pieces.all)
        pieces, held = terms.distinct(self.piece_of[terms.tokens])
        frequency = np.bincount(held, minlength=len(weights))
        introduced = np.zeros(len(held))
        introduced[np.unique(held, return_index=True)[1]] = 1
        sentence = self.sentence_of_piece[pieces]
        rarity = np.log((np.bincount(terms.part_of)[terms.parts] + 1) / frequency).clip(0.1)
        norms = np.sqrt(np.bincount(pieces, rarity[held] ** 2, count)) + 1e-9
        unit = rarity[held] / norms[pieces]
        centroid = np.bincount(held, unit, len(weights))
        closing = np.bincount(held, self.place[sentence] > 0.8, len(weights)) > 0
        in_title = (
            np.bincount(held, self.heading[sentence] * (self.words_before[sentence] == 0), len(weights)) > 0
        )

        def density(values: NDArray) -> NDArray:
            return self.standard(np.bincount(pieces, values, count) / (self.sizes + 3))

        best = np.zeros(count)
        np.maximum.at(best, pieces, weights[held])
        return {
            "term weight": density(weights[held]),
            "term weight squared": density(weights[held] ** 2),
            "term best": self.standard(best),
            "term novelty": density(introduced * np.log(frequency[held])),
            "term new": density(introduced),
            "term frequency": density(np.log(frequency[held])),
            "term once": density(frequency[held] == 1),
            "term content": density(np.ones(len(held))),
            "term in title": density(in_title[held]),
            "term in closing": density(closing[held]),
            "term centrality": self.standard(np.bincount(pieces, unit * (centroid[held] - unit), count)),
        }

    def standard(self, values: NDArray) -> NDArray:
        """A piece's value in standard deviations from the mean of its part."""
        part = self.terms.part_of[self.sentence_of_piece]
        total = np.bincount(part, self.sizes)
        centred = values - (np.bincount(part, values * self.sizes) / total)[part]
        return (centred / (np.sqrt(np.bincount(part, centred**2 * self.sizes) / total)[part] + 1e-6)).clip(
            -4, 4
        )

    def _words(self) -> Columns:
        tokens = self.outline.tokens

        def share(values: NDArray | list[bool]) -> NDArray:
            return self.by_piece(np.asarray(values, float)) / (self.sizes + 3)

        kinds = np.array([piece.kind for piece in self.pieces.all])
        largest = self.chain_size.max() + 1e-9
        return {
            **{f"syntax {kind}": kinds == kind for kind in KINDS},
            **{f"syntax {pos}": share(self.pos == pos) for pos in (*CONTENT, "ADV", "ADP")},
            **{f"syntax {category}": share(self.category == category) for category in ("PER", "LOC", "ORG")},
            "syntax size": np.log(self.sizes),
            "syntax short": self.sizes < 6,
            "syntax quoted": share(self.quoted * self.is_word),
            "syntax personal": share(["Person=1" in t.morph or "Person=2" in t.morph for t in tokens]),
            "syntax pronoun": share([t.pos == "PRON" and is_pronoun(t) for t in tokens]),
            "syntax list": share(self.roles == "conj"),
            "syntax leans": np.isin(
                self.sentence_of_piece, [s for s, other, _ in self.pieces.ties if other < s]
            ),
            "chain density": self.standard(share(self.chain_size)),
            "chain opens": self.standard(share(self.opens_chain)),
            "chain subject": self.by_piece(self.chain_size * (self.roles == "nsubj")).clip(0, largest)
            / largest,
        }

    def _tree(self) -> Columns:
        """How many satellites lie above each clause, and how much of the text it heads."""
        tree = self.outline.tree
        depth, reach = tree.satellite_depths(), [last - first + 1 for first, last, *_ in tree.nodes]
        for index in range(tree.root, tree.clause_count - 1, -1):
            node = tree.nodes[index]
            if node.nuc != "N_N":
                reach[node.left if node.nuc == "N_S" else node.right] = reach[index]
        clause = np.array(self.outline.clause_of)

        def mean(values: NDArray) -> NDArray:
            return self.by_piece(values[clause] * self.is_word) / self.sizes

        return {
            "tree depth": self.standard(mean(np.log1p(depth))),
            "tree in head": mean(np.array(depth) == 0),
            "tree reach": mean(np.log(reach)),
        }

    def _surroundings(self, name: str, values: NDArray) -> Columns:
        own = self._by_sentence(values * self.sizes) / np.maximum(self.lengths, 1)
        paragraph = np.array(self.outline.paragraph_of)
        return {
            f"{name} of sentence": own,
            f"{name} before": np.concatenate([[0], own[:-1]]),
            f"{name} after": np.concatenate([own[1:], [0]]),
            f"{name} of paragraph": (np.bincount(paragraph, own) / np.maximum(np.bincount(paragraph), 1))[
                paragraph
            ],
        }

    def _genre(self, columns: Columns) -> Columns:
        """Averages over the part, from which the model reads what kind of text it is."""
        names = (
            "past",
            "imperative",
            "question",
            "source",
            "obligation",
            "negation",
            "quoted",
            "personal",
            "NUM",
            "PER",
        )
        cores = np.array(self.pieces.cores)
        genre = {
            f"text {name}": self._part_mean(columns[f"syntax {name}"][cores], self.lengths) for name in names
        }
        return genre | {
            "text length": np.log(self.part_words),
            "text paragraph size": self._part_mean(columns["position paragraph size"][cores], self.lengths),
            "text opening weight": self._part_mean(
                columns["term weight"][cores], self.prose * (self.words_before < 30)
            ),
        }


def _running(values: NDArray, groups: NDArray) -> NDArray:
    """For each place, the sum of the values before it in its group. Groups are numbered in order."""
    before = np.cumsum(values) - values
    return before - before[np.searchsorted(groups, groups)]
