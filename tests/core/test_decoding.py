import random

import pytest

from veinsum.core.errors import VeinsumError
from veinsum.storage.decoding import decode

LEGACY = {
    "cp1252": "Die Fähre fährt täglich, aber größere Wagen müssen außen herum über die Brücke.",
    "cp1250": "Łódź płynęła wzdłuż brzegu, a żaden z mężczyzn nie wiedział, że most został już zamknięty.",
    "cp1251": "Фериботът тръгна рано сутринта, но никой от селото не го видя, защото имаше гъста мъгла.",
    "cp1253": "Το πλοίο έφυγε νωρίς το πρωί, αλλά κανείς από το χωριό δεν το είδε, γιατί είχε ομίχλη.",
}


@pytest.mark.parametrize(("legacy", "text"), LEGACY.items())
def test_the_encodings_that_people_save_in(legacy, text):
    for encoding in (legacy, "utf-8", "utf-8-sig", "utf-16"):
        assert decode(text.encode(encoding), "a.txt") == text


def test_valid_utf8_is_utf8_however_untidy():
    text = "so\u00adft\u200b ¤§¶ÃÂ 😀\x0c\x00 ¬¬ Ð" * 3
    assert decode(text.encode(), "a.txt") == text


def test_a_given_encoding_overrides_detection():
    assert decode("Łódź".encode("iso-8859-2"), "a.txt", "latin2") == "Łódź"
    with pytest.raises(VeinsumError, match=r"a\.txt: not utf-8 text"):
        decode(b"\xff", "a.txt", "utf-8")
    for name in ("utf-9", "base64"):
        with pytest.raises(VeinsumError, match="there is no encoding"):
            decode(b"a", "a.txt", name)


def test_binary_data_is_refused_by_name():
    with pytest.raises(VeinsumError, match=r"a\.bin: not text"):
        decode(random.Random(1).randbytes(2000), "a.bin")
