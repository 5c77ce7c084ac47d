"""HTML and Markdown: the text means what a browser shows, with its structure."""

import pytest

FILLER = (
    "<p>Maria Holt has run the ferry for thirty years, and she has never missed a crossing in winter.</p>"
)


def page(body):
    return (
        f"<html><body><nav><a href='/'>Home</a></nav><main><h1>Ferry</h1>{FILLER}{body}</main></body></html>"
    )


@pytest.mark.parametrize(
    ("markup", "text"),
    [
        ("It costs <s>900</s>750 euros.", "It costs 750 euros."),
        ("It is <del>not</del> safe.", "It is safe."),
        ("It is <span style='text-decoration: line-through'>not</span> safe.", "It is safe."),
        ("It is <span hidden>not</span> safe.", "It is safe."),
        ("It is <b style='display:none'>not</b> safe.", "It is safe."),
        ("It costs $450<sup>1</sup> a year.", "It costs $450 a year."),
        ("It costs 450<sup><a href='#n'>1</a></sup> euros.", "It costs 450 euros."),
        ("It costs $10<sup>6</sup> a year.", "It costs $10⁶ a year."),
        ("It holds 10<sup>6</sup> m<sup>3</sup> of CO<sub>2</sub>.", "It holds 10⁶ m³ of CO2."),
        ("Take 5 <font face=Symbol>m</font>g a day.", "Take 5 µg a day."),
        ("Take 5 <span style='font-family: Symbol'>m</span>g a day.", "Take 5 µg a day."),
        ("It left on <time>3 May</time>, at <label>noon</label>.", "It left on 3 May, at noon."),
        ("So <span class='author'>Ида Кор</span> wrote.", "So Ида Кор wrote."),
        ("It is <math><msup><mi>x</mi><mn>2</mn></msup></math> wide.", "It is x² wide."),
    ],
)
@pytest.mark.parametrize("name", ["a.html", "a.md"])
def test_the_text_means_what_it_shows(outline, name, markup, text):
    assert outline(page(f"<p>{markup}</p>") if name == "a.html" else markup, name)[-1] == (text,)


@pytest.mark.parametrize("tag", ["section", "article", "div"])
def test_no_section_is_lost_for_its_name(opened, tag):
    names = ["introduction", "related-work", "social-impact", "share-price", "comments-on-the-plan"]
    sentence = "The part on {} says what the council found, and why it matters to the island."
    body = "".join(
        f"<{tag} id='{each}'><h2>{each}</h2><p>{sentence.format(each)}</p></{tag}>" for each in names
    )
    text = opened(page(body), "a.html").text
    assert [each for each in names if sentence.format(each) in text] == names


@pytest.mark.parametrize(
    "markup",
    [
        "<section class='related-work'><h2>Others</h2><p>{}</p></section>",
        "<section id='social'><h2>Effects</h2><ul><li>School<li>{}</ul></section>",
        "<div id='social-impact'><p>{}</p></div><p>It ends in May.</p>",
        "<p class='share'>{}</p><p>It ends in May.</p>",
    ],
)
def test_no_part_of_an_article_is_lost_for_its_name(opened, markup):
    sentence = "Szkoła na wyspie została prawie zamknięta zimą."
    promotion = "<div class='newsletter'><h2>News</h2><p>Sign up, and we will write to you daily.</p></div>"
    text = opened(page(FILLER * 3 + markup.format(sentence) + promotion), "a.html").text
    assert sentence in text and "Sign up" not in text


@pytest.mark.parametrize(
    "markup",
    [
        "<div class='box{0}'><article class='post{0}'><h2>Entry</h2>{1}</article></div>",
        "<article><h2><a href='/{0}'>Entry</a></h2>{1}</article>",
    ],
)
def test_every_article_is_read(opened, markup):
    sentences = [
        f"<p>On day {day} the council spoke about the ferry and its engines.</p>" for day in range(3)
    ]
    text = opened("".join(markup.format(*each) for each in enumerate(sentences)), "a.html").text
    assert all(each[3:-4] in text for each in sentences)


def test_an_article_goes_on_after_an_advertisement(opened):
    chunk = "<div class='grid'><div class='article__body'>{}</div><div class='ad'>Buy boats</div></div>"
    ending = "The bridge will open in October, but she will keep sailing."
    chunks = chunk.format(FILLER * 4) + chunk.format(f"<p>{ending}</p>")
    assert opened(f"<html><body><h1>Ferry</h1>{chunks}</body></html>", "a.html").text.endswith(ending)


def test_unclosed_tags_lose_nothing(outline):
    sentences = [f"Crossing {number} was calm, and the ferry came in on time." for number in range(1000)]
    found = outline(page("".join(f"<font><p>{each}" for each in sentences)), "a.html")
    assert [text for (text,) in found[2:]] == sentences


@pytest.mark.parametrize(
    ("name", "text"),
    [
        (
            "a.html",
            page(
                "<h2>Rules</h2><p>Members must not:</p><ol start=3><li>fish;<li>moor:<ul><li>at night.</ol>"
            ),
        ),
        (
            "a.md",
            f"# Ferry\n\n{FILLER}\n\n## Rules\n\nMembers must not:\n\n3. fish;\n3. moor:\n   - at night.\n",
        ),
    ],
    ids=["html", "markdown"],
)
def test_structure(outline, name, text):
    assert outline(text, name, "level", "number", "parent")[2:] == [
        ("Rules", 2, "", 0),
        ("Members must not:", 0, "", 2),
        ("3. fish;", 1, "3.", 3),
        ("4. moor:", 1, "4.", 3),
        ("at night.", 2, "", 5),
    ]


def test_a_stale_label_yields_to_utf8(opened):
    text = '<meta charset="iso-8859-2">' + page("<p>Mieszkańcy twierdzą, że prom jest bezpieczny.</p>")
    assert opened(text, "a.html").text.endswith("Mieszkańcy twierdzą, że prom jest bezpieczny.")


@pytest.mark.parametrize(
    ("markup", "text"),
    [
        ("It is ~~not~~ safe.", "It is safe."),
        ("It costs $450[^a] or less^[Says Ida.].\n\n[^a]: In May.", "It costs $450 or less."),
        ("<div>\nThe caf&eacute; &amp; the pier.\n</div>", "The café & the pier."),
        ("It takes a List<String> too.", "It takes a List<String> too."),
    ],
)
def test_markdown_means_what_it_shows(outline, markup, text):
    assert outline(markup, "a.md")[0] == (text,)


def test_a_deep_markdown_list_loses_nothing(outline):
    text = "".join(f"{'  ' * depth}- Level {depth}.\n" for depth in range(30)) + "\nThe end."
    assert outline(text, "a.md", "level") == [*((f"Level {n}.", n + 1) for n in range(30)), ("The end.", 0)]
