import json
import re
from dataclasses import replace

import pytest

from veinsum import Pipeline, summarize
from veinsum.core import cas as uima
from veinsum.core.document import Chain, Document, Name, NounPhrase, Paragraph
from veinsum.core.errors import VeinsumError
from veinsum.core.reading import LAYERS, read_document
from veinsum.core.resources import data_folder
from veinsum.core.tree import Tree
from veinsum.core.writing import to_cas
from veinsum.formats.annotations.typesystem import known_typesystem
from veinsum.formats.files import read_cas
from veinsum.formats.xmi import read_xmi, write_xmi
from veinsum.pipeline.declarations import make_typesystem, shipped_declarations, write_typesystem

DKPRO = "de.tudarmstadt.ukp.dkpro.core.api."
SEGMENT, RST = DKPRO + "segmentation.type.", DKPRO + "discourse.type.rst."
UCOMPARE = "org.u_compare.shared."


@pytest.fixture
def convert(tmp_path):
    def run(annotator, cas, **params):
        path = tmp_path / "convert.yaml"
        path.write_text(json.dumps({"steps": [{"annotator": annotator, "params": params}]}))
        return Pipeline.load(path).process(cas)

    return run


@pytest.fixture
def document(parsed):
    document = parsed(
        "Ann/PROPN/2/nsubj/Ann/Gender=Fem|Number=Sing sang/VERB/0/root/sing | because/SCONJ/6/mark "
        "her/PRON/5/nmod:poss team/NOUN/6/nsubj won/VERB/2/advcl/win ./PUNCT/2/punct",
        "Left/VERB/0/root/leave and/CCONJ/3/cc slept/VERB/1/conj/sleep ./PUNCT/1/punct",
    )
    document.names = [Name(0, 1, "PER")]
    document.noun_phrases = [
        NounPhrase(0, 1, 0),
        NounPhrase(3, 5, 4),
        NounPhrase(3, 4, 3, parent=1),
        NounPhrase(7, 8, 7, zero=True),
    ]
    document.chains = [Chain([0, 2, 3], "Ann", "Fem", "Sing"), Chain([1], "her team")]
    document.tree = Tree(3, [(0, 1, "N_S", "causal"), (0, 2, "S_N", "context")])
    return document


def theirs_alone(cas):
    for layer in LAYERS:
        uima.remove_all(cas, layer)
    return read_xmi(write_xmi(cas), "theirs.xmi")


def texts(cas, type_name):
    return [each.get_covered_text() for each in uima.select(cas, type_name)]


def dkpro_cas(text, *words):
    """Words as `form/tag/coarse tag/head from 1/relation`. The words of a fused token repeat its form."""
    cas = uima.new_cas(text, "en", known_typesystem([DKPRO]))
    uima.add(cas, SEGMENT + "Sentence", 0, len(text))
    rows, tokens, begin = [word.split("/") for word in words], [], 0
    for form, tag, coarse, *_ in rows:
        begin = text.index(form, begin)
        pos = uima.add(
            cas, DKPRO + "lexmorph.type.pos.POS", begin, begin + len(form), PosValue=tag, coarseValue=coarse
        )
        tokens.append(uima.add(cas, SEGMENT + "Token", pos.begin, pos.end, pos=pos))
    for token, (*_, head, relation) in zip(tokens, rows, strict=True):
        arc = {"Governor": tokens[int(head) - 1] if int(head) else token, "Dependent": token}
        uima.add(
            cas,
            DKPRO + "syntax.type.dependency.Dependency",
            token.begin,
            token.end,
            DependencyType=relation,
            **arc,
        )
    return cas


def test_every_layer_goes_to_dkpro_and_back(convert, document):
    """But for the entity that is mentioned once, which is not written and not made up again."""
    back = read_document(convert("from-dkpro", theirs_alone(convert("to-dkpro", to_cas(document)))))
    assert back == replace(document, chains=document.chains[:1])


def test_dkpro_conventions_are_followed(convert, document):
    cas = convert("to-dkpro", to_cas(document))
    ann, *_ = tokens = uima.select(cas, SEGMENT + "Token")
    assert (ann.pos.type.short_name, ann.lemma.value, ann.morph.gender) == ("POS_PROPN", "Ann", "Fem")
    assert tokens[8].pos.type.short_name == "POS_CONJ"
    root = uima.select(cas, DKPRO + "syntax.type.dependency.ROOT")[0]
    assert root.Governor is root.Dependent is tokens[1]
    assert texts(cas, DKPRO + "ner.type.Person") == ["Ann"]
    (chain,) = uima.select(cas, DKPRO + "coref.type.CoreferenceChain")
    assert chain.first.next.get_covered_text() == "her"
    assert [unit.unitType for unit in uima.select(cas, RST + "EDU")] == ["N", "S", "N"]
    assert [each.relationType for each in uima.select(cas, RST + "DiscourseRelation")] == [
        "context",
        "causal",
    ]
    arcs = uima.select(cas, DKPRO + "syntax.type.dependency.Dependency")[:4]
    assert [each.type.short_name for each in arcs] == ["NSUBJ", "ROOT", "MARK", "POSS"]


def test_dkpro_metadata_names_the_source_and_is_the_only_document_annotation():
    cas = Pipeline.load("dkpro").process(read_cas(b"Ann sang.", "in/song.txt"), "en")
    (metadata,) = uima.select(cas, "uima.tcas.DocumentAnnotation")
    assert (metadata.type.name, metadata.documentId, metadata.language) == (
        uima.DKPRO_METADATA,
        "song.txt",
        "en",
    )


def test_without_adding_types_only_the_layers_that_have_them_are_written(convert, document):
    shipped = shipped_declarations(data_folder("typesystem") / "dkpro.xml")
    few = [each for each in shipped if re.search(r"segmentation|lexmorph|\.Dependency$", each.name)]
    cas = read_xmi(write_xmi(to_cas(document)), "a.xmi", write_typesystem(make_typesystem(few, "few")))
    convert("to-dkpro", cas, add_types=False)
    arcs = uima.select(cas, DKPRO + "syntax.type.dependency.Dependency")
    assert [each.type.short_name for each in arcs] == ["Dependency"] * len(document.tokens)
    assert not uima.has_type(cas.typesystem, RST + "EDU")


def test_a_heading_keeps_its_level_and_an_item_its_kind(convert):
    paragraphs = [Paragraph(0, 3, "heading", 2), Paragraph(5, 8, "item")]
    cas = convert("to-dkpro", to_cas(Document("One\n\nTwo", "en", paragraphs)))
    assert read_document(convert("from-dkpro", theirs_alone(cas))).paragraphs == paragraphs


@pytest.fixture(scope="module")
def dkpro_ferry(ferry):
    return theirs_alone(Pipeline.load("dkpro").process(ferry))


def test_their_chains_are_summarised_as_they_are(dkpro_ferry):
    cas = read_xmi(write_xmi(dkpro_ferry), "ferry.xmi")
    summary = summarize(cas, pipeline="dkpro", entity="Dahl")
    assert len(summary.to_dict()["chains"]) == len(uima.select(cas, DKPRO + "coref.type.CoreferenceChain"))
    assert "Dahl" in summary.text


@pytest.mark.parametrize("stage", ["anaphora", "clauses", "discourse"])
def test_dkpro_layers_are_gold_for_evaluate(cli, dkpro_ferry, stage, tmp_path):
    (tmp_path / "gold.xmi").write_bytes(write_xmi(dkpro_ferry))
    result = cli("evaluate", stage, tmp_path / "gold.xmi")
    assert result.returncode == 0, result.stderr
    assert re.search(r"\b100\.0|\b1\.00", result.stdout), "the gold is our own analysis"


def test_the_layers_that_ucompare_has_go_there_and_back(convert, document):
    document.tokens[1].xpos = "VBD"
    cas = theirs_alone(convert("to-ucompare", to_cas(document)))
    sang = uima.select(cas, UCOMPARE + "syntactic.RichToken")[1]
    assert (sang.posString, sang.base, sang.pos.posType) == ("VBD", "sing", "VBD")
    outer = uima.select(cas, UCOMPARE + "syntactic.Constituent")[1]
    assert outer.label.type.short_name == "NP"
    assert outer.children.elements[0].parent is outer
    back = read_document(convert("from-ucompare", cas))
    assert (back.sentences, back.names) == (document.sentences, document.names)
    assert back.noun_phrases == document.noun_phrases[:3]
    assert [(t.lemma, t.xpos) for t in back.tokens] == [(t.lemma, t.xpos or t.pos) for t in document.tokens]


@pytest.mark.parametrize("name", ["to-dkpro", "to-ucompare"])
def test_converting_again_adds_nothing(convert, document, name):
    cas = convert(name, to_cas(document))
    once = write_xmi(cas)
    assert write_xmi(convert(name, cas)) == once


@pytest.mark.parametrize(
    ("pipeline", "sentence", "token"),
    [
        ("dkpro", SEGMENT + "Sentence", SEGMENT + "Token"),
        ("ucompare", UCOMPARE + "syntactic.Sentence", UCOMPARE + "syntactic.RichToken"),
    ],
)
def test_their_sentences_and_tokens_are_kept_however_odd(pipeline, sentence, token):
    cas = uima.new_cas("Ann can't sing. Bob left.\n\nNew York slept.", "en", known_typesystem([token]))
    for begin, end in (0, 3), (4, 9), (10, 15), (16, 19), (20, 25), (27, 35), (36, 42):
        uima.add(cas, token, begin, end)
    for begin, end in (0, 25), (27, 42):
        uima.add(cas, sentence, begin, end)
    document = read_document(Pipeline.load(pipeline).process(cas))
    assert [each.form for each in document.tokens] == texts(cas, token)
    assert [document.covered(each) for each in document.sentences] == texts(cas, sentence)
    assert all(each.relation and each.lemma for each in document.tokens)
    assert document.summary.text


def test_a_stanford_parse_gives_way_to_ours_and_its_penn_tags_stay():
    cas = dkpro_cas(
        "Ann has read books",
        "Ann/NNP/PROPN/3/nsubj",
        "has/VBZ/VERB/3/aux",
        "read/VBN/VERB/0/ROOT",
        "books/NNS/NOUN/3/dobj",
    )
    tokens = read_document(Pipeline.load("dkpro").process(cas)).tokens
    assert [token.xpos for token in tokens] == ["NNP", "VBZ", "VBN", "NNS"]
    assert (tokens[1].pos, tokens[3].relation) == ("AUX", "obj")
    assert uima.select(cas, DKPRO + "syntax.type.dependency.Dependency")[3].DependencyType == "dobj"


def test_a_cycle_is_no_parse(convert):
    cas = convert("from-dkpro", dkpro_cas("Ann sang", "Ann/NNP/PROPN/2/nsubj", "sang/VBD/VERB/1/acl"))
    assert [(token.head, token.relation) for token in read_document(cas).tokens] == [(-1, "")] * 2


def test_the_words_of_a_fused_token_become_one(convert):
    cas = dkpro_cas(
        "Lebt im Haus", "Lebt/V/VERB/0/root", "im/P/ADP/4/case", "im/A/DET/4/det", "Haus/N/NOUN/1/obl"
    )
    tokens = read_document(convert("from-dkpro", cas)).tokens
    assert [(token.pos, token.head) for token in tokens] == [("VERB", -1), ("ADP", 2), ("NOUN", 0)]


def test_text_outside_their_paragraphs_is_not_lost(convert):
    cas = uima.new_cas("Title\nOne\nline.\n \nTwo.", "en", known_typesystem([DKPRO]))
    uima.add(cas, SEGMENT + "Heading", 0, 5)
    document = read_document(convert("from-dkpro", cas))
    assert texts(cas, uima.PARAGRAPH) == ["Title", "One\nline.", "Two."]
    assert document.paragraphs[0].kind == "heading"


def test_a_unit_over_two_sentences_is_cut_and_a_broken_tree_is_refused(convert, document):
    def with_units(*roles):
        cas = theirs_alone(convert("to-dkpro", to_cas(replace(document, clauses=[], tree=None))))
        left = uima.add(cas, RST + "EDU", 0, 8, unitType=roles[0])
        right = uima.add(cas, RST + "EDU", 9, len(document.text), unitType=roles[1])
        uima.add(cas, RST + "DiscourseRelation", 0, right.end, arg1=right, arg2=left)
        return read_document(convert("from-dkpro", cas))

    assert with_units("nucleus", "satellite").tree == Tree(3, [(1, 2, "N_N"), (0, 2, "N_S")])
    with pytest.raises(VeinsumError, match="bad RST tree"):
        with_units("S", "S")


def test_a_mapping_of_ones_own(convert, document, tmp_path):
    (tmp_path / "types.xml").write_text(
        "<typeSystemDescription><types><typeDescription><name>my.Utterance</name>"
        "<supertypeName>uima.tcas.Annotation</supertypeName></typeDescription></types></typeSystemDescription>"
    )
    (tmp_path / "mine.yaml").write_text("{types: types.xml, sentence: my.Utterance}")
    assert len(texts(convert("to-dkpro", to_cas(document), mapping="mine.yaml"), "my.Utterance")) == 2
    (tmp_path / "typo.yaml").write_text("{types: types.xml, sentenc: my.Utterance}")
    with pytest.raises(VeinsumError, match=r"typo\.yaml: sentenc: "):
        convert("to-dkpro", to_cas(document), mapping="typo.yaml")
