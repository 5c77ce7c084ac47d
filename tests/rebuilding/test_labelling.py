from recipes.syntax.harmonising import split_at_hyphens
from recipes.syntax.teachers import with_names
from recipes.syntax.tiger import to_universal
from veinsum.formats.annotations.conllu_rows import Row


def rows(sentence, *columns):
    found = [Row(**dict(zip(("form", *columns), word.split("/"), strict=True))) for word in sentence.split()]
    for row in found:
        row.head = row.head and int(row.head)
    return found


def test_tiger_trees_get_content_words_as_heads():
    tiger = rows(
        "Sie/sie/PRON/PPER/2/sb wurde/werden/AUX/VAFIN/0/root in/in/ADP/APPR/7/mo Bonn/Bonn/PROPN/NE/3/nk "
        "und/und/CCONJ/KON/4/cd Ulm/Ulm/PROPN/NE/5/cj gesehen/sehen/VERB/VVPP/2/oc ././PUNCT/$./2/punct",
        *("lemma", "pos", "xpos", "head", "relation"),
    )
    assert [f"{row.head}/{row.relation}" for row in to_universal(tiger)] == [
        "7/nsubj:pass", "7/aux:pass", "4/case", "7/obl", "6/cc", "4/conj", "0/root", "7/punct",
    ]  # fmt: skip


def test_a_hyphenated_compound_is_headed_by_its_last_part():
    split = split_at_hyphens(rows("die/2/det EU-Staaten/0/root", "head", "relation"))
    assert [(row.form, row.head) for row in split] == [("die", 4), ("EU", 4), ("-", 2), ("Staaten", 0)]


def test_a_teachers_names_are_trimmed_by_the_gold_tags():
    sentence = rows("the/DET Thames/PROPN floods/VERB Kew/PROPN", "pos")
    (labelled,) = with_names([sentence], [[(0, 2, "LOC"), (2, 3, "ORG")]])
    assert [row.mark("NER") for row in labelled] == ["O", "B-LOC", "O", "O"]
