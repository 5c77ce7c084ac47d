"""The served pages, in a browser."""

import pytest

import veinsum
from veinsum.pipeline.markers import read_markers

expect = pytest.importorskip("playwright.sync_api").expect
expect.set_options(timeout=60_000)
pytestmark = pytest.mark.browser

TEXT = (
    "Maria Kowalska runs the ferry on the river. She stayed in port because the wind had risen. "
    "The passengers waited in the hall. They cheered when Kowalska sailed at noon."
)
MARKERS = b"""<MARKERS>
  <!-- mine -->
  <MARKER ID="M0" TYPE="int"><TEXT><W LEMMA="and"/></TEXT><T NUC="N_N" CASES="5"/></MARKER>
  <MARKER ID="M1" TYPE="int"><TEXT><W LEMMA="because"/></TEXT><T NUC="N_S" CASES="500"/></MARKER>
</MARKERS>"""


def test_a_pasted_text_gets_a_report_that_the_server_completes(page, server):
    analysis = veinsum.analyze(TEXT, "en", "atlas")
    page.goto(server.address)
    page.get_by_role("button", name="Summarise").click()
    expect(page.get_by_role("alert")).to_contain_text("there is no text")
    page.get_by_role("textbox").fill(TEXT)
    page.get_by_label("Language").select_option("English")
    page.get_by_label("Pipeline").select_option("atlas")
    page.fill("#amount", "50")
    page.get_by_role("button", name="Summarise").click()
    summary = page.locator("#summary")
    expect(summary).to_have_text(analysis.summarize(rate=0.5).text)

    page.locator("#entities .chip").first.click()
    page.locator("#length").press("End")
    expect(summary).to_have_text(analysis.summarize(rate=0.8, chain=analysis.entities()[0]).text)
    page.locator(".clause").last.press("Enter")
    page.get_by_role("button", name="Summarise around it").click()
    last = len(analysis.document.clauses)
    expect(page.locator("#focus-name")).to_have_text(f"clause {last}")
    expect(summary).to_have_text(analysis.summarize(rate=0.8, clause=last).text)
    page.get_by_text("Ask a question").click()
    page.fill("#query", "passengers")
    page.fill("#words", "6")
    page.keyboard.press("Enter")
    expect(summary).to_have_text(analysis.summarize(words=6, query="passengers").text)


def test_an_uploaded_file_gets_a_report(page, server):
    page.goto(server.address)
    upload = {"name": "<b>.txt", "mimeType": "text/plain", "buffer": TEXT.encode("utf-16")}
    page.set_input_files("[name=file]", upload)
    expect(page.locator("#chosen")).to_have_text("<b>.txt")
    page.get_by_role("button", name="Summarise").click()
    expect(page.locator("#source")).to_have_text(TEXT)


@pytest.fixture
def editor(page, server):
    page.goto(f"{server.address}/markers")
    expect(page.locator("#count")).to_contain_text("markers")
    page.set_input_files("#open", {"name": "mine.xml", "mimeType": "text/xml", "buffer": MARKERS})
    expect(page.locator("#count")).to_have_text("2 markers")
    return page


def test_a_marker_edit_changes_the_parse_and_once_saved_the_servers(editor, server):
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
    saved = server.resources / "en" / "markers_type.xml"
    try:
        assert saved.read_bytes() == MARKERS.replace(b"N_S", b"S_N")
        assert "wind" in server.client.post("/v1/summarize", json=request).json()["text"]
    finally:
        saved.unlink()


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
