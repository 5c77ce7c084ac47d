from pathlib import Path

import pytest

from veinsum import Pipeline
from veinsum.core import cas as uima
from veinsum.core.errors import VeinsumError
from veinsum.core.reading import read_document
from veinsum.core.spelling import fold
from veinsum.preprocess.language import Language
from veinsum.preprocess.layout.annotator import Paragraphs

TEXTS = {
    path.stem: path.read_text("utf-8") for path in Path(__file__).parents[1].glob("formats/samples/??.txt")
}
UNSUPPORTED = {
    "fr": "Le conseil de la ville a décidé de construire un pont, parce que les files d'attente étaient "
    "trop longues, mais beaucoup de paysans préfèrent encore le bac.",
    "nl": "De gemeenteraad heeft besloten een brug te bouwen, omdat de rijen bij de steiger te lang waren "
    "geworden, maar veel boeren nemen nog altijd liever de pont.",
    "ru": "Городской совет решил построить мост, потому что очереди на пристани стали слишком длинными, "
    "но многие крестьяне по-прежнему предпочитают паром, так как мост далеко от их полей.",
    "mk": "Градскиот совет одлучи да изгради мост, бидејќи редиците на пристаништето станаа предолги, "
    "но многу земјоделци сè уште го претпочитаат траектот, зашто мостот е далеку од нивните полиња.",
    "cs": "Na jaře se městská rada rozhodla postavit most, protože fronty u přístaviště byly příliš dlouhé, "
    "ale mnoho zemědělců má stále raději přívoz, neboť most leží daleko od jejich polí.",
    "zh": "今年春天，市议会决定修建一座桥，因为码头上排队的人太多了。"
    "但是许多农民仍然更喜欢坐渡船，因为桥离他们的田地很远。",
}


def annotated(text, language=""):
    cas = uima.new_cas(text, language)
    Paragraphs().run(cas)
    Language().run(cas)
    return read_document(cas)


@pytest.mark.parametrize("code", ["bg", "de", "el", "en", "pl", "ro"])
def test_each_language_is_detected_however_it_is_typed(code):
    text = TEXTS[code]
    for variant in (text, text.upper(), fold(text), text.split("\n")[2][:45]):
        document = annotated(variant)
        assert document.language == code
        assert "foreign" not in {paragraph.kind for paragraph in document.paragraphs}


@pytest.mark.parametrize("code", UNSUPPORTED)
def test_an_unsupported_language_is_refused(code):
    with pytest.raises(VeinsumError, match=f"'{code}', which is not supported"):
        annotated(UNSUPPORTED[code])


@pytest.mark.parametrize("text", ["Le bac est parti.", "42", "😀"])
def test_a_few_words_get_a_supported_language(text):
    assert annotated(text).language in TEXTS


@pytest.mark.parametrize(
    ("code", "other"), [("en", "de"), ("de", "nl"), ("ro", "fr"), ("bg", "ru"), ("el", "en")]
)
def test_a_paragraph_in_another_language_is_marked_and_reported(caplog, code, other):
    foreign = UNSUPPORTED.get(other) or TEXTS[other].split("\n")[2]
    document = annotated(f"{foreign}\n\n{TEXTS[code]}")
    assert document.language == code
    assert [p.kind == "foreign" for p in document.paragraphs] == [True, False, False, False, False]
    assert foreign[:20] in caplog.text


def test_a_given_language_is_respected_with_a_warning_if_it_seems_wrong(caplog):
    document = annotated(TEXTS["de"], "en-GB")
    assert document.language == "en"
    assert "foreign" not in {paragraph.kind for paragraph in document.paragraphs}
    assert "seems to be in German, but is read as English" in caplog.text
    assert annotated(TEXTS["de"], "x-unspecified").language == "de"


def test_a_warning_is_kept_in_the_document_and_its_cas():
    text = "Der Hafen ist seit dem letzten Winter geschlossen, und niemand weiß, wann er wieder öffnet."
    pipeline = Pipeline.load("preprocess").before(2)
    expected = ["the text seems to be in German, but is read as English"]
    assert pipeline.document(text, "en").warnings == expected
    assert read_document(pipeline.process(pipeline.process(text, "en"))).warnings == expected
