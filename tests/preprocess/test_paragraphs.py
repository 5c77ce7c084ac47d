import textwrap

import pytest

from veinsum.core import cas as uima
from veinsum.core.reading import read_document
from veinsum.preprocess.layout.annotator import Paragraphs

FIRST = (
    "The ferry left the harbour at dawn - long before the market opened - and nobody in the village saw it "
    "go. The captain had told the council that he would wait until the fog lifted."
)
SECOND = "It came back a week later, with a new crew and a hold full of salt that no one had ordered."


def layout(*parts):
    cas = uima.new_cas("\n\n".join(parts))
    Paragraphs().run(cas)
    document = read_document(cas)
    return [(p.kind, " ".join(document.text[p.begin : p.end].split())) for p in document.paragraphs]


def between(*middle):
    """The kinds of what stands between two paragraphs of prose."""
    found = layout(FIRST, *middle, SECOND)
    assert (found[0], found[-1]) == (("text", FIRST), ("text", SECOND))
    return [kind for kind, _ in found[1:-1]]


@pytest.mark.parametrize("width", [35, 60, 70, 100, 1000])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_wrapping_and_line_ends_change_nothing(width, line_end):
    parts = ["The Ferry", FIRST, "A late return", SECOND]
    text = "\n\n".join(textwrap.fill(part, width) for part in parts).replace("\n", line_end)
    assert layout(text) == list(zip(["heading", "text", "heading", "text"], parts, strict=True))


@pytest.mark.parametrize("width", [70, 1000])
def test_paragraphs_need_no_blank_lines(width):
    parts = ["The Ferry", FIRST, '"Where were you?"', '"Away."', SECOND]
    assert layout("\n".join(textwrap.fill(part, width) for part in parts)) == layout(*parts)


def test_an_indent_begins_a_paragraph():
    text = "\n".join(textwrap.fill(part, 62, initial_indent="    ") for part in (FIRST, SECOND, FIRST))
    assert [content for _, content in layout(text)] == [FIRST, SECOND, FIRST]


@pytest.mark.parametrize(
    "line",
    [
        *("He left.", "Nobody came", "“But I—”", "Why?", "She answered:", "Dear Ann,", "and so on"),
        *("Niemand kam", "Er ging.", "Nikt nie przyszedł", "Nimeni nu a venit", "Никой не дойде"),
        *("Κανείς δεν ήρθε", "Γιατί;", "- Kto tam? - zapytał.", "Table 2 shows the catch of each year."),
        *(
            "By then the boats were gone.",
            "The move will neutralise the success of the drive for young voters",
        ),
    ],
)
def test_a_short_line_of_body_text_is_no_heading(line):
    assert between(line) == ["text"]


@pytest.mark.parametrize(
    "line",
    [
        *("History", "2.1 Ports and harbours", "3. Results", "CHAPTER IV.", "## Why it left?", "III"),
        *("Herkunft und Familie", "Rozdział 2: Powrót", "Глава 3", "Ιστορία του λιμανιού", "Viața în port"),
    ],
)
def test_headings(line):
    assert between(line) == ["heading"]


@pytest.mark.parametrize(
    "line",
    [
        *(
            "Figure 1. The harbour in 1950.",
            "Abb. 2: Der Hafen.",
            "Tabela 3. Połowy.",
            "Фиг. 4. Пристанището.",
        ),
        *("Εικόνα 5: Το λιμάνι.", "Figura 6 – Portul", "Photo: Ann Lee", "FOT. JAN NOWAK", "By Ann Lee"),
        *("Monday, May 18, 2015", "3. Mai 1990"),
    ],
)
def test_captions_credits_and_dates(line):
    assert between(line) == ["caption"]


@pytest.mark.parametrize(
    ("block", "kinds"),
    [
        ("- salt\n- rope, which was\n  badly worn\n- tar", ["item"] * 3),
        ("1. Cast off\n2. Raise the sail", ["item"] * 2),
        ("It carried:\nSalt\nRope", ["text", "item", "item"]),
        ("The return\n==========", ["heading", "table"]),
        ("| Year | Tons |\n|---|---|\n| 1950 | 12 |", ["table"]),
        ("Year\tTons\n1950\t12", ["table"]),
        ("Port      Boats   Tons\nVarna     12      300\nGdynia    7       120", ["table"]),
        ("def sail(boat):\n    boat.speed = 3\n    return boat", ["code"]),
        ("```\nSail away.\n\nCome back.\n```", ["code", "code"]),
        ("On Monday, Ann wrote:\n> Has it left?\n> Tell me.", ["quote"]),
        ("Am Montag schrieb Anna Roth:\n\n> Ist sie weg?", ["quote", "quote"]),
        ("От: Ана\nТема: Фериботът", ["quote"]),
    ],
)
def test_what_is_not_prose(block, kinds):
    assert between(block) == kinds


def test_prose_in_a_tables_cell_is_prose():
    assert layout(FIRST, f"| Item | Decision |\n|--|--|\n| Ferry | {SECOND} |\n| Pier | None |")[1:] == [
        ("table", "| Item | Decision | |--|--| | Ferry |"),
        ("text", SECOND),
        ("table", "| | Pier | None |"),
    ]


def test_an_appended_message_is_quoted():
    assert [kind for kind, _ in layout(FIRST, "-----Original Message-----", SECOND)] == [
        "text",
        "quote",
        "quote",
    ]


@pytest.mark.parametrize("heading", ["References:", "Literatur", "Bibliografie", "ΒΙΒΛΙΟΓΡΑΦΙΑ", "Източници"])
def test_reference_lists(heading):
    entries = "Lee, Ann. 1990. Ferries. Hull: Dock Press.\nB. Roth, Salt, 2nd ed., Kiel, 2001."
    assert between(heading, entries) == ["heading", "reference", "reference"]


def test_a_text_always_has_some_body():
    assert layout("Ferry") == [("text", "Ferry")]
    assert layout("> Has it left?") == [("text", "> Has it left?")]


def test_given_paragraphs_are_kept_and_only_missing_kinds_are_added():
    cas = uima.new_cas(f"History\n{SECOND}\nHistory\n{SECOND}")
    for begin, end, kind in [(0, 7, None), (8, 99, None), (100, 107, "text"), (108, 199, "quote")]:
        uima.add(cas, uima.PARAGRAPH, begin, end, kind=kind)
    Paragraphs().run(cas)
    assert [each.kind for each in read_document(cas).paragraphs] == ["heading", "text", "text", "quote"]


def structure(*parts):
    cas = uima.new_cas("\n\n".join(parts))
    Paragraphs().run(cas)
    return read_document(cas).paragraphs


def outline(*parts):
    return [(each.kind, each.level, each.number, each.parent) for each in structure(*parts)]


def test_a_contract_keeps_its_numbers_and_nesting():
    assert outline(
        "HARBOUR RULES",
        "1. Conduct",
        "1.1 Members must not:",
        "(a) moor at the steps;\n(b) sell, unless they hold:\n(i) a licence; or\n(ii) a waiver;\n(c) swim.",
        "1.2 Guests are welcome.",
        "2. Fees",
        SECOND,
    ) == [
        ("heading", 1, "", -1),
        ("heading", 2, "1.", 0),
        ("item", 1, "1.1", 1),
        ("item", 2, "(a)", 2),
        ("item", 2, "(b)", 2),
        ("item", 3, "(i)", 4),
        ("item", 3, "(ii)", 4),
        ("item", 2, "(c)", 2),
        ("item", 1, "1.2", 1),
        ("heading", 2, "2.", 0),
        ("text", 0, "", 9),
    ]


@pytest.mark.parametrize(
    ("chapter", "article", "numbers"),
    [
        ("Part One", "Section 1.", "(1) (a) (i) (ii) (2)"),
        ("Kapitel 1", "§ 1.", "(1) a) aa) bb) (2)"),
        ("Глава първа", "Чл. 1.", "(1) а) аа) бб) (2)"),
        ("ΚΕΦΑΛΑΙΟ Α΄", "Άρθρο 1.", "1. α) αα) αβ) 2."),
        ("Dział I", "Art. 1.", "1. 1) a) b) 2."),
        ("TITLUL I", "Art. 1. -", "(1) a) (i) (ii) (2)"),
    ],
)
def test_a_statute(chapter, article, numbers):
    first, letter, inner, last, second = numbers.split()
    text = (
        f"{article} {first} Members must not:\n{letter} sell, unless they hold:\n{inner} a licence,\n"
        f"{last} a waiver.\n{second} Guests are welcome."
    )
    assert outline(chapter, "HARBOURS", text, "Art. 2. Fees are due.") == [
        ("heading", 1, chapter, -1),
        ("heading", 2, "", 0),
        ("item", 1, f"{article} {first}", 1),
        ("item", 2, letter, 2),
        ("item", 3, inner, 3),
        ("item", 3, last, 3),
        ("item", 1, second, 1),
        ("item", 1, "Art. 2.", 1),
    ]


def test_an_i_after_an_h_is_a_letter():
    assert {each.level for each in structure(*(f"({letter}) Salt is dear." for letter in "ghij"))} == {1}


@pytest.mark.parametrize(
    "items",
    ["- swim\n- dive", "swim at night;\n\ndive from the pier.", "α) swim\nβ) dive", "а) swim\nб) dive"],
)
def test_an_item_stands_under_its_introduction(items):
    found = structure("# Rules", "Members must not:", items, "## Fees", SECOND)
    assert [(each.level, each.parent) for each in found] == [(1, -1), (0, 0), (1, 1), (1, 1), (2, 0), (0, 4)]


def test_indents_nest_bullets():
    found = structure("- boats\n  - ferries\n    - old ones\n  - tugs\n- nets")
    assert [(each.level, each.parent) for each in found] == [(1, -1), (2, 0), (3, 1), (2, 0), (1, -1)]


@pytest.mark.parametrize("start", ["A. Smith", "10.30 Uhr", "2.5 million people", "1.000 Menschen"])
def test_what_only_looks_like_a_number(start):
    assert outline(FIRST, f"{start} came to see the ferry leave.")[1] == ("text", 0, "", -1)


@pytest.mark.parametrize(
    "names",
    [
        "Abstract Introduction Acknowledgements References",
        "Zusammenfassung Einleitung Danksagung Literatur",
        "Streszczenie Wstęp Podziękowania Bibliografia",
        "Rezumat Introducere Mulțumiri Bibliografie",
        "Резюме Въведение Благодарности Литература",
        "ΠΕΡΙΛΗΨΗ ΕΙΣΑΓΩΓΗ ΕΥΧΑΡΙΣΤΙΕΣ ΒΙΒΛΙΟΓΡΑΦΙΑ",
    ],
)
def test_a_papers_abstract_and_back_matter(names):
    abstract, introduction, thanks, references = names.split()
    entry = "Lee, Ann. 1990. Ferries. Hull: Dock Press."
    found = structure("Ferries", abstract, SECOND, introduction, FIRST, thanks, SECOND, references, entry)
    assert [each.part for each in found] == ["", *["abstract"] * 2, "", "", *["back"] * 4]


@pytest.mark.parametrize(
    "headings",
    [
        ["Acknowledgments", "About the authors"],
        ["Danksagung", "Förderung", "Interessenkonflikt"],
        ["O autorach"],
        ["Despre autori"],
        ["За авторите"],
        ["Σχετικά με τους συγγραφείς"],
    ],
)
def test_back_matter_at_the_very_end(headings):
    back = [part for heading in headings for part in (heading, SECOND)]
    assert [each.part for each in structure("Ferries", FIRST, FIRST, *back)] == [
        "",
        "",
        "",
        *["back"] * len(back),
    ]


def test_funding_and_notes_are_body_text_outside_a_paper():
    assert {each.part for each in structure("Minutes", FIRST, "Funding", SECOND, "Notes", FIRST)} == {""}
