"""Prepares the files that a bundled syntax model is trained on.

python -m recipes.syntax LANGUAGE CORPORA OUTPUT
"""

import random
import re
import sys
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path

from recipes.syntax import vectors
from recipes.syntax.btb_names import with_btb_names
from recipes.syntax.harmonising import (
    fused,
    renamed,
    respaced,
    split_at_hyphens,
    with_common_features,
)
from recipes.syntax.teachers import parsed, transformer_names, with_names
from recipes.syntax.tiger import to_universal
from veinsum.formats.annotations.conllu_rows import Row, write_rows
from veinsum.preprocess.learned.words import WordVectors
from veinsum.training.preprocess.corpus import Sentence, read_sentences

Prepared = Iterator[tuple[str, list[Sentence] | WordVectors]]

GERMAN_FUSIONS = {
    "in dem": "m", "an dem": "m", "von dem": "m", "zu dem": "m", "bei dem": "m", "zu der": "r", "in das": "s",
}  # fmt: skip


def bulgarian(corpora: Path) -> Prepared:
    treebank = read_sentences(corpora / "treebanks/bg/btb-train.conllu.xz")
    names = read_sentences(corpora / "ner/bg/bsnlp-train.iob.xz")
    yield "btb", with_btb_names(treebank, names)
    words = {row.form for rows in treebank + names for row in rows}
    yield "vectors", vectors.from_transformer("FacebookAI/xlm-roberta-base", words)


def english(corpora: Path) -> Prepared:
    gum = sorted((corpora / "discourse/en-gum/train/conllu").glob("*.conllu"))
    for name, files in ("ewt", [corpora / "treebanks/en/ewt-train.conllu.xz"]), ("gum", gum):
        sentences = [rows for file in files for rows in read_sentences(file, split_contractions=True)]
        yield name, with_names(sentences, transformer_names("dslim/bert-base-NER", sentences))
    yield "vectors", vectors.from_spacy("en_core_web_md")


def german(corpora: Path) -> Prepared:
    teacher, generator = "de_core_news_md", random.Random(0)

    def fusion(first: Row, second: Row) -> str | None:
        ending = GERMAN_FUSIONS.get(f"{first.form.lower()} {second.form}")
        if ending and second.pos == "DET" and generator.random() < 0.95:
            return (first.form.removesuffix("n") if ending == "m" else first.form) + ending
        is_ordinal = first.form.isdigit() and len(first.form) < 3 and second.form == "."
        opens_compound = second.form == "-" and first.pos in ("NOUN", "PROPN")
        ends_compound = re.fullmatch(r"\w.*-", first.form) and second.form[0].isupper()
        return first.form + second.form if is_ordinal or opens_compound or ends_compound else None

    def labelled(sentences: list[Sentence]) -> list[Sentence]:
        return [
            split_at_hyphens(to_universal([*map(_as_in_gsd, rows)])) for rows in parsed(teacher, sentences)
        ]

    def joined(rows: Sentence) -> Sentence:
        rows = fused(rows[:-1], fusion) + rows[-1:] if rows[1:] else rows
        return respaced([replace(row, pos="") if re.search(r"\w-|\d\.$", row.form) else row for row in rows])

    gsd = read_sentences(corpora / "treebanks/de/gsd_uposonly-train.conllu.xz")
    yield "gsd", labelled([joined(rows) for rows in gsd if not _is_cut_off(rows)])
    germeval = read_sentences(corpora / "ner/de/germeval-train.iob.xz")
    yield "germeval", labelled([respaced(rows) for rows in germeval])
    yield "vectors", vectors.from_spacy(teacher)


def _is_cut_off(rows: Sentence) -> bool:
    """This release of GSD has lost what follows an ordinal, as in `am 3 .`."""
    tail = " ".join(row.form for row in rows[-3:])
    return bool(re.fullmatch(r"\S+ \d\d? \.", tail)) and rows[-3].pos not in ("NOUN", "PROPN")


def _as_in_gsd(row: Row) -> Row:
    """The word classes of GSD's recent releases, by the STTS tag."""
    is_quantifier = row.xpos in ("PIS", "PDS") and re.match(
        "all|dies|jed|kein|viel|beid|einig", row.form.lower()
    )
    if is_quantifier or row.xpos in ("PIAT", "PPOSAT", "PDAT", "PWAT"):
        return replace(row, pos="DET")
    return replace(row, pos="ADJ") if row.xpos == "ADJD" and row.pos == "ADV" else row


def greek(corpora: Path) -> Prepared:
    def fusion(first: Row, second: Row) -> str | None:
        return first.form + second.form if first.form in ("σ", "Σ") and second.pos == "DET" else None

    teacher = "el_core_news_md"
    elner = parsed(teacher, read_sentences(corpora / "ner/el/elner-train.iob.xz"))
    yield "elner", [[replace(row, lemma="") for row in rows] for rows in elner]  # the teacher's are poor
    files = [corpora / f"treebanks/el/{name}-train.conllu.xz" for name in ("gud", "gud_more")]
    yield "gud", [fused(rows, fusion) for file in files for rows in read_sentences(file)]
    yield "vectors", vectors.from_spacy(teacher)


def polish(corpora: Path) -> Prepared:
    def fusion(first: Row, second: Row) -> str | None:
        is_host = re.search("(ł[aoy]?|li|by|inn?[aiey]n?|inien)$", first.form.lower())
        is_ending = re.fullmatch("e?(m|ś|śmy|ście)|by", second.form)
        return first.form + second.form if is_host and is_ending else None

    def common(sentences: list[Sentence]) -> list[Sentence]:
        """The teacher gives a fused token the lemmas of all its words."""
        return [
            [replace(with_common_features(row), lemma=row.lemma.partition(" ")[0]) for row in rows]
            for rows in sentences
        ]

    teacher = "pl_core_news_md"
    nkjp = [respaced(fused(rows, fusion)) for rows in read_sentences(corpora / "ner/pl/nkjp-train.iob.xz")]
    random.Random(0).shuffle(nkjp)
    parsed_count = min(40_000, len(nkjp) - 1)
    yield "nkjp", common(parsed(teacher, nkjp[:parsed_count]))
    yield "nkjp-names", nkjp[parsed_count:]
    yield (
        "lfg",
        common(
            [fused(rows, fusion) for rows in read_sentences(corpora / "treebanks/pl/lfg-train.conllu.xz")]
        ),
    )
    yield "pud", common(read_sentences(corpora / "treebanks/pl/pud-train.conllu.xz"))
    yield "vectors", vectors.from_spacy(teacher)


def romanian(corpora: Path) -> Prepared:
    ronec = read_sentences(corpora / "ner/ro/ronec-train.iob.xz")
    foreign = read_sentences(corpora / "ner/de/germeval-train.iob.xz")
    yield "ronec-renamed", renamed(ronec * 4, ronec + foreign, random.Random(0))
    yield "vectors", vectors.from_spacy("ro_core_news_md")


RECIPES: dict[str, Callable[[Path], Prepared]] = {
    "bg": bulgarian,
    "de": german,
    "el": greek,
    "en": english,
    "pl": polish,
    "ro": romanian,
}


if __name__ == "__main__":
    language, corpora, output = sys.argv[1:]
    for name, content in RECIPES[language](Path(corpora)):
        path = Path(output, f"{language}-{name}")
        if isinstance(content, WordVectors):
            content.save(path.with_suffix(".npz"))
        else:
            path.with_suffix(".conllu").write_text("".join(write_rows([], rows) for rows in content), "utf-8")
