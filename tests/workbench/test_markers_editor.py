"""The Markers Editor, in a browser."""

import re
import shutil

import pytest

from veinsum.pipeline.markers import read_markers

expect = pytest.importorskip("playwright.sync_api").expect
expect.set_options(timeout=60_000)
pytestmark = pytest.mark.browser

MARKERS = b"""<MARKERS>
  <!-- mine -->
  <MARKER ID="M0" TYPE="int"><TEXT><W LEMMA="and"/></TEXT><T NUC="N_N" CASES="5"/></MARKER>
  <MARKER ID="M1" TYPE="int"><TEXT><W LEMMA="because"/></TEXT><T NUC="N_S" CASES="500"/></MARKER>
</MARKERS>"""


@pytest.fixture
def saved(server):
    path = server.resources / "en" / "markers_type.xml"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(MARKERS)
    yield path
    shutil.rmtree(path.parent)


@pytest.fixture
def editor(page, server, saved):
    page.goto(f"{server.address}/markers")
    expect(page.locator("#count")).to_have_text("2 markers")
    return page


def upload(page, data):
    page.set_input_files("#open", {"name": "mine.xml", "mimeType": "text/xml", "buffer": data})
    expect(page.locator("#status")).to_contain_text("Opened mine.xml")


def test_a_marker_edit_changes_the_parse_and_once_saved_the_servers(editor, server, saved):
    fork = editor.locator("#parse[aria-busy=false] .nuclearity")
    editor.fill("#search", "BEC")
    expect(editor.locator("#count")).to_have_text("1 of 2 markers")
    editor.get_by_role("cell", name="because").click()
    expect(fork).to_have_text("N_S")
    editor.get_by_label("Pattern", exact=True).fill("S_N")
    expect(fork).to_have_text("S_N")

    request = {"text": editor.input_value("#sample"), "language": "en", "pipeline": "atlas"}
    assert "ferry" in server.client.post("/v1/summarize", json=request).json()["text"]
    editor.get_by_role("button", name="Save").click()
    expect(editor.locator("#status")).to_contain_text("Saved to")
    assert saved.read_bytes() == MARKERS.replace(b"N_S", b"S_N")
    assert "wind" in server.client.post("/v1/summarize", json=request).json()["text"]


def test_adding_and_deleting_markers_with_the_three_errors(editor):
    for text, pattern, error in [
        ("", "N_S", "is empty"),
        ("so", "S_S", "bad pattern"),
        ("And", "N_S", "duplicate"),
    ]:
        editor.fill("#text", text)
        editor.get_by_label("Pattern", exact=True).fill(pattern)
        editor.keyboard.press("Enter")
        expect(editor.locator("#problem")).to_contain_text(error)
    editor.fill("#text", "<i>so that")
    editor.keyboard.press("Enter")
    expect(editor.get_by_role("cell", name="<i>so that")).to_be_visible()
    for name, button, count in [("and", "Delete", 2), ("because", "Delete", 1), ("so that", "Undo", 2)]:
        editor.get_by_role("cell", name=name).click()
        editor.get_by_role("button", name=button).click()
        expect(editor.locator("#markers tr")).to_have_count(count)
    with editor.expect_download() as download:
        editor.get_by_role("button", name="Download").click()
    markers = read_markers(download.value.path().read_bytes(), "download")
    assert [marker.text for marker in markers] == ["because", "<i>so that"]


def add(page, *texts):
    for text in texts:
        page.fill("#text", text)
        page.keyboard.press("Enter")


def save(page, choice=None):
    page.get_by_role("button", name="Save").click()
    if choice:
        page.get_by_role("dialog").get_by_role("button", name=choice).click()
    expect(page.locator("#status")).to_have_text(re.compile("^Saved to.*next text on$"))


def texts(path):
    return [marker.text for marker in read_markers(path.read_bytes(), "saved")]


def test_two_tabs_keep_each_other_s_markers_and_ask_about_the_same_one(editor, saved):
    other = editor.context.new_page()
    other.goto(editor.url)
    expect(other.locator("#count")).to_have_text("2 markers")
    for tab, text in [(editor, "albeit"), (other, "whereas")]:
        add(tab, text)
        save(tab)
    assert texts(saved) == ["and", "because", "albeit", "whereas"]
    assert b"<!-- mine -->" in saved.read_bytes()
    for tab, cases in [(editor, "7"), (other, "8")]:
        tab.get_by_role("cell", name="because").click()
        tab.get_by_label("Cases").fill(cases)
    save(editor)
    other.get_by_role("button", name="Save").click()
    expect(other.get_by_role("dialog")).to_contain_text("changes 1 marker: because")


def test_a_file_says_what_it_replaces_and_the_earlier_version_comes_back(editor, saved):
    upload(editor, MARKERS.replace(b"because", b"weil"))
    editor.get_by_role("button", name="Save").click()
    expect(editor.get_by_role("dialog")).to_contain_text("Replace the English markers?")
    expect(editor.get_by_role("dialog")).to_contain_text("removes 1 marker: because")
    editor.get_by_role("button", name="Cancel").click()
    assert saved.read_bytes() == MARKERS
    save(editor, "Keep both")
    assert texts(saved) == ["and", "because", "weil"]
    editor.get_by_label("Earlier versions").select_option(index=1)
    expect(editor.locator("#count")).to_have_text("2 markers")
    save(editor, "Replace")
    assert saved.read_bytes() == MARKERS


def test_reloading_keeps_the_language(editor):
    editor.get_by_label("Language").select_option("German")
    expect(editor.get_by_role("cell", name="weil", exact=True).first).to_be_visible()
    editor.reload()
    expect(editor.get_by_role("cell", name="weil", exact=True).first).to_be_visible()
    expect(editor.get_by_label("Language")).to_have_value("de")


def test_quick_edits_and_a_double_click_on_save_lose_nothing(editor, saved):
    held = []
    editor.route("**/v1/markers/edit", lambda route: held.append(route))
    editor.focus("#text")
    editor.keyboard.type("albeit\nwhereas\nlest\n")
    editor.get_by_role("cell", name="and").click()
    editor.get_by_role("button", name="Delete").click()
    editor.get_by_role("button", name="Save").dblclick()
    assert held
    editor.unroute("**/v1/markers/edit")
    expect(editor.locator("#status")).to_have_text(re.compile("^Saved to.*next text on$"))
    expect(editor.locator("#file-problem")).to_be_empty()
    assert texts(saved) == ["because", "albeit", "whereas", "lest"]


def test_a_malformed_saved_file_can_be_replaced(editor, saved):
    saved.write_bytes(b"<MARKERS><MARKER>")
    editor.reload()
    expect(editor.locator("#warnings")).to_contain_text("The saved file cannot be read")
    save(editor, "Replace")
    assert "because" in texts(saved)
    assert [path.read_bytes() for path in saved.parent.glob("*/*.xml")] == [b"<MARKERS><MARKER>"]


def test_entries_that_would_never_work_are_flagged(editor):
    faulty = MARKERS.replace(b'"because"', b'"even though"').replace(b'"M0"', b'"M0" CONNECT="both"')
    upload(editor, faulty.replace(b"<!-- mine -->", b"<MAKRER/>").replace(b'CASES="5"', b'CASE="5"'))
    expect(editor.locator("#warnings")).to_contain_text("<MAKRER> is ignored; did you mean <MARKER>?")
    expect(editor.locator("#warnings")).to_contain_text("did you mean CASES?")
    expect(editor.locator("#markers .problem")).to_contain_text(["'both', which is not in", "words in one W"])
    editor.get_by_role("cell", name="even though").click()
    editor.get_by_role("button", name="Apply").click()
    expect(editor.locator("#count")).to_have_text("2 markers, 1 to correct")
    expect(editor.locator("#effect")).to_contain_text("atlas")
