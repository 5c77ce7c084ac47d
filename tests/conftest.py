import os
import subprocess
import sys
from pathlib import Path

import pytest

from veinsum.cli.main import main
from veinsum.core.document import Clause, Document, Paragraph, Span, Token


@pytest.fixture
def cli(capsys):
    """Run a command in this process, and get its exit status, standard output and error messages."""

    def run(*arguments):
        with pytest.raises(SystemExit) as stop:
            main([str(argument) for argument in arguments])
        out, err = capsys.readouterr()
        code = stop.value.code
        if isinstance(code, str):
            code, err = 1, f"{err}{code}\n"
        return subprocess.CompletedProcess(arguments, code or 0, out, err)

    return run


@pytest.fixture
def process():
    """Run a command as a process of its own, with text for its standard input and extra environment."""

    def run(*arguments, stdin="", **environment):
        command = [sys.executable, "-m", "veinsum", *map(str, arguments)]
        environment = os.environ | environment
        return subprocess.run(command, input=stdin, capture_output=True, encoding="utf-8", env=environment)

    return run


@pytest.fixture
def parsed():
    """Build a Document from sentences of `form/UPOS/head/relation[/lemma[/features]]` words.

    Heads count from 1 within the sentence, with 0 for the root. A lone `|` begins a new clause.
    """

    def build(*sentences, language="en"):
        document = Document("", language)
        for sentence in sentences:
            start = len(document.tokens)
            starts = [start]
            for word in sentence.split():
                if word == "|":
                    starts.append(len(document.tokens))
                    continue
                form, pos, head, relation, lemma, morph = (*word.split("/"), "", "")[:6]
                if document.text and form not in {".", ",", "?", "!", ":", ";", ")", "'s", "n't"}:
                    document.text += "" if document.text.endswith("(") else " "
                begin, document.text = len(document.text), document.text + form
                governor = start + int(head) - 1 if int(head) else -1
                lemma = lemma or form.lower()
                document.tokens.append(
                    Token(begin, len(document.text), form, pos, "", lemma, morph, governor, relation)
                )
            stop = len(document.tokens)
            document.sentences.append(Span(start, stop))
            if any("|" in each.split() for each in sentences):
                document.clauses += [Clause(*span) for span in zip(starts, [*starts[1:], stop], strict=True)]
        document.paragraphs = [Paragraph(0, len(document.text))]
        return document

    return build


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """In CI, where everything is installed, a skipped test is a failure."""
    report = yield
    if report.skipped and os.environ.get("VEINSUM_NO_SKIPS"):
        report.outcome = "failed"
    return report


@pytest.fixture(scope="session")
def example():
    """The path of the bundled example in a language."""
    folder = Path(__file__).parents[1] / "examples"
    return lambda language="en": folder / ("ferry.txt" if language == "en" else f"ferry-{language}.txt")


@pytest.fixture(scope="session")
def ferry(example):
    return example().read_text(encoding="utf-8")
