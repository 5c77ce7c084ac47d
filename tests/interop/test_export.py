import json

import cassis
from lxml import etree

from veinsum.core import cas as uima


def export(cli, folder, *arguments):
    result = cli("export", *arguments, "-o", folder, "--no-pear")
    assert result.returncode == 0, result.stderr
    return etree.parse(result.stdout.splitlines()[-1])


def capabilities(descriptor, direction):
    return {each.text for each in descriptor.iterfind(f".//{{*}}{direction}/{{*}}type")}


def test_a_pipeline_needs_nothing_and_declares_all_that_it_writes(cli, tmp_path):
    descriptor = export(cli, tmp_path, "discourse")
    assert capabilities(descriptor, "inputs") == set()
    assert {uima.TOKEN, uima.CHAIN, uima.NODE} <= capabilities(descriptor, "outputs")
    assert uima.SUMMARY not in capabilities(descriptor, "outputs")
    assert cassis.load_typesystem(tmp_path / "TypeSystem.xml").contains_type(uima.NODE)


def test_an_annotator_declares_what_it_reads(cli, tmp_path):
    descriptor = export(cli, tmp_path, "discourse", "--annotator")
    assert uima.CLAUSE in capabilities(descriptor, "inputs")
    assert capabilities(descriptor, "outputs") == {uima.NODE}


def test_parameters_are_typed_and_settings_are_carried(cli, tmp_path):
    descriptor = export(cli, tmp_path, "summary", "--set", "entity=<Ann & Bob>")
    types = {each[0].text: each[2].text for each in descriptor.iter("{*}configurationParameter")}
    assert [types[f"summary.{name}"] for name in ("words", "rate", "overwrite")] == [
        "Integer",
        "Float",
        "Boolean",
    ]
    (step,) = json.loads(descriptor.findtext(".//{*}nameValuePair/{*}value/{*}string"))["steps"]
    assert step["params"] == {"entity": "<Ann & Bob>"}


def test_without_a_jdk_the_descriptors_are_still_written(cli, tmp_path, monkeypatch):
    for name in ("PATH", "JAVA_HOME", "XDG_CACHE_HOME"):
        monkeypatch.setenv(name, str(tmp_path))
    result = cli("export", "-o", tmp_path)
    assert result.returncode == 1
    assert "no jar or PEAR was built" in result.stderr
    assert (tmp_path / "summarize.xml").exists()
