"""Each test shows a fault of plain cassis that core/cassis_patches.py mends.

When one fails after an upgrade, cassis no longer needs that patch: delete both.
tests/formats/test_xmi.py shows that the patches work.
"""

import inspect
import json
import re
from pathlib import Path

import pytest
from cassis import Cas, TypeSystem, load_cas_from_json, load_cas_from_xmi
from cassis.xmi import CasXmiDeserializer

import veinsum
from veinsum.core.cassis_patches import XmiWriter
from veinsum.formats.xmi import write_xmi

ANNOTATION = "uima.tcas.Annotation"


def types(supertype=ANNOTATION, **features):
    typesystem = TypeSystem()
    typesystem.create_type("t.Mood", "uima.cas.String")
    typesystem.create_type("t.T", supertype)
    for name, range_ in features.items():
        typesystem.create_feature("t.T", name, range_)
    return typesystem


def from_xmi(body="", members="", sofa='sofaString="😀 word"', **features):
    return load_cas_from_xmi(
        '<xmi:XMI xmlns:xmi="http://www.omg.org/XMI" xmlns:cas="http:///uima/cas.ecore" '
        f'xmlns:t="http:///t.ecore"><cas:NULL xmi:id="0"/>{body}'
        f'<cas:Sofa xmi:id="1" sofaNum="1" sofaID="_InitialView" {sofa}/>'
        f'<cas:View sofa="1" members="{members}"/></xmi:XMI>',
        types(**features),
    )


def element(number, more=""):
    return f'<t:T xmi:id="{number}" sofa="1" begin="3" end="7" {more}/>'


def sofa(number, name="_InitialView", **fields):
    return {"%ID": number, "%TYPE": "uima.cas.Sofa", "sofaNum": number, "sofaID": name, **fields}


def from_json(*structures, views=None, **features):
    views = {name: {"%MEMBERS": members} for name, members in (views or {}).items()}
    content = {"%FEATURE_STRUCTURES": structures, "%VIEWS": views}
    return load_cas_from_json(json.dumps(content), types("uima.cas.TOP", **features), merge_typesystem=False)


def holding(typesystem, **values):
    cas = Cas(typesystem, sofa_string="word")
    cas.add(typesystem.get_type("t.T")(**values))
    return cas


def test_only_the_patches_touch_what_is_private_to_cassis():
    sources = (inspect.getsource(inspect.getmodule(each)) for each in (Cas, TypeSystem, CasXmiDeserializer))
    private = set(re.findall(r"(?:self\.|def |^    )(_[a-z]\w+)", "".join(sources), re.MULTILINE))
    touching = {
        path.name
        for path in Path(veinsum.__file__).parent.rglob("*.py")
        if "cassis" in (source := path.read_text(encoding="utf-8"))
        and private & set(re.findall(r"(?<!self)\.(_[a-z]\w+)", source))
    }
    assert touching == {"cassis_patches.py"}


def test_a_feature_named_like_a_keyword_makes_its_type_unusable():
    with pytest.raises((SyntaxError, TypeError, ValueError)):
        holding(types(**{"not": "uima.cas.String"}))


def test_offsets_are_converted_by_a_table_of_every_character():
    assert len(Cas(sofa_string="x" * 1000).get_sofa()._offset_converter._python_to_external) > 1000


def test_the_search_for_all_structures_shifts_its_whole_list_for_each():
    assert ".pop(0)" in inspect.getsource(Cas._find_all_fs)


def test_the_type_system_is_asked_anew_for_every_value(monkeypatch):
    cas, asked = from_xmi(element(2) + element(3), "2 3"), []
    monkeypatch.setattr(cas.typesystem, "is_instance_of", lambda *question: asked.append(question))
    cas.to_xmi()
    assert len(asked) > len(set(map(str, asked)))


def test_our_shortcut_writes_xmi_as_cassis_does(ferry, monkeypatch):
    cas = veinsum.Pipeline.load("summarize").process(f"😀 {ferry}")
    ours = write_xmi(cas)
    monkeypatch.delattr(XmiWriter, "_serialize_feature_structure")
    assert ours == write_xmi(cas)


def test_each_element_that_was_read_is_unlinked_from_its_parent():
    assert "getparent" in inspect.getsource(CasXmiDeserializer._clear_elem)


def test_xmi_loses_a_sofas_uri_and_bytes_on_reading():
    cas = from_xmi('<cas:ByteArray xmi:id="2" elements="01"/>', sofa='sofaURI="urn:a" sofaArray="2"')
    assert (cas.sofa_uri, cas.sofa_array) == (None, None)


def test_xmi_loses_a_sofas_uri_on_writing():
    cas = Cas()
    cas.sofa_uri = "urn:a"
    assert "urn:a" not in cas.to_xmi()


def test_xmi_leaves_the_offsets_of_an_unindexed_annotation_in_utf16():
    (indexed,) = from_xmi(element(2, 'other="3"') + element(3), "2", other=ANNOTATION).select("t.T")
    assert (indexed.begin, indexed.other.begin) == (2, 3)


def test_xmi_indexes_a_member_as_often_as_it_is_listed():
    assert len(from_xmi(element(2), "2 2").select("t.T")) == 2


def test_xmi_takes_an_id_that_is_used_twice():
    assert len(from_xmi(element(2) + element(2), "2").select("t.T")) == 1


def test_xmi_cannot_read_a_subtype_of_string():
    with pytest.raises(ValueError, match="Not a primitive type"):
        from_xmi(element(2, 'mood="calm"'), "2", mood="t.Mood")


def test_json_cannot_read_a_second_view():
    with pytest.raises(ValueError, match="already exists"):
        from_json(sofa(1), sofa(2, "German"), views={"German": []})


def test_json_gives_new_structures_the_id_of_a_sofa():
    cas = from_json(sofa(1))
    cas.add(added := cas.typesystem.get_type("t.T")())
    assert added.xmiID == cas.get_sofa().xmiID


def test_json_takes_a_reference_to_nothing():
    structure = {"%ID": 2, "%TYPE": "t.T", "@other": 9}
    cas = from_json(sofa(1), structure, views={"_InitialView": [2]}, other="uima.cas.TOP")
    assert cas.select("t.T")[0].other is None


def test_json_cannot_read_its_own_empty_array():
    typesystem = types("uima.cas.TOP", others="uima.cas.FSArray")
    cas = holding(typesystem, others=typesystem.get_type("uima.cas.FSArray")(elements=[]))
    with pytest.raises(TypeError):
        load_cas_from_json(cas.to_json())


def test_json_takes_every_end_for_an_offset():
    with pytest.raises(AttributeError, match="sofa"):
        holding(types("uima.cas.TOP", end="uima.cas.Integer"), end=3).to_json()


def test_json_refers_to_null_by_an_id_that_it_never_defines():
    assert '"%ELEMENTS": [0]' in from_xmi(element(2, 'others="0"'), "2", others="uima.cas.FSArray").to_json()


def test_json_leaves_out_features_that_were_added_to_the_document_annotation():
    typesystem = TypeSystem()
    typesystem.create_feature("uima.tcas.DocumentAnnotation", "author", "uima.cas.String")
    assert "author" not in Cas(typesystem).to_json()
