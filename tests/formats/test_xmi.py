"""Foreign CASes pass through whole, as XMI and as JSON."""

import json
import random
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import cassis
import pytest

from veinsum import Pipeline
from veinsum.core import cas as uima
from veinsum.core.errors import VeinsumError
from veinsum.formats.annotations import typesystem
from veinsum.formats.annotations.typesystem import merge_typesystems, read_typesystem, write_typesystem
from veinsum.formats.annotations.uima.uima_json import read_uima_json, write_uima_json
from veinsum.formats.xmi import read_xmi, write_xmi

TYPES = Path(__file__).with_name("everything") / "types.xml"
EVERYTHING = TYPES.with_name("cas.xmi").read_bytes()
SOFA = '<cas:Sofa xmi:id="1" sofaNum="1" sofaID="_InitialView" sofaString="Some text"/>'


def xmi(body, prolog=""):
    return (
        f'{prolog}<xmi:XMI xmlns:xmi="http://www.omg.org/XMI" xmlns:cas="http:///uima/cas.ecore" '
        'xmlns:test="http:///test.ecore" xmlns:ours="http:///uaic/uimatypes.ecore" '
        'xmlns:dkpro="http:///de/tudarmstadt/ukp/dkpro/core/api/metadata/type.ecore">'
        f'<cas:NULL xmi:id="0"/>{body}</xmi:XMI>'
    ).encode()


def indexed(element):
    return xmi(f'{SOFA}{element}<cas:View sofa="1" members="2"/>')


def descriptor(*types, imports=""):
    declared = "".join(
        f"<typeDescription><name>{name}</name><supertypeName>{supertype}</supertypeName>"
        f"<features>{features}</features></typeDescription>"
        for name, supertype, features in types
    )
    content = f"<imports>{imports}</imports><types>{declared}</types>"
    return f"<typeSystemDescription>{content}</typeSystemDescription>"


def feature(name, range_, more=""):
    content = f"<name>{name}</name><rangeTypeName>{range_}</rangeTypeName>{more}"
    return f"<featureDescription>{content}</featureDescription>"


def zipped(**files):
    buffer = BytesIO()
    with ZipFile(buffer, "w", ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name.replace("_", "."), data)
    return buffer.getvalue()


def through_xmi(cas):
    return read_xmi(write_xmi(cas), "again.xmi", write_typesystem(cas.typesystem))


def through_json(cas):
    return read_uima_json(write_uima_json(cas), "again.json")


@pytest.mark.parametrize(
    "round_trip", [through_xmi, through_json, lambda cas: through_xmi(through_json(cas))]
)
def test_every_foreign_value_survives_a_pipeline(round_trip):
    cas = read_xmi(EVERYTHING, "cas.xmi", TYPES)
    cas = round_trip(Pipeline.load("preprocess").process(cas, "en"))
    (kept,) = uima.select(cas, "test.Everything")
    assert uima.has_layer(cas, uima.TOKEN)
    assert (cas.sofa_string, kept.get_covered_text()) == ("copy 😀\r\nthis", "😀")
    assert (kept.text, kept.type_, kept.from_, kept.mood) == ('<a & "b">\r\n😀', "t", 3, "calm")
    assert (kept.flag, kept.weight, kept.numbers.elements) == (True, 1.5e-7, [1, -2])
    assert (kept.shares.head, kept.shares.tail.head, list(kept.bytes.elements)) == (0.5, 0.25, [0, 255])
    assert (kept.words.elements, kept.wordList.tail.head) == (["two words", ""], "by one")
    assert (kept.none.elements, kept.noWords.elements, kept.sharedWords.elements) == (
        [],
        [],
        ["shared words"],
    )
    unindexed, null, in_other_view = kept.others.elements
    assert (unindexed.get_covered_text(), null.xmiID, in_other_view.get_covered_text()) == (
        "this",
        0,
        "Guten",
    )
    assert kept.other is unindexed is kept.shared.elements[0] is kept.linked.tail.head
    assert cas.get_view("Remote").sofa_uri == "urn:example:sound"
    assert list(cas.get_view("Binary").sofa_array.elements) == [1, 2]


@pytest.mark.parametrize("round_trip", [through_xmi, through_json])
def test_metadata_of_ones_own_survives(round_trip):
    types = descriptor(
        ("uima.tcas.DocumentAnnotation", "uima.tcas.Annotation", feature("period", "test.Period")),
        ("test.Period", "uima.cas.TOP", feature("end", "uima.cas.Integer")),
    )
    cas = uima.new_cas("😀 Text", "en", read_typesystem(types.encode()))
    cas.get_document_annotation().period = cas.typesystem.get_type("test.Period")(end=3)
    assert round_trip(cas).get_document_annotation().period.end == 3


def test_the_type_system_is_written_with_its_allowed_values_and_real_feature_names():
    written = write_typesystem(read_typesystem(TYPES)).decode()
    assert "<string>cross</string>" in written
    assert "<name>from</name>" in written


def test_plain_cassis_reads_what_we_write_and_we_read_what_it_writes():
    cas = Pipeline.load("summarize").process("😀 Ann sang because she was glad.\r\n\r\nBob left.", "en")
    ours = write_xmi(cas)
    plain = cassis.load_cas_from_xmi(
        BytesIO(ours), cassis.load_typesystem(write_typesystem(cas.typesystem).decode())
    )
    assert write_xmi(read_xmi(plain.to_xmi().encode(), "plain.xmi")) == ours
    assert write_xmi(read_uima_json(plain.to_json().encode(), "plain.json")) == ours


def test_offsets_count_utf16_units_in_files():
    rng = random.Random(0)
    text = "".join(rng.choices("a😀é 𝄞", k=60))
    cas = read_xmi(write_xmi(uima.new_cas(text)), "empty.xmi")
    for end in range(len(text) + 1):
        uima.add(cas, uima.SENTENCE, 0, end)
    structures = json.loads(write_uima_json(cas))["%FEATURE_STRUCTURES"]
    units = [len(text[:end].encode("utf-16-le")) // 2 for end in range(len(text) + 1)]
    assert [each["end"] for each in structures if "end" in each] == units
    assert sorted(each.end for each in uima.select(through_xmi(cas), uima.SENTENCE)) == list(range(61))


def test_features_may_be_child_elements():
    children = (
        '<sofa href="#1"/><begin>5</begin><end>9</end><text>a b</text><others href="#2"/><others href="#2"/>'
    )
    cas = read_xmi(indexed(f'<test:Everything xmi:id="2">{children}</test:Everything>'), "a.xmi", TYPES)
    (read,) = uima.select(cas, "test.Everything")
    assert (read.get_covered_text(), read.text, len(read.others.elements)) == ("text", "a b", 2)


def test_a_cas_without_an_initial_view_is_processed_on_the_chosen_one():
    cas = read_xmi(xmi(SOFA.replace("_InitialView", "Body")), "a.xmi")
    cas = through_xmi(Pipeline.load("preprocess", {"view": "Body"}).process(cas, "en"))
    assert len(uima.select(cas.get_view("Body"), uima.TOKEN)) == 2
    assert len({sofa.xmiID for sofa in cas.sofas}) == len({sofa.sofaNum for sofa in cas.sofas}) == 2


def test_control_characters_of_xml_1_1_become_spaces():
    data = xmi(SOFA.replace(" text", "&#12;text"), '<?xml version="1.1"?>')
    assert read_xmi(data, "a.xmi").sofa_string == "Some text"


def test_a_dkpro_file_needs_no_type_system():
    cas = read_xmi(
        indexed('<dkpro:DocumentMetaData xmi:id="2" sofa="1" language="en" documentId="7"/>'), "a.xmi"
    )
    (metadata,) = uima.select(
        through_xmi(Pipeline.load("dkpro").process(cas)), "uima.tcas.DocumentAnnotation"
    )
    assert metadata.documentId == "7"


def test_an_export_zip_brings_its_type_system_for_itself_or_for_other_files(tmp_path):
    export = zipped(doc_xmi=EVERYTHING, TypeSystem_xml=TYPES.read_bytes())
    (tmp_path / "export.zip").write_bytes(export)
    assert uima.has_layer(read_xmi(export, "export.zip"), "test.Everything")
    assert uima.has_layer(read_xmi(EVERYTHING, "cas.xmi", tmp_path / "export.zip"), "test.Everything")


def test_imports_are_followed_by_location_and_by_name_even_in_a_circle(tmp_path):
    (tmp_path / "org" / "base").mkdir(parents=True)
    top, base = tmp_path / "org" / "Top.xml", tmp_path / "org" / "base" / "Base.xml"
    top.write_text(descriptor(("test.Sub", "test.Base", ""), imports='<import name="org.base.Base"/>'))
    with pytest.raises(
        VeinsumError, match=r"unknown types test.Base; the import org.base.Base was not found"
    ):
        read_typesystem(top)
    base.write_text(
        descriptor(
            ("test.Base", "test.Everything", ""),
            imports=f'<import location="../Top.xml"/><import location="{TYPES.as_uri()}"/>',
        )
    )
    assert read_typesystem(top).get_type("test.Sub").get_feature("mood")


@pytest.mark.parametrize("wrap", [str.encode, lambda types: None])
def test_a_type_system_from_a_stranger_never_imports_from_the_disk(wrap):
    types = descriptor(imports=f'<import location="{TYPES}"/>')
    with pytest.raises(VeinsumError, match=r"unknown types test\.Everything"):
        read_xmi(zipped(doc_xmi=EVERYTHING, TypeSystem_xml=types), "export.zip", wrap(types))


def test_merging_joins_features_and_refuses_what_java_refuses():
    def declaring(*features):
        return descriptor(("test.A", "uima.tcas.Annotation", "".join(features))).encode()

    inline = feature("items", "uima.cas.FSArray")
    merged = read_typesystem(
        merge_typesystems([declaring(inline), declaring(feature("b", "uima.cas.String"))])
    )
    assert [each.name for each in merged.get_type("test.A").features] == ["items", "b"]
    shared = feature(
        "items", "uima.cas.FSArray", "<multipleReferencesAllowed>true</multipleReferencesAllowed>"
    )
    with pytest.raises(VeinsumError, match=r"test\.A:items is declared in two different ways"):
        merge_typesystems([declaring(inline), declaring(shared)])


@pytest.mark.parametrize(
    ("data", "types", "message"),
    [
        (EVERYTHING, None, "unknown types test.Everything; give the type system .* --typesystem"),
        (
            indexed('<ours:Sentence xmi:id="2" sofa="1" colour="red"/>'),
            None,
            "Sentence has no feature 'colour'",
        ),
        (indexed('<ours:RichToken xmi:id="2" sofa="1" head="9"/>'), None, "the id 9 is referred to but not"),
        (indexed('<ours:Sentence xmi:id="2" sofa="1" end="99"/>'), None, "at 0-99 is outside the text"),
        (indexed('<ours:Sentence xmi:id="2" sofa="1" end="x"/>'), None, "not valid XMI"),
        (indexed('<ours:Sentence xmi:id="2"/>'), None, "an annotation has no sofa"),
        (indexed('<ours:Sentence xmi:id="2" sofa="1"/>' * 2), None, "the id 2 is used twice"),
        (xmi(SOFA.replace("Some", "&a;"), '<!DOCTYPE x [<!ENTITY a "b">]>'), None, "entity declarations"),
        (b"<CAS/>", None, "not XMI, since its root is <CAS>"),
        (EVERYTHING[:-30], None, "correct the XML"),
        (zipped(a_xmi=EVERYTHING, b_xmi=EVERYTHING), None, "it holds 2 documents"),
        (zipped(a_xmi=EVERYTHING)[:-30], None, "not a whole zip"),
        (EVERYTHING, EVERYTHING, "not a UIMA type system"),
        (EVERYTHING, descriptor(("a.A", "a.B", ""), ("a.B", "a.A", "")).encode(), "inherits from itself"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_bad_xmi_is_refused_with_its_cause(data, types, message):
    with pytest.raises(VeinsumError, match=f"^(in.xmi|the type system).*{message}"):
        read_xmi(data, "in.xmi", types)


def test_a_zip_past_the_limit_is_refused_before_it_is_unpacked(monkeypatch):
    monkeypatch.setattr(typesystem, "MAX_BYTES", 1000)
    with pytest.raises(VeinsumError, match="over the limit"):
        read_xmi(zipped(a_xmi=EVERYTHING), "export.zip")


def json_cas(**structure):
    sofa = {"%ID": 1, "%TYPE": "uima.cas.Sofa", "sofaNum": 1, "sofaID": "_InitialView", "sofaString": "a\fb"}
    structures = [sofa, {"%ID": 2, "%TYPE": uima.TOKEN, "@sofa": 1, "end": 1} | structure]
    return json.dumps(
        {"%FEATURE_STRUCTURES": structures, "%VIEWS": {"_InitialView": {"%MEMBERS": [2]}}}
    ).encode()


def test_json_without_types_gets_ours_and_a_text_that_xmi_can_hold():
    assert through_xmi(read_uima_json(json_cas(), "in.json")).sofa_string == "a b"


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (json_cas(**{"%TYPE": "test.Everything"}), "unknown types test.Everything"),
        (json_cas(colour="red"), "has no feature 'colour'"),
        (json_cas(**{"@colour": 1}), "has no feature 'colour'"),
        (json_cas(**{"@head": 9}), "the id 9 is referred to but not defined"),
        (json_cas(end=1.0), "end takes Integer values, not 1.0"),
        (json_cas(head=2), "head takes RichToken values, not 2"),
        (json_cas()[:-5], "correct the JSON"),
        (b'{"text": "Hello"}', "not a UIMA JSON CAS"),
        (b'{"%FEATURE_STRUCTURES": ' + b"[" * 100_000, "nested too deeply"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_bad_json_is_refused_with_its_cause(data, message):
    with pytest.raises(VeinsumError, match=f"^in.json: .*{message}"):
        read_uima_json(data, "in.json")


def java_json(header, begin, end):
    """As Java writes it, with the elements of a primitive array named."""
    scores = {"%NAME": "scores", "%RANGE": "uima.cas.FloatArray", "%ELEMENT_TYPE": "uima.cas.Float"}
    sofa = {"%TYPE": "uima.cas.Sofa", "sofaNum": 1, "sofaID": "_InitialView", "sofaString": "😀 é kot"}
    note = {"%TYPE": "test.Note", "@sofa": 1, "begin": begin, "end": end}
    content = {
        "%HEADER": header,
        "%TYPES": {"test.Note": {"%SUPER_TYPE": "uima.tcas.Annotation", "scores": scores}},
        "%FEATURE_STRUCTURES": [{"%ID": 1} | sofa, {"%ID": 2} | note],
        "%VIEWS": {"_InitialView": {"%SOFA": 1, "%MEMBERS": [2]}},
    }
    return json.dumps(content).encode()


@pytest.mark.parametrize(("encoding", "begin"), [("UTF-8", 8), ("UTF-16", 5), ("UTF-32", 4), (None, 5)])
def test_json_offsets_count_what_the_header_says(encoding, begin):
    types = descriptor(("test.Note", "uima.tcas.Annotation", feature("scores", "uima.cas.FloatArray")))
    data = java_json({"offset-encoding": encoding}, begin, begin + 3)
    cas = read_uima_json(data, "in.json", types.encode())
    for each in (cas, through_json(cas), through_xmi(cas)):
        assert each.select("test.Note")[0].get_covered_text() == "kot"


@pytest.mark.parametrize(("encoding", "message"), [("UTF-8", "at no character"), ("UTF-7", "is unknown")])
def test_json_offsets_that_the_header_cannot_explain_are_refused(encoding, message):
    with pytest.raises(VeinsumError, match=message):
        read_uima_json(java_json({"offset-encoding": encoding}, 1, 4), "in.json")
