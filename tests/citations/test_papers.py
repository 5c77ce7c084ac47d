"""Ordinary papers, with their citances in a file or in the citing papers."""

import pytest

from veinsum.citations.finding.references import Reference, find_reference
from veinsum.citations.passages import names_only
from veinsum.core.topic import Citance, Sentence
from veinsum.formats.citances import Sources, read_citances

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
        ("[Bel03] A. Bell. Counting chairs by their echo. 2003.", ["[Yu01, Bel03]"], ["[Bel04]"]),
    ],
)
def test_a_reference_s_markers(entry, ours, others):
    reference = find_reference([entry], TITLE, None)
    assert [text for text in ours + others if reference.markers(text)] == ours


def test_cited_as_finds_a_work_whose_title_differs():
    entries = ["1. Yu, X. (2003). Tables.", "2. Bell, A. (2003). A draft."]
    assert find_reference(entries, TITLE, None) is None
    assert find_reference(entries, TITLE, Reference.parse("Bell 2003")).label == "2"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("We parse the data with the Bell parser (Bell, 2003).", True),
        ("Rooms were measured using Chairo (Bell, 2003).", True),
        ("We use Chairo (Bell, 2003), which clusters echoes by their delay.", False),
        ("Errors are common in the corpus (Bell, 2003).", False),
        ("Bell (2003) trains a parser on echoes.", False),
    ],
)
def test_naming_a_tool_cites_the_whole_work(text, expected):
    assert names_only(Citance("1", "", [Sentence(text)], "Bell, 2003")) == expected
