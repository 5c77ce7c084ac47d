import shutil
from pathlib import Path

import pytest

EXAMPLE = Path(__file__).parents[2] / "examples" / "citations" / "tidemark"
MARKUP = 'We mask ships </script><img src=x alt="y"> too (Marrow and Okafor, 2019).'

pytestmark = pytest.mark.browser


@pytest.fixture
def browser(cli, page, tmp_path):
    other = tmp_path / "other"
    (other / "summary").mkdir(parents=True)
    shutil.copy(EXAMPLE / "paper.md", other)
    (other / "citances.txt").write_text(MARKUP)
    (other / "summary" / "other.human.txt").write_text("Logbooks are dated by spelling.")
    for topic in (EXAMPLE, other):
        assert cli("cite", topic, "-o", tmp_path / "out").returncode == 0
    page.goto((tmp_path / "out" / "index.html").as_uri())
    return page


def test_a_citance_leads_to_the_span_that_it_cites(browser):
    browser.select_option("#paper", label="weather (2 citances)")
    assert browser.get_attribute("#link", "href").endswith("/citing/weather.txt")
    assert browser.locator("#text .citance mark").all_inner_texts() == ["[2]", "[2-3]"]
    browser.locator("#text .citance").first.press("Enter")
    browser.locator("#span").get_by_text("Tidemark reaches a mean error").click()
    assert browser.inner_text("#text .chosen").startswith("Tidemark reaches a mean error of 6.2 years")


def test_another_topic_has_its_own_summaries_and_its_text_stays_text(browser):
    browser.select_option("#topic", index=1)
    assert browser.inner_text("#side .citance") == MARKUP
    browser.get_by_role("button", name="Summaries").click()
    assert "Logbooks are dated by spelling." in browser.inner_text("#side")
    usual = browser.locator("#side .quoted").all_inner_texts()
    browser.get_by_role("button", name="λ 0.1").click()
    assert browser.get_attribute("button:has-text('λ 0.1')", "aria-pressed") == "true"
    browser.get_by_role("button", name="λ 0.9").click()
    browser.get_by_role("button", name="By facet").click()
    assert "METHOD" in browser.locator("#side h3").all_inner_texts()
    assert sorted(browser.locator("#side .quoted").all_inner_texts()) == sorted(usual)


def test_a_citance_leads_to_its_card_s_sentence(browser):
    for card in browser.locator(".passage:has(.quoted)").all():
        for more in card.locator("summary").all():
            more.click()
        for citance in card.locator(".citance").all():
            citance.click()
            chosen = browser.locator("#text .chosen").all_text_contents()
            assert [text.rstrip("0123456789") for text in chosen] == card.locator(".quoted").all_inner_texts()


def test_a_facet_filters_the_passages_and_back_undoes_each_choice(browser):
    everything = browser.locator("#side .citance").count()
    browser.select_option("#facet", "result")
    assert 0 < browser.locator("#side .citance").count() < everything
    assert set(browser.locator("#side .row .facet").all_inner_texts()) == {"result"}
    browser.select_option("#topic", index=1)
    browser.goto("about:blank")
    browser.go_back()
    assert browser.inner_text("#topic :checked").startswith("other")
    assert browser.locator("#paper option").count() == 2
    browser.go_back()
    browser.go_back()
    assert browser.inner_text("#topic :checked").startswith("tidemark")
    assert browser.locator("#side .citance").count() == everything


def test_a_weak_match_is_shown_as_one(cli, page, tmp_path):
    (tmp_path / "c.txt").write_text("Much has been written on such errors (Marrow and Okafor, 2019).")
    cli("cite", EXAMPLE / "paper.md", "--citances", tmp_path / "c.txt", "-o", tmp_path / "out")
    page.goto((tmp_path / "out" / "index.html").as_uri())
    assert page.inner_text(".passage strong") == "Weak match"
