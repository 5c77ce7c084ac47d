"""veinsum cite, and the training and evaluation of its models."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Annotated, Literal

import typer

from veinsum.cli import app as options
from veinsum.cli.app import app, evaluate, parse_settings, show_figures, train
from veinsum.cli.terminal import say
from veinsum.core.errors import VeinsumError

GoldTopics = Annotated[list[Path], typer.Argument(help="Annotated CL-SciSumm topics, or folders of them.")]


@app.command()
def cite(
    topics: Annotated[list[Path], typer.Argument(help="Topic folders, folders of them, or one paper.")],
    output: options.Output,
    citances: Annotated[
        Path | None, typer.Option(help="A text or CSV file of sentences that cite the paper.")
    ] = None,
    citing: Annotated[Path | None, typer.Option(help="A folder of papers that cite it.")] = None,
    cited_as: Annotated[
        str | None,
        typer.Option(help="Its authors and year, as in 'Chieu and Ng, 2002'. [default: by its title]"),
    ] = None,
    by_facet: Annotated[bool, typer.Option("--by-facet", help="Group summary.txt by facet.")] = False,
    xmi: Annotated[bool, typer.Option("--xmi", help="Write each topic's CAS too.")] = False,
    pipeline: options.PipelineName = "citations",
    settings: options.Settings = None,
    encoding: options.Encoding = None,
    overwrite: options.Overwrite = False,
) -> None:
    """Find what a scientific paper is cited for, and summarise it."""
    from veinsum.formats.citances import Sources, find_topics, read_topic
    from veinsum.pipeline.pipeline import Pipeline
    from veinsum.storage.outputs import OutputFolder
    from veinsum.workbench.citation_site import CitationSite

    loaded = Pipeline.load(pipeline, parse_settings(settings))
    paths, given, failures = find_topics(topics), {}, []
    if len(paths) > 1 and (citances or citing or cited_as):
        raise VeinsumError("--citances, --citing and --cited-as describe one paper; give one at a time")

    @contextmanager
    def noting_failure() -> Iterator[None]:
        try:
            yield
        except VeinsumError as error:
            failures.append(str(error))

    for path in paths:
        with noting_failure():
            given[path] = read_topic(path, Sources(citances, citing, cited_as, encoding))
    if given:
        with closing(OutputFolder(output, overwrite)) as folder:
            site = CitationSite(loaded, folder, by_facet, xmi)
            site.claim(given)
            for path in given:
                with noting_failure():
                    topic = site.add(path, given[path])
                    say(f"{topic.paper.id}: {len(topic.citances)} citances of {len(topic.passages)} passages")
            if len(failures) < len(paths):
                say(f"open {site.write_index()}")
    if failures:
        raise VeinsumError("\n".join(failures))


@train.command("citations")
def train_citations(
    topics: GoldTopics,
    output: options.Output,
    method: Annotated[Literal["both", "learned", "rali"], typer.Option(help="Whose models to fit.")] = "both",
    lexicon: Annotated[Path | None, typer.Option(help="For rali: a word list. [default: ours]")] = None,
    prose: Annotated[
        Path | None,
        typer.Option(help="For rali: a folder of texts from other fields, to derive the lexicon from."),
    ] = None,
    all_words: Annotated[bool, typer.Option("--all-words", help="For rali: use no lexicon.")] = False,
    wordnet: Annotated[
        Path | None, typer.Option(help="For rali: WordNet's dict folder, to rebuild its table.")
    ] = None,
    generations: Annotated[int, typer.Option(min=0, help="Of the genetic algorithm; 0 turns it off.")] = 25,
    population: Annotated[int, typer.Option(min=10, help="Word lists in a generation.")] = 10_000,
    seed: options.Seed = 0,
) -> None:
    """Fit the citation models into a folder, for use with --set models=FOLDER."""
    from veinsum.citations import models as files
    from veinsum.citations.rali.histograms import read_lexicon
    from veinsum.evaluation.citations import read_gold
    from veinsum.training.citations import folder
    from veinsum.training.citations.histograms import LexiconSearch

    if sum(map(bool, (lexicon, prose, all_words))) > 1:
        raise VeinsumError("--lexicon, --prose and --all-words exclude one another; give one")
    gold = read_gold(topics)
    if method != "rali":
        folder.train_learned(gold, output)
    if method != "learned":
        if wordnet:
            folder.write_wordnet(gold, wordnet, output)
        if prose:
            lexicon = folder.write_lexicon(gold, prose, output)
        words = None if all_words else read_lexicon(lexicon or files.load_models(None).path(files.LEXICON))
        folder.train_histograms(gold, output, words, LexiconSearch(generations, population, seed))
    say(f"wrote {output}, from {len(gold)} topics")


@evaluate.command("citations")
def evaluate_citations(
    topics: GoldTopics,
    protocol: Annotated[
        Literal["clean", "2016"], typer.Option(help="2016 counts citances that share a marker once.")
    ] = "clean",
    pipeline: options.PipelineName = "citations",
    settings: options.Settings = None,
) -> None:
    """Score cited spans (Task 1A), facets (1B) and summaries (2)."""
    from veinsum.evaluation import citations
    from veinsum.pipeline.pipeline import Pipeline

    steps = Pipeline.load(pipeline, parse_settings(settings))
    show_figures(citations.evaluate(citations.read_gold(topics), steps, protocol))
