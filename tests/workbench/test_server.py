import json
import re
import socket
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from cassis import TypeSystem, load_cas_from_xmi, load_typesystem
from fastapi import HTTPException

import veinsum
from veinsum.core import cas as uima
from veinsum.core.errors import VeinsumError
from veinsum.core.resources import data_folder, resource
from veinsum.workbench.marker_store import refuse_installed
from veinsum.workbench.routes.reports import MAX_REPORTS, Shelf, StoredReport

TEXT = (
    "Maria Kowalska 🙂 runs the ferry on the river. She stayed in port because the wind had risen. "
    "The passengers waited in the hall, which had no heating. Kowalska sailed at noon, and they cheered."
)
DKPRO = "de.tudarmstadt.ukp.dkpro.core.api.segmentation.type."


def foreign_cas(text=TEXT):
    typesystem = TypeSystem()
    note = typesystem.create_type("org.example.Note")
    for name, range_ in [
        ("label", "String"),
        ("label_score_explanation", "String"),
        ("inception_internal_predicted", "Boolean"),
    ]:
        typesystem.create_feature(note, name, f"uima.cas.{range_}")
    cas = uima.new_cas(text, "en", typesystem)
    uima.add(cas, note.name, 0, 5, label="mine")
    return cas


def loaded(server, xmi, cas):
    """An answer as a client reads it: with its own types and the server's."""
    typesystem = load_typesystem(server.client.get("/v1/typesystem").content.decode("ascii"))
    uima.add_types(typesystem, cas.typesystem)
    return load_cas_from_xmi(xmi, typesystem)


@pytest.mark.parametrize(
    "options", [{}, {"words": 9, "language": "English"}, {"entity": "Kowalska", "rate": 0.5}]
)
def test_summarize_answers_as_python_does(server, options):
    answer = server.client.post("/v1/summarize", json={"text": TEXT, **options})
    assert answer.json() == veinsum.summarize(TEXT, **options).to_dict()


def test_a_pipeline_of_ones_own_keeps_its_settings(server):
    answer = server.client.post("/v1/summarize", json={"text": TEXT, "pipeline": "short"})
    assert answer.json()["text"] == veinsum.summarize(TEXT, words=12).text
    assert [each["name"] for each in server.client.get("/v1/pipelines").json()][:2] == ["summarize", "short"]


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("{", "not JSON"),
        ("[]", "of the wrong kind"),
        ("{}", "'text' is required"),
        ('{"text": "Hi.", "rate": NaN}', "rate: it should be a finite"),
        ('{"text": "Hi.", "language": "\\ud800"}', "language"),
        ('{"text": "Hi.", "language": "fr"}', "'fr' is not supported"),
        ('{"text": "Hi.", "entity": "a", "clause": 1}', "one focus"),
        ('{"text": " "}', "no text"),
        ('{"text": "Hi.", "pipeline": "preprocess"}', "no discourse tree"),
        ('{"text": "Hi.", "model": "weights.npz"}', "no field 'model'"),
        ('{"text": "Hi.", "pipeline": "short.yaml"}', "no pipeline 'short.yaml' is loaded"),
    ],
)
def test_a_bad_request_is_told_why(server, body, message):
    answer = server.client.post("/v1/summarize", content=body)
    assert answer.status_code == 422 and message in answer.json()["detail"]


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "other.example"},
        {"Host": "localhost.other.example:80"},
        {"Origin": "http://other.example"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
    ],
)
def test_a_foreign_host_or_origin_is_refused(server, headers):
    assert server.client.get("/", headers=headers).status_code == 403
    assert server.client.post("/v1/summarize", json={"text": TEXT}, headers=headers).status_code == 403


@pytest.mark.parametrize("host", ["localhost", "LOCALHOST:9", "[::1]:9"])
def test_every_name_of_the_loopback_is_served(server, host):
    assert server.client.get("/", headers={"Host": host, "Origin": f"http://{host}"}).status_code == 200


def test_a_body_over_the_limit_is_refused_with_or_without_a_length(server):
    for content in (b" " * 2_000_001, iter([b" " * 1_100_000] * 2)):
        answer = server.client.post("/v1/summarize", content=content)
        assert answer.status_code == 413 and "--max-megabytes" in answer.json()["detail"]


def test_xmi_comes_back_whole(server):
    cas = foreign_cas()
    files = {"xmi": cas.to_xmi(), "typesystem": cas.typesystem.to_xml()}
    answer = loaded(server, server.client.post("/v1/pipelines/discourse", files=files).text, cas)
    assert [note.label for note in answer.select("org.example.Note")] == ["mine"]
    assert uima.has_layer(answer, uima.NODE) and not uima.has_layer(answer, uima.SUMMARY)


def test_xmi_goes_through_one_pipeline_after_another(server):
    xmi = uima.new_cas(TEXT).to_xmi()
    for name in ("preprocess?language=en", "summarize"):
        xmi = server.client.post(f"/v1/pipelines/{name}", content=xmi).text
    (summary,) = load_cas_from_xmi(xmi, uima.own_typesystem()).select(uima.SUMMARY)
    assert summary.text == veinsum.summarize(TEXT).text
    assert server.client.post("/v1/pipelines/summarize", content=b"<xmi").status_code == 422


@pytest.mark.parametrize(("text", "params"), [("Hello World!", {}), (TEXT, {"words": "9"})])
def test_duui(server, text, params):
    cas = foreign_cas(text)
    request = {
        "cas": cas.to_xmi(),
        "typesystem": cas.typesystem.to_xml(),
        "cas_hash": -5,
        "typesystem_hash": 7,
    }
    answer = server.client.post(
        "/v1/process",
        content=json.dumps(request | {"compression": "none", "params": params | {"websocket": "false"}}),
    )
    result = loaded(server, json.loads(answer.content.decode("ascii"))["cas"], cas)
    assert uima.has_layer(result, "org.example.Note")
    assert result.select(uima.SUMMARY)[0].text == veinsum.summarize(text, "en", **params).text


def suggestions(server, task, **metadata):
    cas = foreign_cas()
    for name, pattern in (("Token", r"\S+"), ("Sentence", r"\S[^.]*\.")):
        cas.typesystem.create_type(DKPRO + name)
        for found in re.finditer(pattern, TEXT):
            uima.add(cas, DKPRO + name, *found.span())
    request = {
        "typeSystem": cas.typesystem.to_xml(),
        "document": {"xmi": cas.to_xmi(), "documentId": 1, "userId": "ana"},
        "metadata": {"layer": "org.example.Note", "feature": "label", "projectId": 1, **metadata},
    }
    answer = server.client.post(f"/v1/inception/{task}/predict", json=request)
    if answer.status_code != 200:
        return answer.json()["detail"]
    notes = uima.select(load_cas_from_xmi(answer.json()["document"], cas.typesystem), "org.example.Note")
    assert [note.label for note in notes if not note.inception_internal_predicted] == ["mine"]
    return [(n.get_covered_text(), n.label, n.label_score_explanation) for n in notes if n.label != "mine"]


def test_inception_gets_clauses_with_their_reasons(server):
    clauses = veinsum.summarize(TEXT).to_dict()["clauses"]
    expected = [(each["text"], "kept" if each["kept"] else "cut", each["reason"]) for each in clauses]
    assert suggestions(server, "clauses", anchoringMode="characters") == expected
    assert server.client.post("/v1/inception/clauses/train", json={"documents": []}).status_code == 204


def test_inception_gets_spans_that_fit_its_layer(server):
    sentences = re.findall(r"\S[^.]*\.", TEXT)
    kept = suggestions(server, "summary", anchoringMode="sentences")
    assert kept and all(text in sentences and label == "kept" for text, label, _ in kept)
    second = {"begin": len(sentences[0]) + 2, "end": len(sentences[0]) + 3}
    assert [
        text for text, *_ in suggestions(server, "clauses", anchoringMode="sentences", range=second)
    ] == sentences[1:2]
    assert "no string or boolean feature 'begin'" in suggestions(server, "clauses", feature="begin")
    assert "no layer" in suggestions(server, "clauses", layer="org.example.Other")


def test_the_schema_and_its_page_need_no_other_site(server):
    schema = server.client.get("/openapi.json").json()
    assert {"text", "language", "rate", "words", "entity", "clause"} <= set(
        schema["components"]["schemas"]["SummaryRequest"]["properties"]
    )
    page = server.client.get("/docs").text
    assert all(path in page for path in schema["paths"]) and "https:" not in page


def test_a_doubt_about_the_language_is_in_the_answer(server):
    def warnings(language):
        request = {"text": f"{TEXT} {TEXT}", "language": language, "rate": 1, "pipeline": "fast"}
        return server.client.post("/v1/summarize", json=request).json()["warnings"]

    assert warnings("en") == [] and "English" in warnings("de")[0]


def test_a_report_is_made_from_an_upload(server):
    upload = {"file": ("ferry.md", f"# Ferry\n\n{TEXT}".encode())}
    address = server.client.post("/reports", data={"words": 9}, files=upload).json()["address"]
    assert f'data-server="{address}"' in server.client.get(address).text
    whole = server.client.post(f"{address}/summary", json={"rate": 1}).json()
    assert "cheered" in whole["text"]
    gone = server.client.get("/reports/forgotten")
    assert gone.status_code == 404 and "summarise the text again" in gone.text


def test_a_pasted_text_may_be_as_long_as_the_servers_limit(server):
    form = {"text": (None, " " * 1_900_000), "language": (None, "en")}
    assert "there is no text" in server.client.post("/reports", files=form).text


def test_only_the_reports_used_last_are_kept():
    shelf, report = Shelf(), StoredReport(b"", b"", {}, 0)
    first, second, *_ = [shelf.add(report) for _ in range(MAX_REPORTS)]
    shelf.get(first)
    shelf.add(report)
    assert shelf.get(first) is report
    with pytest.raises(HTTPException, match="no longer has"):
        shelf.get(second)


def test_saving_markers(server):
    installed = resource("pl", "markers_type.xml").read_bytes()
    opened = server.client.get("/v1/markers/pl").json()
    marker = {"text": "zaiste wszak", "cases": [["n_s", 2]]}
    xml = server.client.post("/v1/markers/edit", json={"xml": opened["xml"], "marker": marker}).json()["xml"]
    save = {"xml": xml, "version": opened["version"]}
    assert (
        server.client.put("/v1/markers/pl", json=save | {"xml": xml.replace("N_S", "S_S")}).status_code == 422
    )
    assert server.client.put("/v1/markers/pl", json=save).status_code == 200
    assert [path.read_bytes() for path in (server.resources / "pl").iterdir()] == [xml.encode()]
    assert resource("pl", "markers_type.xml").read_bytes() == installed
    assert server.client.get("/v1/markers/pl").json()["markers"][-1]["text"] == "zaiste wszak"
    assert server.client.put("/v1/markers/pl", json=save).status_code == 409
    assert server.client.put("/v1/markers/%2E%2E", json=save).status_code == 422


def test_markers_are_never_saved_into_the_package(tmp_path):
    (tmp_path / "en").symlink_to(data_folder("resources") / "en")
    for folder in (data_folder("resources"), Path(veinsum.__file__).parent, tmp_path):
        with pytest.raises(VeinsumError, match="inside the installed package"):
            refuse_installed(folder / "en" / "markers_type.xml")


def test_eight_clients_get_their_own_answers(server):
    def ask(number):
        text = f"The ferry carried {number} passengers."
        answer = server.client.post(
            "/v1/summarize", json={"text": text, "language": "en", "rate": number % 3}
        )
        return answer.json()["text"] == text if number % 3 == 1 else answer.status_code == 422

    with ThreadPoolExecutor(8) as clients:
        assert all(clients.map(ask, range(24)))


def test_a_port_in_use_is_one_line(cli):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = cli("serve", "--port", taken.getsockname()[1])
    assert result.returncode == 1 and "try another --port" in result.stderr
