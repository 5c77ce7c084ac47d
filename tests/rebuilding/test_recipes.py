import json
import subprocess
from dataclasses import replace
from importlib import import_module

import pytest

from recipes.build import Build
from recipes.cards import card
from recipes.converters import questions, summaries
from recipes.converters.records import listed
from recipes.plan import Recipes, RecipeStep
from recipes.sources import CorpusSource
from veinsum.core.errors import VeinsumError
from veinsum.core.resources import data_folder
from veinsum.models.manifest import any_manifest

RECIPES = Recipes.load()
TREEBANK = """\
1 We we PRON _ _ 2 nsubj _ Seg=B-seg
2 left leave VERB _ VerbForm=Fin 0 root _ _
3 as as SCONJ _ _ 5 mark _ Seg=B-seg
4 it it PRON _ _ 5 nsubj _ _
5 rained rain VERB _ VerbForm=Fin 2 advcl _ _
""".replace(" ", "\t")


def test_every_need_and_converter_exists():
    order = RECIPES.order(list(RECIPES.steps))
    for name, step in RECIPES.steps.items():
        assert all(order.index(need) < order.index(name) for need in step.needs)
    for converter in (each for source in RECIPES.sources.values() for each in source.files.values()):
        module, function = converter.split()[0].split(".")
        assert hasattr(import_module(f"recipes.converters.{module}"), function)


@pytest.mark.parametrize(
    "path", sorted(data_folder("resources").glob("*/MODEL_CARD.md")), ids=lambda p: p.parent.name
)
def test_a_model_card_is_what_its_manifests_say(path):
    assert path.read_text(encoding="utf-8") == card(path.parent, RECIPES), "run: python -m recipes.cards"


@pytest.fixture
def build(tmp_path, monkeypatch):
    """Its one source is a repository on this disk."""
    (origin := tmp_path / "hub/someone/rain").mkdir(parents=True)
    (origin / "en_rain.conllu").write_text(TREEBANK)
    for command in "init -q", "add .", "-c user.name=a -c user.email=a@example.org commit -qm rain", "tag v1":
        subprocess.run(["git", "-C", origin, *command.split()], check=True)
    monkeypatch.setenv("GIT_CONFIG_COUNT", "1")
    monkeypatch.setenv("GIT_CONFIG_KEY_0", f"url.{tmp_path}/hub/.insteadOf")
    monkeypatch.setenv("GIT_CONFIG_VALUE_0", "https://github.com/")
    source = CorpusSource(
        title="Rain",
        authors="Someone",
        licence="CC0",
        repository="someone/rain",
        commit="v1",
        paths=["en_rain.conllu"],
        files={"rain.jsonl.xz": "treebanks.texts en_rain.conllu"},
    )
    train = (
        "veinsum train clauses $CORPORA/rain.jsonl.xz -o $RESOURCES/en/clauses --part {nonsense|boundaries}"
    )
    measure = "echo Rain; veinsum evaluate clauses $CORPORA/rain.jsonl.xz"
    steps = {
        "model": RecipeStep(about="", needs=["rain"], run=train, models=["en/clauses"]),
        "figures": RecipeStep(about="", needs=["model"], run=measure, measures="en/clauses"),
    }
    return Build(Recipes({"rain": source}, steps), tmp_path / "build", tmp_path / "corpora", small=True)


def test_a_build_goes_from_a_repository_to_a_credited_and_measured_model(build):
    for name in build.recipes.order(["figures"]):
        build.make(name, again=False)
    build.record_scores("figures")
    manifest = any_manifest(build.resources / "en/clauses")
    assert manifest.data == [{"name": "Rain", "authors": "Someone", "licence": "CC0"}]
    assert manifest.scores["Rain: f1"] == 100


def test_a_step_that_fails_is_not_marked_as_done(build):
    with pytest.raises(VeinsumError, match="'model' failed"):
        replace(build, small=False).make("model", again=False)
    assert not (build.folder / "done/model").exists()


def test_an_answers_offsets_count_from_the_start_of_the_article(tmp_path):
    asked = {"id": "1", "question": "Who?", "answers": [{"answer_start": 5, "text": "Ann"}]}
    paragraphs = [{"context": "It rained.", "qas": []}, {"context": "Then Ann left.", "qas": [asked]}]
    article = {"title": listed("xquad-dev")[0], "paragraphs": paragraphs}
    (tmp_path / "xquad.en.json").write_text(json.dumps({"data": [article]}))
    record = json.loads(next(questions.xquad(tmp_path / "xquad.en.json")))
    assert record["text"][slice(*record["questions"][0]["answers"][0])] == "Ann"


def test_a_wikipedia_lead_is_the_summary_and_empty_sections_go(tmp_path):
    text = "A lead.\nMore lead.\n\n== Life\n\n=== Youth\n\nHe grew.\nHe left.\n\n== Links\n"
    (tmp_path / f"{listed('wikipedia-dev')[0]}.txt").write_text(text)
    record = json.loads(next(summaries.wikipedia(tmp_path / "wikipedia-dev")))
    assert (record["references"], record["text"]) == (["A lead. More lead."], "Youth\n\nHe grew. He left.")
