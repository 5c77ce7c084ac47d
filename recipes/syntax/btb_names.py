"""Name tags for the Bulgarian treebank, by rule. The only name corpus covers a few news topics."""

from collections import Counter, defaultdict

from recipes.syntax.harmonising import marked
from veinsum.formats.annotations.conllu_rows import name_spans
from veinsum.training.preprocess.corpus import Sentence

PLACE_PREPOSITIONS = ("в", "във", "край", "из", "град", "село")


def with_btb_names(treebank: list[Sentence], name_corpus: list[Sentence]) -> list[Sentence]:
    """A run of proper nouns gets the category that its lemmas' uses vote for. Doubtful words get no tag."""
    votes: dict[str, Counter[str]] = defaultdict(Counter)
    for rows in name_corpus:
        for start, stop, category in name_spans(row.mark("NER") or "O" for row in rows):
            if stop - start == 1 or category == "PER":
                for row in rows[start:stop]:
                    votes[row.form.lower()][category] += 3
    for rows in treebank:
        for start, stop in _runs(rows):
            if category := _evident_category(rows, start, stop):
                for row in rows[start:stop]:
                    votes[row.lemma.lower()][category] += 1
    return [_tagged(rows, votes) for rows in treebank]


def _runs(rows: Sentence) -> list[tuple[int, int]]:
    tags = ("O" if row.pos != "PROPN" else "I-X" if row.relation == "flat" else "B-X" for row in rows)
    return [(start, stop) for start, stop, _ in name_spans(tags)]


def _evident_category(rows: Sentence, start: int, stop: int) -> str:
    if any(row.xpos.startswith("H") for row in rows[start:stop]):  # the tag of family names
        return "PER"
    if stop - start == 1 and rows[start].form.isupper() and 1 < len(rows[start].form) < 5:
        return "ORG"
    if start and rows[start - 1].form.lower() in PLACE_PREPOSITIONS:
        return "LOC"
    return ""


def _tagged(rows: Sentence, votes: dict[str, Counter[str]]) -> Sentence:
    tags = ["O"] * len(rows)
    for index, row in enumerate(rows):
        if row.form[0].isupper() and (row.pos == "ADJ" or (index and row.pos in ("NOUN", "X"))):
            # It may open a longer name, as in "Министерство на отбраната".
            tags[index : index + 3] = [""] * len(tags[index : index + 3])
    for start, stop in _runs(rows):
        counts = sum((votes[row.lemma.lower()] for row in rows[start:stop]), Counter())
        is_person = _evident_category(rows, start, stop) == "PER"
        category = "PER" if is_person else max(counts, key=counts.__getitem__, default="")
        is_sure = is_person or (category and tags[start])
        for index in range(start, stop):
            tags[index] = f"{'I' if index > start else 'B'}-{category}" if is_sure else ""
    return [marked(row, f"NER={tag}") if tag else row for row, tag in zip(rows, tags, strict=True)]
