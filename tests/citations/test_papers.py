"""Ordinary papers, with their citances in a file or in the citing papers."""

import csv
from pathlib import Path

import pytest

from veinsum.citations.finding.references import Bibliography, Work
from veinsum.citations.passages import names_only
from veinsum.core.topic import Citance, Sentence
from veinsum.formats.citances import Sources, read_citances, read_cited_paper, read_citing_paper

PAPERS = Path(__file__).parent / "papers"
TITLE = "Counting Chairs by Their Echo"
FIRST = "Bell et al. (2003) count chairs, as José says."
SECOND = "Sonar has also been tried on tables (Bell et al., 2003)."


def test_citances_are_found_by_author_and_year_and_by_number(cite, examples):
    folder, spans = cite(examples / "tidemark", "--by-facet")
    assert [span["citing"] for span in spans] == ["registers"] * 2 + ["survey"] * 2 + ["weather"] * 2
    assert spans[0]["text"].endswith("They also mask the names of ships and ports.")
    assert [span["whole_work"] for span in spans] == [False, True, False, False, False, False]
    first = (folder / "cited_for.txt").read_text().split("\n\n")[1]
    assert first.startswith("1. 3 papers") and "We represent each page by its character trigrams" in first
    assert "Method\n" in (folder / "summary.txt").read_text()


def test_a_paper_with_a_table_of_citances(cite, examples):
    _, spans = cite(examples / "tidemark" / "paper.md", "--citances", examples / "citances.csv")
    assert spans[1]["citing"] == "Brandão 2021"
    assert any("hidden Markov model" in text for text in spans[1]["cited_text"])


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("lines.txt", f"{FIRST}\r\n\r\n{SECOND}\r\n".encode("utf-16")),
        ("titled.txt", f"My citances\n- {FIRST}\n- {SECOND}".encode()),
        ("wrapped.txt", f"{FIRST}\n{SECOND}".replace("al. (", "al.\n(").replace("s (B", "s\n(B").encode()),
        (
            "excel.CSV",
            f'Exported today\n\nPaper;Citing Sentence\n;\na;"{FIRST}"\nb;{SECOND}\n'.encode("utf-8-sig"),
        ),
    ],
)
def test_a_file_of_citances_however_it_was_saved(tmp_path, name, data):
    (tmp_path / name).write_bytes(data)
    citances = read_citances(tmp_path / name, Sources())
    assert [each.text for each in citances] == [FIRST, SECOND]
    assert citances[0].marker == "Bell et al., 2003"


@pytest.mark.parametrize(
    ("table", "message"),
    [
        (f"citing,text\na,{FIRST}\n", "bad.csv:2: more cells than columns"),
        ("who,what\na,b\n", "bad.csv: no column of citing sentences"),
        ("text\n", "bad.csv: no citing sentences"),
    ],
)
def test_a_bad_table_is_explained(cli, examples, tmp_path, table, message):
    (tmp_path / "bad.csv").write_text(table)
    result = cli(
        "cite", examples / "tidemark/paper.md", "--citances", tmp_path / "bad.csv", "-o", tmp_path / "o"
    )
    assert result.returncode == 1 and message in result.stderr


@pytest.mark.parametrize(
    ("entry", "ours", "others"),
    [
        (
            "Ann Bell and Jo van Dyk. 2003b. Counting chairs by their e-\ncho. In Proc. 1999.",
            [
                "Recently, Bell and van Dyk (2003b) tried",
                "(Bell & van Dyk, 2001, 2003b)",
                "Bell et al. 2003b",
            ],
            [
                "(Bell and van Dyk, 2003a)",
                "Bell (2003b)",
                "(Bell and Ng, 2003b)",
                "(van Dyk and Bell, 2003b)",
            ],
        ),
        (
            "[6] X. Yu. Tables. 2001. [7] A. Bell. Counting chairs by their echo. 2003.",
            ["see [7]", "[1, 5–9]", "Bell (2003)"],
            ["[6]", "[17]", "[6, 8]", "Bell et al. (2003)"],
        ),
        (
            "Xi Yu. 2001. Tables. In Proceedings.\nAnn Bell. 2003. Counting chairs by their echo.",
            ["(Bell, 2003)"],
            ["(Yu, 2001)"],
        ),
        *(
            (
                f"{authors} Counting chairs by their echo. Acoustics 5:1–9{year}",
                ["Bell, Ng, and Ödön (2003)", "(Bell et al. 2003, p. 4)", "Bell and colleagues (2003)"],
                ["Bell (2003)", "(Bell and Ng 2003)", "(Ng et al. 2003)"],
            )
            for authors, year in [
                ("Bell A, Ng RK, Ödön W (2003)", ""),
                ("Bell AB, Ng R, Odon W.", ". 2003"),
                ("Bell, A., Ng, R.-K., Ödön, W., 2003.", ""),
                ("Bell, A., Ng, R., Ödön, W.:", " (2003)"),
                ("Bell, A.; Ng, R.; Ödön, W.", ", 2003"),
                ("Bell, Ann, Ray Ng, and Wes Ödön. 2003.", ""),
                ("A. Bell, R. Ng, W. Ödön,", ", 2003"),
            ]
        ),
        (
            "Bell, Ann B. 2003b. Counting chairs by their echo.",
            ["Bell’s (2003a, b)"],
            ["Bell et al. (2003b)"],
        ),
        ("[Bel03] A. Bell. Counting chairs by their echo. 2003.", ["[Yu01, Bel03]"], ["[Bel04]"]),
    ],
)
def test_a_reference_s_markers(entry, ours, others):
    reference = Bibliography([entry]).find(TITLE)
    assert [text for text in ours + others if reference.markers(text)] == ours


def test_cited_as_finds_a_work_whose_title_differs():
    entries = ["1. Yu, X. (2003). Tables.", "2. Bell, A. (2003). A draft."]
    assert Bibliography(entries).find(TITLE) is None
    assert Bibliography(entries).find(TITLE, Work.parse("Bell 2003")).work.label == "2"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("We parse the data with the Bell parser (Bell, 2003).", True),
        ("Rooms were measured using Chairo (Bell, 2003).", True),
        ("We use Chairo (Bell, 2003), which clusters echoes by their delay.", False),
        ("We counted the chairs with Chairo [2].", True),
        ("Chairo v2.1 (Bell, 2003) was used to measure the rooms.", True),
        ("We used the Chairo system (Bell, 2003) in every room.", True),
        ("Chairo (Bell, 2003) finds nine chairs in ten.", False),
        ("Errors are common in the corpus (Bell, 2003).", False),
        ("Bell (2003) trains a parser on echoes.", False),
    ],
)
def test_naming_a_tool_cites_the_whole_work(text, expected):
    assert names_only(Citance("1", "", [Sentence(text)], "Bell, 2003")) == expected


def citances_in(tmp_path, body, suffix=".txt"):
    """Of the second of three references."""
    titles = ["Tables", TITLE, "Stools"]
    listed = "\n\n".join(
        f"{n}. Bell A, Ng R. {title}. Acoustics. 2003;5:1–9." for n, title in enumerate(titles, 1)
    )
    path = tmp_path / f"citing{suffix}"
    text = f"On Furniture\n\n{body}\n\nReferences\n\n{listed}\n"
    if suffix == ".html":
        text = "".join(f"<p>{paragraph}</p>" for paragraph in text.split("\n\n"))
    path.write_text(text, encoding="utf-8")
    return [citance.text for citance in read_citing_paper(path, TITLE, None)[1]]


@pytest.mark.parametrize(
    ("ours", "others"),
    [
        (
            ["Sonar counts chairs [1]–[3].", "It is fast [2, p. 4].", "It was tried at sea.[2]"],
            "Scores lie in the interval [1, 2]. Weights lie in [0, 2]. We then read x[2]. Eq. (2) holds.",
        ),
        (
            ["Sonar counts chairs (2).", "It is fast (1-3), and cheap (3)."],
            "We take Eq. (2) as given. We (1) ping and (2) listen. It was clear, with F(2,3) high.",
        ),
        (
            ["Sonar counts chairs.²", "It is fast¹⁻³ and cheap.", "It was tried at sea.¹˒²"],
            "The room has 40 m² of floor. We sent 10² pulses. The R² was high. It held ²H.",
        ),
    ],
)
def test_a_numbered_style_is_told_from_mathematics(tmp_path, ours, others):
    assert citances_in(tmp_path, " ".join([*ours, others])) == ours


@pytest.mark.parametrize(
    "mark", ["<sup>{}</sup>", '<sup><a href="#r">{}</a></sup>', '<a href="#r">[{}]</a>', "<sup>[{}]</sup>"]
)
def test_a_page_s_raised_or_linked_numbers_are_citations(tmp_path, mark):
    body = "Sonar counts chairs.{} It is fast{} and cheap. Stools fall.{} It was tried at sea.{}"
    found = citances_in(tmp_path, body.format(*map(mark.format, ["2", "1–3", "3", "1,2"])), ".html")
    assert [text[:10] for text in found] == ["Sonar coun", "It is fast", "It was tri"]


def test_springer_s_references_and_ieee_s_ranges(cite):
    paper, citing = PAPERS / "springer/beeline.md", PAPERS / "springer/citing"
    folder, spans = cite(paper, "--citing", citing)
    assert [span["citing"] for span in spans] == ["lee2022"] * 2 + ["novak"] * 4 + ["review"] * 3
    assert [span["text"] for span in spans if span["whole_work"]] == ["We counted bees with BeeLine [2]."]
    assert cite(paper, "--citing", citing, "--cited-as", "Müller et al., 2020", out="named")[1] == spans
    with (folder / "beeline.csv").open(encoding="utf-8") as table:
        assert "result_citation" in "".join(row["Discourse Facet"] for row in csv.DictReader(table))


def test_cited_as_counts_beside_what_the_list_of_references_says():
    entries = ["Bell A (2002) Counting chairs by their echo. Preprint"]
    assert Bibliography(entries).find(TITLE, Work.parse("Bell et al., 2003")).markers("(Bell et al. 2003)")


def test_a_work_listed_beside_a_namesake_or_a_longer_title():
    entries = [
        f"Bell A, Yu X, Li Q (2003) {TITLE} and more. Acoustics",
        f"Bell A, Ng R (2003) {TITLE}. Acoustics",
    ]
    reference = Bibliography(entries).find(TITLE)
    assert reference.markers("(Bell and Ng 2003)") and not reference.markers("(Bell et al. 2003)")


@pytest.mark.parametrize(
    "banner",
    [
        "Proceedings of the Ninth Orchard Meeting, pages 84-91, Norvik, June 2018.\n\n",
        "Proceedings of the Ninth Orchard Meeting, pages 84-91,\nNorvik, June 2018.\n\n",
        "Orchard Letters (2018) 12:84–91\nhttps://doi.org/10.1000/1\n\nRESEARCH ARTICLE\n\n",
        "arXiv:1806.00001v2 [cs.CV] 4 Jun 2018\n\n",
        "Published as a conference paper at ORCH 2018\n\n",
    ],
)
def test_a_banner_is_not_the_title(tmp_path, banner):
    (tmp_path / "paper.txt").write_text(
        banner + (PAPERS / "banner-paper.txt").read_text().split("\n\n", 1)[1]
    )
    title = read_cited_paper(tmp_path / "paper.txt").title
    assert title == "Counting Apples from the Air"
    assert len(read_citing_paper(PAPERS / "banner-citing/pears.txt", title, None)[1]) == 1


def test_vague_citances_never_raise_a_sentence(cite, tmp_path):
    vague = ["This has been studied before [2].", "Shadows are a known nuisance [2].", "Shadows abound [2]."]
    (tmp_path / "c.txt").write_text("\n".join([*vague, "A Kalman filter links detections into tracks [2]."]))
    folder, spans = cite(PAPERS / "springer/beeline.md", "--citances", tmp_path / "c.txt")
    assert [span["whole_work"] for span in spans] == [True, False, False, False]
    assert [span["weak"] for span in spans] == [False, True, True, False]
    ranked = (folder / "cited_for.txt").read_text().split("\n\n")[1:]
    assert "Kalman" in ranked[0] + ranked[1] and ranked[2].startswith("3. weak match")
