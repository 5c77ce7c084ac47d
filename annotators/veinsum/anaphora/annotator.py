"""The `anaphora` annotator."""

from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import Literal

from veinsum.anaphora.atlas.rare import resolve_by_rules
from veinsum.anaphora.atlas.rule_files import read_rules, read_window
from veinsum.anaphora.atlas.rules import RuleSet
from veinsum.anaphora.expressions import Expression
from veinsum.anaphora.learned.ranker import Ensemble, Ranker
from veinsum.anaphora.learned.resolution import resolve_by_ranking
from veinsum.anaphora.lexicon import load_lexicon, locate
from veinsum.anaphora.projection import project
from veinsum.anaphora.window import accessible
from veinsum.core import cas as uima
from veinsum.core.document import Document
from veinsum.core.errors import VeinsumError, nearest
from veinsum.core.resources import resource
from veinsum.models.manifest import load_once
from veinsum.pipeline.annotator import Annotator, ExistingPath, parameter
from veinsum.pipeline.tagset import load_tagset


class Anaphora(Annotator):
    """Gathers the noun phrases that mention one entity into chains (D5.1 3.1).

    Each link keeps its confidence and the rules that fired. An entity mentioned once gets no chain.
    """

    reads = (uima.TOKEN, uima.SENTENCE)
    uses = (uima.PARAGRAPH, uima.NAME, uima.NOUN_PHRASE)
    writes = (uima.CHAIN, uima.LINK)

    method: Literal["learned", "atlas"] = parameter(
        "learned", "A ranker trained over the rules and their features, or the paper's RARE engine."
    )
    model: ExistingPath | None = parameter(None, "A folder made by 'veinsum train anaphora'.")
    encoder: bool = parameter(True, "Use the bundled model that reads the shared encoder, or the faster one.")
    resources: ExistingPath | None = parameter(
        None, "A folder whose rules.xml, window.xml, tagset.xml and word lists replace the language's."
    )
    window: int | None = parameter(
        None, "How many sentences back to look. By default what window.xml says.", ge=0, le=30
    )
    threshold: float = parameter(3.0, "The score that a link needs with the atlas method.")
    scores: dict[str, float] = parameter({}, "Scores that replace those of rules.xml, by rule ID.")

    def annotate(self, document: Document) -> None:
        expressions, candidates = self.prepare(document)
        language, rules = document.language, self.rules(document.language)
        if self.method == "atlas" or not expressions:
            resolution = resolve_by_rules(expressions, candidates, rules, self.threshold)
        else:
            ranker = Ensemble([load_once(Ranker, folder) for folder in self._models(language)])
            antecedents = ranker.antecedents(document, expressions, candidates, rules)
            resolution = resolve_by_ranking(expressions, antecedents, rules, ranker.confidence)
        document.chains = resolution.chains(document)
        document.links = sorted(resolution.links, key=lambda link: link.anaphor)

    def prepare(self, document: Document) -> tuple[list[Expression], list[list[int]]]:
        """The document's referential expressions, and the candidates of each."""
        language = document.language
        tagset = load_tagset(language, self._file(language, "tagset.xml"))
        universal = replace(document, tokens=tagset.universal(document.tokens))
        expressions = project(universal, load_lexicon(language, self.resources))
        return expressions, accessible(expressions, self.window_length(language))

    def window_length(self, language: str) -> int:
        return read_window(self._file(language, "window.xml")) if self.window is None else self.window

    def rules(self, language: str) -> RuleSet:
        return _rule_set(self._file(language, "rules.xml"), tuple(self.scores.items()))

    def _models(self, language: str) -> list[Path]:
        """The ranker that reads the encoder is better with the other's help than alone."""
        names = ("anaphora/fast", "anaphora/ranker") if self.encoder else ("anaphora/fast",)
        return [self.model] if self.model else [resource(language, name) for name in names]

    def _file(self, language: str, name: str) -> Path:
        return locate(language, self.resources, name) or resource(language, f"anaphora/{name}")


@lru_cache(maxsize=16)
def _rule_set(path: Path, scores: tuple[tuple[str, float], ...]) -> RuleSet:
    rules = {rule.name: rule for rule in read_rules(path)}
    scored = [name for name, rule in rules.items() if rule.kind in ("promoting", "demoting")]
    for name, score in scores:
        if name not in scored:
            raise VeinsumError(
                f"anaphora.scores: {path} has no scored rule '{name}'; {nearest(name, scored)}"
            )
        rules[name] = replace(rules[name], score=-abs(score) if rules[name].kind == "demoting" else score)
    return RuleSet(rules.values())
