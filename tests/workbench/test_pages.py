"""The served pages, in a browser."""

import json
import shlex

import pytest

import veinsum

expect = pytest.importorskip("playwright.sync_api").expect
expect.set_options(timeout=60_000)
pytestmark = pytest.mark.browser

TEXT = (
    "Maria Kowalska runs the ferry on the river. She stayed in port because the wind had risen. "
    "The passengers waited in the hall. They cheered when Kowalska sailed at noon."
)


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


def test_the_api_page_has_a_request_its_answer_and_the_fields_values(page, server):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.goto(f"{server.address}/docs")
    route = page.locator(".route").first
    expect(route.locator(".answer")).to_contain_text('"spans"')
    expect(route.get_by_role("row", name="rate number").first).to_contain_text("> 0")
    expect(route).to_contain_text('"clause" or "sentence"')
    route.get_by_role("button", name="Copy").click()
    *_, url, _, body = shlex.split(page.evaluate("navigator.clipboard.readText()"))
    assert server.client.post(url, content=body).json() == json.loads(route.locator(".answer").inner_text())
    for answer in page.locator(".answer").all():
        url, method, body = (answer.get_attribute(f"data-{name}") for name in ("url", "method", "body"))
        assert server.client.request(method, url, content=body).is_success or "communication" in url, url
