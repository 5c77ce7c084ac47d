"""Fits the salience models to pairs of a text and people's summaries of it."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from sklearn.linear_model import Ridge
from sklearn.neural_network import MLPRegressor

from veinsum.core.document import Document
from veinsum.core.errors import VeinsumError
from veinsum.core.spelling import stem
from veinsum.corpora.trees import read_gold_tree
from veinsum.evaluation.summary import ngrams, reference_length
from veinsum.formats.annotations.gold import Record, read_records
from veinsum.models.classifier import Classifier, Columns
from veinsum.summary.learned.plan import Plan
from veinsum.summary.learned.salience import SalienceModel, term_weights
from veinsum.training.fitting import concatenated, fit

_NUCLEAR_SHARES = (0.15, 0.25, 0.35)
_FEWEST_USES = 3

Rows = tuple[Columns, NDArray, NDArray]
"""Numbers, targets and weights."""


@dataclass
class SalienceExample:
    plan: Plan
    term_targets: NDArray
    piece_targets: NDArray


def read_pairs(path: Path) -> list[Record]:
    """A JSON Lines file of texts with their summaries, or a folder of RST trees."""
    if not path.is_dir():
        return read_records(path)
    trees = sorted(tree for suffix in ("rs3", "rs4", "dis") for tree in path.rglob(f"*.{suffix}"))
    return [_with_nuclear_extracts(read_gold_tree(tree.read_bytes(), str(tree))) for tree in trees]


def _with_nuclear_extracts(gold: Document) -> Record:
    """A gold tree's most nuclear units stand in for a summary."""
    assert gold.tree is not None
    depths = np.array(gold.tree.satellite_depths()[: len(gold.clauses)])
    levels = [
        np.flatnonzero(depths <= np.quantile(depths, share, method="lower")) for share in _NUCLEAR_SHARES
    ]
    extracts = [{"spans": [gold.offsets(gold.clauses[unit]) for unit in units]} for units in levels]
    return {"text": gold.text, "extracts": extracts}


def salience_example(record: Record, plan: Plan) -> SalienceExample:
    return SalienceExample(plan, _term_targets(plan, _references(record)), piece_worth(record, plan))


def _references(record: Record) -> list[str]:
    reference_length(record)  # refuses a text that has no gold summary
    references = [*record.get("references", ()), *record.get("model_references", ())]
    extracts = (each["spans"] for each in record.get("extracts", ()))
    return references or [" ".join(record["text"][begin:end] for begin, end in spans) for spans in extracts]


def piece_worth(record: Record, plan: Plan) -> NDArray:
    """What each word of a piece is worth to a summary like people's, in standard deviations."""
    extracts = [each["spans"] for each in record.get("extracts", ())]
    worth = _chosen_share(plan, extracts) if extracts else _overlap(plan, _references(record))
    return plan.features.standard(worth)


def _term_targets(plan: Plan, references: Sequence[str]) -> NDArray:
    """The share of the summaries that have each term, in any of the forms that the text gives it."""
    found = np.zeros(len(plan.terms.stems))
    starts = [stem(plan.outline.tokens[token].form) for token in plan.terms.tokens]
    for reference in references:
        words = {stem(word.strip(".,;:!?()\"'“”„«»")) for word in reference.split()}
        found += plan.terms.total([start in words for start in starts]) > 0
    return found / len(references)


def _chosen_share(plan: Plan, extracts: Sequence[Sequence[Sequence[int]]]) -> NDArray:
    votes = np.zeros(len(plan.outline.document.text) + 1)
    for begin, end in (span for spans in extracts for span in spans):
        votes[begin:end] += 1
    features = plan.features
    return (
        features.by_piece(votes[[token.begin for token in plan.outline.tokens]] * features.is_word)
        / features.sizes
    )


def _overlap(plan: Plan, references: Sequence[str]) -> NDArray:
    """What each word of a piece adds to ROUGE-1 and -2.

    A word that any summary of this length would have anyway adds little, and a few words are poor evidence.
    """
    outline, document = plan.outline, plan.outline.document
    texts = [" ".join(outline.tokens[i].form for i in piece.tokens) for piece in plan.pieces.all]
    share = np.mean([len(reference.split()) for reference in references]) / max(plan.features.sizes.sum(), 1)
    worth = np.zeros(len(texts))
    for n in 1, 2:
        grams = [ngrams(text, document.language, n) for text in texts]
        counts = Counter(gram for each in grams for gram in each)
        value: dict[tuple[str, ...], float] = defaultdict(float)
        for reference in references:
            for gram, wanted in ngrams(reference, document.language, n).items():
                value[gram] += wanted / (wanted + share * counts[gram])
        worth += [sum(value[gram] for gram in each) for each in grams]
    sizes = plan.features.sizes
    return (worth + 2 * worth.sum() / sizes.sum()) / (sizes + 2)


def train_salience(corpora: Sequence[Sequence[SalienceExample]], seed: int = 0) -> SalienceModel:
    """A corpus counts by the square root of its number of texts, and its texts count the same."""
    examples = [each for corpus in corpora for each in corpus]
    shares = [len(corpus) ** -0.5 for corpus in corpora for _ in corpus]
    if sum(len(each.piece_targets) for each in examples) < 20:
        raise VeinsumError("too little to learn from; give more texts with their summaries")

    term_numbers = [each.plan.features.of_terms() for each in examples]
    term_rows = [
        (numbers, each.term_targets, np.sqrt(each.plan.terms.total(np.ones(len(each.plan.terms.tokens)))))
        for each, numbers in zip(examples, term_numbers, strict=True)
    ]
    terms = _fit_networks(_stacked(term_rows, shares), hidden_units=32, networks=1, seed=seed)

    piece_rows = []
    for each, numbers in zip(examples, term_numbers, strict=True):
        features = each.plan.features
        counted = features.sizes * (0.1 + features.prose[features.sentence_of_piece])
        piece_rows.append((features.of_pieces(term_weights(terms, numbers)), each.piece_targets, counted))
    rows = _stacked(piece_rows, shares)
    pieces = _fit_networks(rows, hidden_units=48, networks=6, seed=seed)
    return SalienceModel(terms, pieces, _fit_wording(examples, rows, pieces))


def _stacked(rows: Sequence[Rows], shares: Sequence[float]) -> Rows:
    """The rows of all texts, with weights that make up each text's share and average 1."""
    weights = np.concatenate(
        [share * row[2] / (row[2].sum() or 1) for row, share in zip(rows, shares, strict=True)]
    )
    return (
        concatenated([row[0] for row in rows]),
        np.concatenate([row[1] for row in rows]),
        weights / weights.mean(),
    )


def _fit_wording(examples: Sequence[SalienceExample], rows: Rows, pieces: Classifier) -> Classifier:
    """A ridge regression on what the piece model leaves unexplained."""
    numbers, targets, weights = rows
    wordings = [each.plan.features.wording() for each in examples]
    words, scales = (
        [each for words, _ in wordings for each in words],
        np.concatenate([s for _, s in wordings]),
    )
    left = (targets - pieces.scores(numbers=numbers)[:, 0]) / scales
    return fit(
        Ridge(alpha=40, fit_intercept=False), left, words, weights=weights * scales**2, min_count=_FEWEST_USES
    )


def _fit_networks(rows: Rows, hidden_units: int, networks: int, seed: int) -> Classifier:
    """The mean of several networks, each fitted to examples drawn by their weight, as one wide network."""
    numbers, targets, weights = rows
    fitted = []
    for number in range(seed, seed + networks):
        drawn = np.random.default_rng(number).choice(
            len(targets), min(200 * len(targets), 500_000), p=weights / weights.sum()
        )
        estimator = MLPRegressor(
            hidden_layer_sizes=(hidden_units,),
            alpha=2,
            batch_size=512,
            max_iter=1,
            learning_rate_init=0.002,
            random_state=number,
        )
        fitted.append(
            fit(
                estimator,
                targets[drawn].astype(np.float32),
                numbers={name: column[drawn] for name, column in numbers.items()},
            )
        )
    first, second = ([each.weights[depth] for each in fitted] for depth in (0, 1))
    biases = [
        np.concatenate([each.biases[0] for each in fitted]),
        np.mean([each.biases[1] for each in fitted], axis=0),
    ]
    return Classifier(
        [], {}, [np.hstack(first), np.vstack(second) / np.float32(networks)], biases, fitted[0].columns
    )
