import pytest

from veinsum.core.errors import VeinsumError
from veinsum.pipeline.tagset import load_tagset


@pytest.mark.parametrize(
    ("language", "tag", "word_class", "features"),
    [
        ("en", "NNS", "NOUN", "Number=Plur"),
        ("en", ",", "PUNCT", ""),
        ("en", "nonsense", "X", ""),
        ("de", "VVFIN", "VERB", "VerbForm=Fin"),
        ("ro", "Ncfsry", "NOUN", "Definite=Def|Gender=Fem|Number=Sing"),
        ("bg", "Npfsi", "PROPN", "Gender=Fem|Number=Sing"),
        ("pl", "subst:pl:nom:m1", "NOUN", "Gender=Masc|Number=Plur"),
        ("el", "NoCmNeSgAc", "NOUN", "Gender=Neut|Number=Sing"),
    ],
)
def test_a_taggers_own_tags_have_a_universal_meaning(language, tag, word_class, features):
    assert load_tagset(language).meaning(tag) == (word_class, features)


@pytest.mark.parametrize("entry", ['<tag match="N(" pos="NOUN"/>', '<tag match="N" pos="NOM"/>', "<tag/>"])
def test_a_bad_entry_is_reported_with_its_line(tmp_path, entry):
    (tmp_path / "tagset.xml").write_text(f"<tagset>\n{entry}\n</tagset>")
    with pytest.raises(VeinsumError, match=r"tagset\.xml:2: "):
        load_tagset("en", tmp_path / "tagset.xml")
