"""PDF: the text and its structure come back from where the glyphs lie."""

import random
import textwrap

import pytest

from veinsum.core.errors import VeinsumError
from veinsum.core.reading import read_document
from veinsum.formats.documents.inline import keeps_note_marks
from veinsum.formats.files import read_cas
from veinsum.preprocess.layout.annotator import Paragraphs

QUAY = (
    "The harbour board of Selvik voted on Tuesday to rebuild the northern quay before the winter storms "
    "arrive. Divers had found that a third of the timber piles were rotten and could no longer carry a lorry."
)
BILL = (
    "The county has promised to pay half of the bill. The rest will come from mooring fees, which rise in "
    "January, and the skippers said that they would accept the rise if the quay opened on time."
)
FONTS = {"F": "Courier", "B": "Courier-Bold", "I": "Courier-Oblique", "T": "Times-Roman"}
SCAN = "q 595 0 0 842 0 0 cm BI /W 1 /H 1 /BPC 8 /CS /G ID x EI Q"


def pdf_file(*pages, rotate=0):
    """Each page is a list of drawing commands."""
    fonts = "".join(
        f"/{key}<</Type/Font/Subtype/Type1/BaseFont/{name}/Encoding/WinAnsiEncoding>>"
        for key, name in FONTS.items()
    )
    kids = " ".join(f"{3 + 2 * number} 0 R" for number in range(len(pages)))
    objects = ["<</Type/Catalog/Pages 2 0 R>>", f"<</Type/Pages/Kids[{kids}]/Count {len(pages)}>>"]
    for commands in pages:
        stream = "\n".join(commands)
        objects += [
            f"<</Type/Page/Parent 2 0 R/MediaBox[0 0 595 842]/Rotate {rotate}/Resources<</Font<<{fonts}>>>>"
            f"/Contents {len(objects) + 2} 0 R>>",
            f"<</Length {len(stream)}>>stream\n{stream}\nendstream",
        ]
    body = "".join(f"{number} 0 obj{content}\nendobj\n" for number, content in enumerate(objects, 1))
    return f"%PDF-1.4\n{body}trailer<</Root 1 0 R>>".encode("cp1252")


def line(y, text, x=70, size=10, font="F"):
    """In the text, `{2}` is raised, and what stands between asterisks is bold."""
    text = text.replace("{", f") Tj /{font} {size * 0.65} Tf {size * 0.35} Ts (")
    text = text.replace("}", f") Tj /{font} {size} Tf 0 Ts (")
    parts = (f"/{'B' if n % 2 else font} {size} Tf ({part}) Tj" for n, part in enumerate(text.split("*")))
    return f"BT {x} {y} Td {' '.join(parts)} ET"


def column(y, text, x=70, width=70, step=12, **style):
    lines = textwrap.wrap(text, width) if isinstance(text, str) else text
    return [line(y - step * number, each, x, **style) for number, each in enumerate(lines)]


def read(*pages, **options):
    cas = read_cas(pdf_file(*pages, **options), "a.pdf")
    Paragraphs().run(cas)
    return read_document(cas)


def paragraphs(*pages, fields=("kind",), **options):
    document = read(*pages, **options)
    return [
        (*(getattr(each, field) for field in fields), document.text[each.begin : each.end])
        for each in document.paragraphs
    ]


@pytest.mark.parametrize("stored", ["left first", "right first", "row by row", "shuffled"])
def test_columns_are_read_in_their_order_however_they_are_stored(stored):
    lines = textwrap.wrap(f"{QUAY} {BILL}", 36)
    left, right = column(700, lines[:7]), column(700, lines[7:], x=310)
    commands = {
        "left first": left + right,
        "right first": right + left,
        "row by row": [each for row in zip(left, right + [""] * 7, strict=False) for each in row],
        "shuffled": random.Random(1).sample(left + right, len(lines)),
    }[stored]
    title = line(750, "The Quay at Selvik Is to Be Rebuilt", size=18)
    assert paragraphs([*commands, title]) == [
        ("heading", "The Quay at Selvik Is to Be Rebuilt"),
        ("text", f"{QUAY} {BILL}"),
    ]


def test_a_sentence_runs_on_past_a_footnote_a_footer_a_header_and_a_caption():
    def page(number, *commands):
        return [line(800, f"River News {number}", size=9), *commands, line(40, f"- {number} -", x=290)]

    lines = textwrap.wrap(QUAY.replace("Tuesday", "Tuesday{1}"), 32)
    first = page(1, *column(160, lines[:1]), line(90, "{1}See the minutes.", size=8))
    second = page(2, line(700, "Figure 1: The quay"), *column(660, lines[1:]), *column(560, BILL, width=32))
    assert paragraphs(first, second, fields=("kind", "page")) == [
        ("text", 1, QUAY),
        ("reference", 1, "1 See the minutes."),
        ("caption", 2, "Figure 1: The quay"),
        ("text", 2, BILL),
    ]


def test_an_article_at_the_top_of_each_page_is_no_page_number():
    pages = [[line(780, f"*Article {n}*"), *column(750, text)] for n, text in enumerate((QUAY, BILL), 1)]
    assert [text for _, text in paragraphs(*pages)] == ["Article 1", QUAY, "Article 2", BILL]


@pytest.mark.parametrize(
    ("end", "start", "joined"),
    [
        ("fin-", "ished", "finished"),
        ("long-", "term", "long-term"),
        ("long-", "er", "longer"),
        ("evidence-", "based", "evidence-based"),
        ("full-", "and part-time", "full- and part-time"),
        ("col-", "or of", "color of"),
        ("Kinder-", "und Jugendhilfe", "Kinder- und Jugendhilfe"),
        ("Ein-", "bzw. Ausgang", "Ein- bzw. Ausgang"),
        ("North-", "West", "North-West"),
        ("COVID-", "19", "COVID-19"),
        ("EU-", "weit", "EU-weit"),
        ("a-", "cross", "across"),
        ("x-", "axis", "x-axis"),
        ("polsko-", "-niemiecki", "polsko-niemiecki"),
        ("într-", "o", "într-o"),
        ("ship-", "borne and ship-borne", "ship-borne and ship-borne"),
        ("high-", "light and highlight", "highlight and highlight"),
        ("https://example.org/long-", "name", "https://example.org/long-name"),
    ],
)
def test_a_hyphen_at_the_end_of_a_line(end, start, joined):
    page = column(700, [f"The board spoke for an hour of {end}", f"{start} and left."])
    assert read(page).text == f"The board spoke for an hour of {joined} and left."


def test_accents_that_are_drawn_apart_join_their_letters():
    over, after = "[(Die Br\xa8) 600 (ucke von Rene) 600 (\xb4e ist zu.)] TJ", "(Die Fahre fahrt.) Tj"
    page = [f"BT /F 10 Tf 70 700 Td {over} 0 -30 Td {after} ET", line(670, "¨", x=100), line(670, "¨", x=136)]
    assert read(page).text == "Die Brücke von Renée ist zu.\n\nDie Fähre fährt."


def test_spaces_are_where_the_gaps_are():
    page = [
        "BT /F 10 Tf 70 700 Td -6 Tw (Div ers) Tj 0 Tw ( found rot) Tj 4 Tc (.) Tj 0 Tc (It spread.) Tj ET",
        "BT /F 10 Tf 70 660 Td 2.5 Tc (WARNING) Tj 0 Tc ET",
    ]
    assert read(page).text == "Divers found rot. It spread.\n\nWARNING"


def test_a_citing_paper_keeps_its_raised_numbers():
    with keeps_note_marks.set(True):
        found = paragraphs(
            column(700, ["Sonar counts chairs.{2} It is fast{1-3} and it is", "also cheap.{1,4}"])
        )
    assert found == [("text", "Sonar counts chairs.² It is fast¹⁻³ and it is also cheap.^(1,4)")]


def test_note_marks_go_and_exponents_stay():
    text = ["The fee is $450{1} for 62{2} boats on 40 m{2} of quay, and", "there are 10{6} herring."]
    notes = column(90, ["{1}Before tax.", "{2}Counted in March."], size=8, step=10)
    assert paragraphs(column(700, text) + notes) == [
        ("text", "The fee is $450 for 62 boats on 40 m² of quay, and there are 10⁶ herring."),
        ("reference", "1 Before tax."),
        ("reference", "2 Counted in March."),
    ]


@pytest.mark.parametrize(("x", "every"), [(48, 1), (330, 1), (40, 5)])
def test_line_numbers_in_the_margin_are_dropped(x, every):
    lines = textwrap.wrap(f"{QUAY} {BILL}", 26)
    page = []
    for number, command in enumerate(column(700, lines, step=24), 1):
        page += [line(724 - 24 * number, str(number), x=x)] * (number % every == 0) + [command]
    assert read(page).text == f"{QUAY} {BILL}"


def test_the_numbers_of_a_table_are_no_line_numbers():
    rows = list(enumerate(["Selvik", "Brattvik", "Holt", "Norby"], 1))
    table = [
        each for n, town in rows for each in (line(600 - 12 * n, str(n)), line(600 - 12 * n, town, x=160))
    ]
    assert paragraphs(column(700, QUAY) + table)[1] == ("table", "1\tSelvik\n2\tBrattvik\n3\tHolt\n4\tNorby")


def test_a_paper_has_levels_an_abstract_and_back_matter():
    page = [
        line(790, "Rot in Timber Piles", size=16),
        line(765, "*Ida Brandvold and Jon Holt*", size=12),
        line(750, "University of Selvik, ida@example.org"),
        *column(720, f"*Abstract.* {BILL}"),
        line(660, "*1 Introduction*", size=12),
        *column(645, QUAY),
        line(600, "*1.1 The piles*"),
        *column(588, BILL),
        *column(540, f"*1.1.1 Divers.* {QUAY}"),
        line(470, "*References*", size=12),
        line(455, "*Holt, J. / Lund, A.*"),
        line(443, "2019. Piles. Selvik: Harbour Press."),
    ]
    assert paragraphs(page, fields=("kind", "level", "part"))[:-2] == [
        ("heading", 1, "", "Rot in Timber Piles"),
        ("caption", 0, "", "Ida Brandvold and Jon Holt"),
        ("caption", 0, "", "University of Selvik, ida@example.org"),
        ("heading", 2, "abstract", "Abstract."),
        ("text", 0, "abstract", BILL),
        ("heading", 2, "", "1 Introduction"),
        ("text", 0, "", QUAY),
        ("heading", 3, "", "1.1 The piles"),
        ("text", 0, "", BILL),
        ("heading", 4, "", "1.1.1 Divers."),
        ("text", 0, "", QUAY),
        ("heading", 2, "back", "References"),
    ]
    assert {(each.kind, each.part) for each in read(page).paragraphs[-2:]} == {("reference", "back")}


def test_a_bold_sentence_is_no_heading_and_items_stay_apart():
    items = ["*Do not moor at the quay.*", "It carries:", "• farmers and their cattle", "• salt"]
    assert paragraphs(column(700, QUAY) + column(650, items))[1:] == [
        ("text", "Do not moor at the quay."),
        ("text", "It carries:"),
        ("item", "• farmers and their cattle"),
        ("item", "• salt"),
    ]


def test_a_turned_page_is_read_and_a_watermark_is_not():
    page = [
        "q 0 1 -1 0 800 0 cm",
        *column(700, QUAY),
        "Q",
        "q .7 .7 -.7 .7 200 200 cm",
        line(0, "DRAFT"),
        "Q",
    ]
    assert read(page, rotate=90).text == QUAY


def test_scanned_pages_are_named_in_a_warning(caplog):
    document = read(
        column(700, QUAY), *[[SCAN]] * 3, column(700, BILL), [SCAN, line(30, "Received 4 May")], []
    )
    warning = (
        "4 of 7 pages could not be read (no text, probably scanned): pages 2-4, 6; run OCR on the file first"
    )
    assert document.warnings == caplog.messages == [warning]


def test_a_blank_page_and_a_scan_with_a_text_layer_bring_no_warning():
    assert read([SCAN, *column(700, QUAY)], []).warnings == []


def test_a_pdf_without_text_is_refused_as_scanned():
    with pytest.raises(VeinsumError, match=r"a\.pdf: .*scanned; run OCR"):
        read([SCAN], [line(40, "2", x=290)])


def test_a_damaged_pdf_gives_text_or_our_own_error():
    generator, whole = random.Random(0), pdf_file(column(700, QUAY) + column(600, BILL, x=300, width=30))
    refusals = []
    for damage in range(40):
        data = bytearray(whole)
        for _ in range(damage):
            data[generator.randrange(len(data))] = generator.randrange(256)
        try:
            assert read_cas(bytes(data), "a.pdf").sofa_string.strip()
        except VeinsumError as error:
            refusals.append(str(error))
    assert 0 < len(refusals) < 40
    assert all(each.startswith("a.pdf: ") for each in refusals)


def test_a_drop_capital_begins_its_paragraph():
    lines = textwrap.wrap(QUAY[1:], 40)
    page = [
        *column(700, lines[:2], x=94),
        line(676, "T", size=40),
        *column(676, lines[2:3], x=94),
        *column(664, lines[3:]),
    ]
    assert read(page).text == QUAY


@pytest.mark.parametrize(
    ("font", "stored", "meant"),
    [("AdvPi1", "m", "μ"), ("AdvP4C4E74", "þ", "+"), ("AdvEls-ent7", "B", "∼"), ("Times-Roman", "m", "m")],
)
def test_a_font_of_signs_is_not_read_as_letters(font, stored, meant):
    page = [f"BT /F 10 Tf 70 700 Td (They gave it 5 ) Tj /T 10 Tf ({stored}) Tj /F 10 Tf (g a day.) Tj ET"]
    data = pdf_file(page).replace(b"Times-Roman", font.encode())
    assert read_cas(data, "a.pdf").sofa_string == f"They gave it 5 {meant}g a day."


def bitmap_pdf(commands, boxes):
    """Font T names none of its glyphs, each of which fills a box: width, bottom and top."""
    names = {code: f"/a{code}" for code in boxes}
    objects = "".join(
        f"{100 + code} 0 obj<</Length 60>>stream\n"
        + f"600 0 0 {bottom} {width} {top} d1 0 {bottom} {width} {top - bottom} re f".ljust(60)
        + "\nendstream\nendobj\n"
        for code, (width, bottom, top) in boxes.items()
    )
    font = (
        "Type3/FontBBox[0 -200 600 800]/FontMatrix[.001 0 0 .001 0 0]/FirstChar 0/LastChar 255"
        f"/Widths[{'600 ' * 256}]"
        f"/CharProcs<<{''.join(f'{name} {100 + code} 0 R' for code, name in names.items())}>>"
        f"/Encoding<</Differences[{' '.join(f'{code}{name}' for code, name in names.items())}]>>"
    )
    data = pdf_file(commands).replace(b"Type1/BaseFont/Times-Roman/Encoding/WinAnsiEncoding", font.encode())
    return data.replace(b"trailer", objects.encode() + b"trailer")


@pytest.mark.parametrize(
    ("box", "sign"), [((600, 230, 270), "−"), ((660, 0, 670), "±"), ((600, -130, 640), "\ufffd")]
)
def test_a_nameless_sign_before_a_number_is_not_lost(box, sign):
    page = ["BT /F 10 Tf 70 700 Td (The pool was at ) Tj /T 10 Tf (\\003) Tj /F 10 Tf (4 degrees.) Tj ET"]
    assert read_cas(bitmap_pdf(page, {3: box}), "a.pdf").sofa_string == f"The pool was at {sign}4 degrees."


def test_the_polish_letters_of_a_bitmap_font_from_tex():
    stored = "Wsp\xf3\xaaliniowo\xb1\xa2"
    data = bitmap_pdf([line(700, stored, font="T")], dict.fromkeys(map(ord, stored), (500, 0, 600)))
    assert read_cas(data, "a.pdf").sofa_string == "Współliniowość"


def test_white_text_under_other_text_is_hidden_but_on_a_dark_ground_it_is_read():
    page = ["1 g", line(700, "An old draft of it"), line(600, "White on blue."), "0 g", *column(700, QUAY)]
    assert read(page).text == f"{QUAY}\n\nWhite on blue."


def test_a_caption_that_is_stored_last_does_not_put_the_right_column_first():
    lines = textwrap.wrap(f"{QUAY} {BILL}", 36)
    page = [*column(300, lines[:4]), *column(700, lines[4:], x=310), line(340, "Figure 1: The quay")]
    assert [text for _, text in paragraphs(page)] == ["Figure 1: The quay", f"{QUAY} {BILL}"]


def test_what_stands_right_under_a_bare_label_is_its_caption():
    page = [*column(700, QUAY), line(600, "*Figure 1*"), line(588, "The piles were bored in May.")]
    assert [kind for kind, _ in paragraphs(page)] == ["text", "caption", "caption"]


def test_a_bracket_holds_a_sentence_together_across_pages():
    first = [
        "The harbour board voted to rebuild the northern",
        r"quay, whose piles were rotten \(Holt et al.",
    ]
    assert read(column(90, first), column(700, [r"2017\). It opens in May."])).text.endswith(
        "rotten (Holt et al. 2017). It opens in May."
    )


def test_spaced_out_capitals_stay_one_word():
    heading = "BT /B 12 Tf 70 720 Td 1.2 Tc [(REFEREN) -60 (CE) -80 (S AND NOTES)] TJ 0 Tc ET"
    assert paragraphs([heading, *column(700, QUAY)])[0] == ("heading", "REFERENCES AND NOTES")


def test_a_paper_without_named_parts_has_run_in_headings_an_abstract_and_declarations():
    page = [
        line(790, "Rot in Timber Piles", size=16),
        line(765, "Ida Brandvold, Jon Holt, Ann Lund", size=12),
        *column(720, BILL, font="I"),
        line(660, "*Methods*", size=12),
        *column(645, f"*Sampling.* {QUAY}"),
        line(590, "*Results*", size=12),
        *column(575, f"*It was rotten.* {BILL}"),
        line(520, "*Funding*", size=12),
        line(505, "The county paid for the divers."),
        line(480, "*Where to Find Us*", size=12),
        line(465, "We are at the harbour."),
        line(440, "*References*", size=12),
        line(425, "Holt, J. (2019). Piles. Selvik: Harbour Press."),
    ]
    found = paragraphs(page, fields=("kind", "part"))
    assert found[1:8] == [
        ("caption", "", "Ida Brandvold, Jon Holt, Ann Lund"),
        ("text", "abstract", BILL),
        ("heading", "", "Methods"),
        ("heading", "", "Sampling."),
        ("text", "", QUAY),
        ("heading", "", "Results"),
        ("text", "", f"It was rotten. {BILL}"),
    ]
    assert {part for _, part, _ in found[8:]} == {"back"}


def test_bullets_that_a_browser_draws_as_shapes_part_their_items():
    dots = [f"60 {y + 1.5} 3 3 re f" for y in (688, 676)]
    page = [*dots, *column(700, ["The ferry carries:", "farmers and their cattle", "salt"])]
    assert paragraphs(page)[1:] == [("item", "• farmers and their cattle"), ("item", "• salt")]


def test_an_exponent_that_is_drawn_last_finds_its_number():
    page = [
        *column(700, ["The herring in the bay number 10"]),
        *column(670, QUAY),
        line(704, "6", x=262, size=7),
    ]
    assert paragraphs(page)[0][1] == "The herring in the bay number 10⁶"


def test_capitals_typed_with_spaces_are_one_word():
    page = [line(740, "*S A T Z U N G*", size=14), *column(700, QUAY)]
    assert paragraphs(page)[0] == ("heading", "SATZUNG")


def test_code_with_wordy_comments_is_no_prose():
    code = ["// Find the end of the word and then count all of its letters", "while (more(text)) end++;"]
    page = column(700, f"{QUAY} {BILL}", font="T") + column(580, code)
    assert paragraphs(page)[-1] == ("code", "\n".join(code))
