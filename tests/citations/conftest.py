import json
from pathlib import Path

import pytest

PAPER = """<PAPER>
<S sid="0">Counting Café Chairs by Their Echo</S>
<ABSTRACT>
<S sid="">An unnumbered sentence says that sonar pulses count stacked chairs.</S>
<S sid ="1" ssid = "1">We present a method that counts the chairs of a room by ear.</S>
</ABSTRACT>
<SECTION title="Method. " number = "1">
<S sid ="2" ssid = "1">We emit sonar pulses and cluster their echoes by delay &amp;amp; pitch.</S>
<S sid ="3" ssid = "2">A decision tree separates stacked chairs from tables when n < 3.
<S sid ="4" ssid = "3">Our goal is to spare waiters the nightly inventory of furniture.</S>
</SECTION>
<SECTION title="Results. " number = "2">
<S sid ="5" ssid = "1">The counter achieves an accuracy of 93.5% in twelve restaurants.</S>
</PAPER>"""

CITING = """<PAPER><SECTION title="Related Work">
<S sid="6" ssid="1">Furniture is hard to count.</S>
<S sid="7" ssid="2">Bell (2003) clusters the echoes of sonar pulses by delay.</S></ABSTRACT>"""

ANNOTATION = """\
Citance Number: 1 | Reference Article:  X03-1001.xml | Citing Article:  Y04-2002.txt | \
Citation Marker Offset:  ['7'] | Citation Marker:  2003.0 | Citation Offset:  ['7'] | \
Citation Text:  <S sid ="7" ssid = "2">Bell (2003) clusters the echoes of sonar pulses by delay.</S> | \
Reference Offset:  ['2' 3'] | Reference Text: <S sid="2">x</S> | Discourse Facet:  Method citation | \
Annotator: A |


Citation Number:1 | Reference Article:X03-1001 | Citing Article:missing | \
Citation Marker Offset:2186-2198 | \
Citation Marker:Bell, 2003 | Citation Offset:'15','16' | \
Citation Text:<S sid="15">The counterâ€™s \
accuracy P(a|b) is 93.5% in restaurants (Bell, 2003).</S><S sid="16">That is high.</S> | \
Reference Offset:['5'] | Reference Text:<S sid="5">x</S> | \
Discourse Facet:['Results_Citation', 'Aim_citation'] |
"""


@pytest.fixture
def topic(tmp_path):
    """A CL-SciSumm topic with the corpus's irregularities."""
    folder = tmp_path / "topics" / "X03-1001_TRAIN"
    files = {
        "Reference_XML/X03-1001.xml": PAPER.replace("\n", "\r\n").encode("cp1252"),
        "Citance_XML/Y04-2002.xml": CITING.encode(),
        "Citance_XML/empty.xml": b"<PAPER></PAPER>",
        "annotation/X03-1001.annv3.txt": ANNOTATION.encode(),
        "summary/X30_1001.human": b"They present a method that counts chairs with sonar pulses.",
        "summary/X03-1001.summary.xml": b'<S sid="2">One.</S>\n<S sid="5">Two.</S>',
    }
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
    return folder


@pytest.fixture
def examples():
    return Path(__file__).parents[2] / "examples" / "citations"


@pytest.fixture
def cite(cli, tmp_path):
    """Run `veinsum cite` on one topic, and get its folder and the lines of its spans.jsonl."""

    def run(*arguments, out="out"):
        result = cli("cite", *arguments, "-o", tmp_path / out)
        assert result.returncode == 0, result.stderr
        (spans,) = (tmp_path / out).glob("*/spans.jsonl")
        return spans.parent, [json.loads(line) for line in spans.read_text().splitlines()]

    return run
