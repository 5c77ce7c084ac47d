"""The served pages, in a browser."""

import json
import re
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


def summarise(page, server, text):
    page.goto(server.address)
    page.get_by_role("textbox").fill(text)
    page.get_by_label("Pipeline").select_option("fast")
    page.get_by_role("button", name="Summarise").click()
    page.wait_for_selector("#summary .sentence")


def ask(page, question):
    page.fill("#query", question)
    page.keyboard.press("Enter")


def test_a_question_outlasts_a_failed_one_a_reload_and_the_server(page, server, tmp_path):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    summarise(page, server, TEXT)
    page.get_by_text("Ask a question").click()
    ask(page, "Where did the passengers wait?")
    expect(page.locator("#focus-name")).to_contain_text("passengers")
    expect(page.locator("#summary")).to_contain_text("in the hall")
    page.reload()
    answer = page.text_content("#summary")
    assert "in the hall" in answer

    page.route("**/*", lambda route: route.abort())
    page.get_by_text("Ask a question").click()
    ask(page, "Who runs the ferry?")
    expect(page.get_by_role("alert")).to_contain_text("still the earlier one")
    expect(page.locator("#focus-name")).to_contain_text("passengers")
    page.get_by_role("button", name="Copy").click()
    assert page.evaluate("navigator.clipboard.readText()") == answer
    with page.expect_download() as download:
        page.get_by_role("button", name="Save report").click()
    download.value.save_as(tmp_path / "saved.html")
    page.unroute("**/*")
    page.goto((tmp_path / "saved.html").as_uri())
    expect(page.locator("#summary")).to_have_text(answer)
    expect(page.locator("#focus-name")).to_contain_text("passengers")
    assert page.locator("nav, #custom").count() == 0


@pytest.mark.parametrize(
    "pasted",
    [f"<h1>The ferry</h1><p>{TEXT}</p>", f"# The ferry\n\n{TEXT.replace('port', '[**port**](map.html)')}"],
)
def test_pasted_markup_is_read_like_its_file(page, server, pasted):
    summarise(page, server, pasted)
    expect(page.locator("#source > *")).to_have_text(["The ferry", TEXT])
    expect(page.locator("#source h3")).to_have_text("The ferry")


def test_a_number_of_characters_is_filled(page, server, example):
    page.goto(server.address)
    page.set_input_files("[name=file]", example())
    page.select_option("#unit", "characters")
    page.fill("#amount", "1000")
    page.get_by_role("button", name="Summarise").click()
    expect(page.locator("#length-shown")).to_have_text("1,000 characters")
    assert 750 < len(page.text_content("#summary")) <= 1000


def test_reloading_keeps_the_form(page, server):
    page.goto(server.address)
    page.get_by_role("textbox").fill(TEXT)
    page.select_option("#unit", "words")
    page.set_input_files("[name=file]", {"name": "ferry.txt", "mimeType": "text/plain", "buffer": b"Ferry"})
    page.reload()
    expect(page.get_by_role("textbox")).to_have_value(TEXT)
    expect(page.locator("#amount")).to_have_value("100")
    assert page.evaluate("document.querySelector('[name=file]').files[0].text()") == "Ferry"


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
    expect(route.get_by_role("row", name="pipeline").first).to_contain_text('"short" or')
    route.get_by_role("button", name="Copy").click()
    *_, url, _, body = shlex.split(page.evaluate("navigator.clipboard.readText()"))
    assert server.client.post(url, content=body).json() == json.loads(route.locator(".answer").inner_text())
    for answer in page.locator(".answer").all():
        url, method, body = (answer.get_attribute(f"data-{name}") for name in ("url", "method", "body"))
        assert server.client.request(method, url, content=body).is_success or "communication" in url, url


def test_a_long_text_shows_its_stage_is_sent_once_and_can_be_cancelled(page, server):
    """Last, since cancelling stops the worker, whose successor must load the models again."""
    sent = []
    page.on("request", lambda request: request.method == "POST" and sent.append(request))
    page.goto(server.address)
    page.get_by_role("textbox").evaluate("(box, text) => box.value = text", f"{TEXT}\n\n" * 1500)
    page.get_by_role("textbox").press("Control+Enter")
    page.get_by_role("textbox").press("Control+Enter")
    expect(page.locator("#stage")).to_have_text(re.compile(r"Step \d of 8: \w+ing"))
    page.get_by_role("button", name="Cancel").click()
    expect(page.get_by_role("button", name="Summarise")).to_be_enabled()
    expect(page.get_by_role("alert")).to_be_hidden()
    assert len(sent) == 1 and page.get_by_role("textbox").input_value().startswith("Maria")


def test_another_length_or_question_needs_no_new_analysis(page, tallying_server, tmp_path):
    page.goto(tallying_server.address)
    page.get_by_role("textbox").fill(TEXT)
    page.get_by_role("button", name="Summarise").click()
    expect(page.locator("#summary")).not_to_be_empty()
    before = (tmp_path / "tally.txt").read_text()
    page.locator("#length").press("End")
    page.get_by_text("Ask a question").click()
    page.fill("#query", "hall")
    page.fill("#words", "7")
    page.keyboard.press("Enter")
    expect(page.locator("#summary")).to_have_text("The passengers waited in the hall.")
    assert (tmp_path / "tally.txt").read_text() == before != ""
