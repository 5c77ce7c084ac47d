"""EML and mbox: a thread with its senders, and quoted text once."""

from email.message import EmailMessage

import pytest

from veinsum.core.errors import VeinsumError

QUESTION = "Shall we rent the site on Mill Lane, or wait for the one by the harbour?"
ANSWER = "Please rent the site on Mill Lane, since the café has agreed to share its yard."


def mail(body, sender="Ida Korr", subject="Re: Which site?", hour=11, **options):
    message = EmailMessage()
    message["From"], message["Subject"] = f"{sender} <{hour}@example.org>", subject
    message["Date"] = f"Fri, 3 May 2024 {hour}:00:00 +0000"
    message.set_content(body, **options)
    return message


def mailbox(*messages):
    return b"".join(b"From - Fri May  3 10:00:00 2024\n" + bytes(each) + b"\n" for each in messages)


@pytest.mark.parametrize("transfer", ["base64", "quoted-printable", "8bit"])
@pytest.mark.parametrize(
    ("charset", "sender", "text"),
    [
        ("utf-8", "Ida Korr", ANSWER),
        ("iso-8859-1", "Jörg Weiß", "Die Fähre fährt wieder."),
        ("iso-8859-2", "Łucja Żak", "Prom już pływa."),
        ("windows-1250", "Ioana Bălan", "Bacul circulă iar."),
        ("iso-8859-7", "Άννα Ζήση", "Το πλοίο φεύγει ξανά."),
        ("windows-1251", "Ива Колева", "Фериботът плава отново."),
    ],
)
def test_a_message_in_any_encoding(outline, charset, sender, text, transfer):
    data = bytes(mail(text, sender, f"Re: {text}", charset=charset, cte=transfer))
    assert outline(data, "a.eml", "kind", "speaker") == [
        (text, "heading", ""),
        (f"{sender}, 2024-05-03 11:00", "heading", sender),
        (text, "text", sender),
    ]


@pytest.mark.parametrize("name", ["a.mbox", "Inbox"])
def test_a_mailbox_is_in_order_of_time_with_quoted_text_once(outline, name):
    quoted = QUESTION.replace("Lane, ", "Lane,\n> ")
    reply = mail(f"On 3 May 2024 at 10:00, Piet Aal wrote:\n> {quoted}\n\n{ANSWER}")
    data = mailbox(
        reply, mail(QUESTION, "Piet Aal", "Which site?", 10), mail("Lunch is at one.", subject="Lunch")
    )
    assert outline(data.replace(b"\n", b"\r\n"), name, "level") == [
        ("Which site?", 1),
        ("Piet Aal, 2024-05-03 10:00", 2),
        (QUESTION, 0),
        ("Ida Korr, 2024-05-03 11:00", 2),
        (ANSWER, 0),
        ("Lunch", 1),
        ("Ida Korr, 2024-05-03 11:00", 2),
        ("Lunch is at one.", 0),
    ]


@pytest.mark.parametrize(
    "announcement",
    [
        "On Fri, May 3, 2024 at 10:00 AM Piet Aal <\npiet@example.org> wrote:\n\n> ",
        "Am 03.05.2024 um 10:00 schrieb Piet Aal:\n> ",
        "pt., 3 maj 2024 o 10:00 Piet Aal <piet@example.org> napisał(a):\n> ",
        "În vin., 3 mai 2024 la 10:00, Piet Aal <piet@example.org> a scris:\n> ",
        "Στις Παρ 3 Μαΐ 2024 στις 10:00 π.μ., ο/η Piet Aal <piet@example.org> έγραψε:\n> ",
        "На пт, 3.05.2024 г. в 10:00 ч. Piet Aal <piet@example.org> написа:\n> ",
        "Le ven. 3 mai 2024 à 10:00, Piet Aal <piet@example.org> a écrit :\n> ",
        "-----Original Message-----\nFrom: Piet Aal [mailto:piet@example.org]\nCc:\nSubject: Site\n\n",
        "__________\nVon: Piet Aal\nGesendet: Freitag, 3. Mai 2024 10:00\nAn: Ida Korr\nBetreff: Site\n\n",
        "Θέμα: Site\nΑπό: Piet Aal <piet@example.org>\nΠρος: Ida;\n Jan\nΗμερομηνία: 3/5/2024\n\n",
    ],
)
def test_the_message_below_a_reply_comes_before_it(outline, announcement):
    assert outline(bytes(mail(f"{ANSWER}\n\n{announcement}{QUESTION}")), "a.eml", "kind", "speaker")[1:] == [
        ("Piet Aal", "heading", "Piet Aal"),
        (QUESTION, "text", "Piet Aal"),
        ("Ida Korr, 2024-05-03 11:00", "heading", "Ida Korr"),
        (ANSWER, "text", "Ida Korr"),
    ]


def test_what_is_answered_in_between_is_a_quote(outline):
    data = bytes(mail(f"Piet Aal wrote:\n> {QUESTION}\n\n{ANSWER}"))
    assert outline(data, "a.eml", "kind", "speaker")[2:] == [
        (QUESTION, "quote", "Piet Aal"),
        (ANSWER, "text", "Ida Korr"),
    ]


@pytest.mark.parametrize(
    "text",
    [
        "From: Berlin\nTo: Wien",
        "The auditor wrote at 10:00:\n\nAll is well.",
        "Ships of\n>500 tons pay more.",
    ],
)
def test_what_only_looks_quoted_is_the_senders(opened, text):
    document = opened(bytes(mail(f"{text}\n\n{ANSWER}")), "a.eml")
    assert document.text.split()[6:] == f"{text} {ANSWER}".split()
    assert {each.speaker for each in document.paragraphs[1:]} == {"Ida Korr"}


@pytest.mark.parametrize(
    ("greeting", "closing"),
    [
        ("Hi Piet,", "Kind regards,"),
        ("Sehr geehrter Herr Aal,", "Mit freundlichen Grüßen"),
        ("Dzień dobry,", "Pozdrawiam"),
        ("Bună ziua,", "Cu stimă,"),
        ("Καλημέρα Piet,", "Με εκτίμηση,"),
        ("Здравейте,", "Поздрави,"),
    ],
)
def test_courtesies_are_no_body_text(outline, greeting, closing):
    footer = "This message is confidential and meant for you alone."
    body = f"{greeting}\n\n{ANSWER}\n\n{closing}\nIda\n\nP.S. Bring keys."
    body += f"\n\n{footer}\n\n-- \nKorr Ltd builds boats."
    found = outline(bytes(mail(body)), "a.eml", "kind")[2:]
    assert [text for text, kind in found if kind != "caption"] == [ANSWER, "P.S. Bring keys."]
    assert " ".join(text for text, _ in found).split() == body.replace("-- ", "").split()


def test_html_is_read_where_the_plain_version_hides_a_correction(opened):
    message = mail("The rent is 900750 euros.")
    message.add_alternative("<p>The rent is <s>900</s>750 euros.</p>", subtype="html")
    assert opened(bytes(message), "a.eml").text.endswith("The rent is 750 euros.")


def test_a_reply_in_html(outline):
    body = f"<div>{ANSWER}</div><div>On 3 May, Piet Aal wrote:</div><blockquote>{QUESTION}</blockquote>"
    found = outline(bytes(mail(body, subtype="html")), "a.eml", "speaker")
    assert found[2::2] == [(QUESTION, "Piet Aal"), (ANSWER, "Ida Korr")]


def test_flowed_lines_and_links(opened):
    message = mail("See the \nplan<https://example.org/plan>.[cid:1@a]", params={"format": "flowed"})
    assert opened(bytes(message), "a.eml").text.endswith("See the plan.")


def test_an_attachment_is_named_in_a_warning(opened, caplog):
    message = mail(ANSWER)
    message.add_attachment(b"%PDF-", maintype="application", subtype="pdf", filename="umowa żeglugi.pdf")
    assert opened(bytes(message), "a.eml").warnings == caplog.messages
    assert caplog.messages == ["attachments are not read: umowa żeglugi.pdf"]


@pytest.mark.parametrize(("lines", "cause"), [(0, "the mail has no text"), (500_001, "over the limit")])
def test_a_mail_without_text_or_end_is_refused(opened, lines, cause):
    with pytest.raises(VeinsumError, match=rf"a\.eml: {cause}"):
        opened(bytes(mail("")) + b"\n" * lines, "a.eml")


def test_a_paper_that_opens_with_its_dates_is_no_mail(outline):
    data = f"Received: 12 March 2020\n\n{ANSWER}".encode()
    assert [text for text, _ in outline(data, "paper.txt", "kind")] == ["Received: 12 March 2020", ANSWER]
