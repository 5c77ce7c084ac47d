"""The `discourse` annotator."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any, Literal, Self

from cassis import Cas
from pydantic import field_validator, model_validator

from veinsum.core import cas as uima
from veinsum.core.document import Document, Token
from veinsum.core.resources import resource
from veinsum.core.tree import NUCLEARITIES, Join, Tree
from veinsum.core.writing import MAX_STORED_CLAUSES, write_document
from veinsum.discourse.atlas import heuristics
from veinsum.discourse.atlas.parser import Parser
from veinsum.discourse.atlas.patterns import find_cues
from veinsum.discourse.atlas.referents import PlacementScores, Referents
from veinsum.discourse.interruptions import unite_parts
from veinsum.discourse.learned.decoding import likeliest_joins
from veinsum.discourse.learned.inputs import Inputs
from veinsum.discourse.learned.model import SpanModel
from veinsum.discourse.learned.score import LearnedScores
from veinsum.discourse.levels import MAX_UNITS, Level, UnitOutline
from veinsum.models.manifest import load_once
from veinsum.pipeline.annotator import Annotator, ExistingPath, parameter
from veinsum.pipeline.markers import load_markers
from veinsum.pipeline.tagset import load_tagset

BY_METHOD: dict[str, dict[str, Any]] = {
    "learned_weight": {"learned": 1000, "atlas": 0},
    "centering": {"learned": 0, "atlas": 20},
    "v_centering": {"learned": 0, "atlas": 20},
    "references": {"learned": 0, "atlas": 20},
    "v_references": {"learned": 0, "atlas": 20},
    "adjunction_sent": {"learned": 0, "atlas": -10},
    "adjunction_par": {"learned": 0, "atlas": 10},
    "minimum_domain": {"learned": 0, "atlas": 10},
    "substitution": {"learned": 0, "atlas": 20},
    "limit": {"learned": 0, "atlas": 10},
    "pattern_frequency": {"learned": 0, "atlas": 100},
    "follow_markers": {"learned": False, "atlas": True},
    "combinatorics": {"learned": False, "atlas": True},
    "max_discourse_trees": {"learned": 1, "atlas": 1},
    "max_paragraph_trees": {"learned": 1, "atlas": 1},
    "max_sentence_trees_incr": {"learned": 1, "atlas": 5},
    "max_positions": {"learned": 3, "atlas": 8},
}
"""The defaults that depend on the method."""


def _by_method(name: str, description: str, *, in_paper: bool = True, **limits: Any) -> Any:
    defaults = ", ".join(f"{method} {str(value).lower()}" for method, value in BY_METHOD[name].items())
    return parameter(None, f"{description} Unset: {defaults}.", paper=name.upper() * in_paper, **limits)


def _placement(default: float, anaphor: str, case: str) -> Any:
    place = {
        "DIR": "in the previous clause of its vein",
        "INDIR": "elsewhere on its vein",
        "PRAGM": "off its vein",
    }
    description = f"The score of a {anaphor} whose antecedent is {place[case]}."
    return parameter(default, description, paper=f"{anaphor.replace(' ', '').upper()}_{case}", ge=0, le=1)


class Discourse(Annotator):
    """Joins the clauses in a binary tree with nuclearity, relations, heads and veins (D5.1 3.3).

    Sentences are built first, then paragraphs, then the text. A network scores every possible node. Where the
    paper's heuristics have weight, a beam builds the tree by adjunction and substitution instead.
    """

    reads = (uima.SENTENCE, uima.TOKEN, uima.CLAUSE)
    uses = (uima.PARAGRAPH, uima.NOUN_PHRASE, uima.CHAIN, uima.MARKER)
    writes = (uima.NODE,)

    method: Literal["learned", "atlas"] = parameter(
        "learned", "Which defaults apply: those for the learned score, or the paper's heuristics and markers."
    )
    model: ExistingPath | None = parameter(None, "A folder made by 'veinsum train discourse'.")
    encoder: bool = parameter(True, "Use the bundled model that reads the shared encoder, or the faster one.")
    markers: ExistingPath | None = parameter(
        None, "A markers_type.xml, for the patterns of markers.", paper="MARKERSTYPE"
    )
    tagset: ExistingPath | None = parameter(
        None, "A tagset.xml, for input with Penn or MSD tags.", paper="TAGSETFILE"
    )
    tag: Literal["UPOS", "POS", "MSD"] = parameter(
        "UPOS",
        "The tags that tell nouns, names and pronouns: UPOS where there is one, or the input's own.",
        paper="TAG",
    )
    max_stored_clauses: int = parameter(
        MAX_STORED_CLAUSES, "Heads and veins are stored in the CAS for texts of up to so many clauses.", ge=0
    )

    learned_weight: float | None = _by_method(
        "learned_weight", "The weight of the learned score.", in_paper=False, ge=0
    )
    centering: float | None = _by_method("centering", "The weight of centering.")
    v_centering: float | None = _by_method("v_centering", "The weight of centering on the principal vein.")
    references: float | None = _by_method("references", "The weight of references resolved on their vein.")
    v_references: float | None = _by_method("v_references", "The weight of references on the principal vein.")
    adjunction_sent: float | None = _by_method(
        "adjunction_sent", "The weight of low adjunction in a sentence."
    )
    adjunction_par: float | None = _by_method(
        "adjunction_par", "The weight of low adjunction above sentences."
    )
    minimum_domain: float | None = _by_method(
        "minimum_domain", "The weight of a small referentiality domain.", in_paper=False
    )
    substitution: float | None = _by_method("substitution", "The weight of substituting before adjoining.")
    limit: float | None = _by_method("limit", "The weight of the principal vein's length.")
    pattern_frequency: float | None = _by_method(
        "pattern_frequency", "The weight of a marker's commoner patterns.", in_paper=False
    )
    min_limit: float = parameter(
        0.2, "The least share of the words on the principal vein.", paper="MIN_LIMIT", ge=0, le=1
    )
    max_limit: float = parameter(
        0.4, "The greatest share of the words on the principal vein.", paper="MAX_LIMIT", ge=0, le=1
    )

    propernoun_dir: float = _placement(1.0, "proper noun", "DIR")
    propernoun_indir: float = _placement(0.75, "proper noun", "INDIR")
    propernoun_pragm: float = _placement(0.5, "proper noun", "PRAGM")
    noun_dir: float = _placement(1.0, "noun", "DIR")
    noun_indir: float = _placement(0.75, "noun", "INDIR")
    noun_pragm: float = _placement(0.5, "noun", "PRAGM")
    pronoun_dir: float = _placement(1.0, "pronoun", "DIR")
    pronoun_indir: float = _placement(0.5, "pronoun", "INDIR")
    pronoun_pragm: float = _placement(0.25, "pronoun", "PRAGM")

    adjrel: tuple[Literal["N_N", "N_S", "S_N"], ...] = parameter(
        NUCLEARITIES,
        "The nuclearities that are tried where there is no marker.",
        paper="ADJREL",
        min_length=1,
        max_length=3,
    )
    follow_markers: bool | None = _by_method(
        "follow_markers", "Let markers fix nuclearity and raise expectations.", in_paper=False
    )
    combinatorics: bool | None = _by_method("combinatorics", "Try every valid tree of a short sentence.")
    max_combinatorics_clauses: int = parameter(7, "Longer sentences are parsed incrementally.", ge=2, le=9)
    max_sentence_trees_comb: int = parameter(
        2000,
        "The most trees that combinatorics makes for a sentence.",
        paper="MAX_SENTENCE_TREES_COMB",
        ge=1,
        le=100_000,
    )
    max_sentence_trees_incr: int | None = _by_method(
        "max_sentence_trees_incr", "The beam within a sentence.", ge=1, le=100
    )
    max_paragraph_trees: int | None = _by_method(
        "max_paragraph_trees", "The beam within a paragraph.", ge=1, le=100
    )
    max_discourse_trees: int | None = _by_method(
        "max_discourse_trees", "The beam across paragraphs.", ge=1, le=100
    )
    max_positions: int | None = _by_method(
        "max_positions", "The most nodes of a frontier that are tried.", in_paper=False, ge=2, le=MAX_UNITS
    )

    @field_validator("adjrel", mode="before")
    @classmethod
    def _split(cls, value: Any) -> Any:
        return value.upper().replace(",", " ").split() if isinstance(value, str) else value

    @model_validator(mode="after")
    def _check_limits(self) -> Self:
        if self.min_limit > self.max_limit:
            raise ValueError("min_limit is above max_limit; swap them")
        return self

    def setting(self, name: str) -> Any:
        """A parameter's value, or where it is unset the method's default."""
        value = getattr(self, name)
        return BY_METHOD[name][self.method] if value is None and name in BY_METHOD else value

    def annotate(self, document: Document) -> None:
        if document.clauses:
            document.tree = unite_parts(Tree(len(document.clauses), self._joins(document)), document.clauses)

    def write(self, view: Cas, document: Document) -> None:
        write_document(view, document, self.writes, self.max_stored_clauses)

    def _tagged(self, document: Document) -> list[Token]:
        tokens = document.tokens
        if self.tag != "UPOS":
            shadowed = [token.features.get("Tag") if self.tag == "POS" else None for token in tokens]
            tags = [tag or token.xpos for tag, token in zip(shadowed, tokens, strict=True)]
            tokens = [replace(t, pos="", xpos=tag) if tag else t for t, tag in zip(tokens, tags, strict=True)]
        return load_tagset(document.language, self.tagset).universal(tokens)

    def _joins(self, document: Document) -> Iterable[Join]:
        tagged, outline = replace(document, tokens=self._tagged(document)), UnitOutline(document)
        if not (weight := self.setting("learned_weight")):
            return self._parser(tagged, outline, None).parse().joins()
        folder = self.model or resource(document.language, "discourse" if self.encoder else "discourse-fast")
        model = load_once(SpanModel, folder)
        blocks = model.scores(
            Inputs(tagged, outline), model.encoder.token_vectors(document) if model.encoder else None
        )
        if not self.setting("follow_markers") and not any(map(self._heuristics, Level)):
            return likeliest_joins(outline, blocks, self.adjrel, model.relations)
        learned = LearnedScores(outline, blocks, weight)
        joins = self._parser(tagged, outline, learned).parse().joins()
        return learned.with_relations(Tree(len(document.clauses), joins), model.relations)

    def _parser(self, document: Document, outline: UnitOutline, learned: LearnedScores | None) -> Parser:
        setting, cues = self.setting, {}
        if setting("follow_markers"):
            cues = find_cues(document, outline, load_markers(document.language, self.markers))
        placement_scores = {
            "PROPN": PlacementScores(self.propernoun_dir, self.propernoun_indir, self.propernoun_pragm),
            "NOUN": PlacementScores(self.noun_dir, self.noun_indir, self.noun_pragm),
            "PRON": PlacementScores(self.pronoun_dir, self.pronoun_indir, self.pronoun_pragm),
        }
        widths = map(setting, ("max_sentence_trees_incr", "max_paragraph_trees", "max_discourse_trees"))
        return Parser(
            outline,
            Referents(document, placement_scores),
            cues,
            learned,
            heuristics={level: self._heuristics(level) for level in Level},
            frequency_weight=setting("pattern_frequency"),
            summary_share=(self.min_limit, self.max_limit),
            nuclearities=self.adjrel,
            widths=dict(zip(Level, widths, strict=True)),
            max_positions=setting("max_positions"),
            max_combined_clauses=self.max_combinatorics_clauses if setting("combinatorics") else 0,
            max_combined_trees=self.max_sentence_trees_comb,
        )

    def _heuristics(self, level: Level) -> list[tuple[float, heuristics.Heuristic]]:
        by_parameter = {
            "centering": heuristics.centering,
            "v_centering": heuristics.vein_centering,
            "references": heuristics.references,
            "v_references": heuristics.vein_references,
            "adjunction_sent" if level == Level.SENTENCE else "adjunction_par": heuristics.adjunction,
            "minimum_domain": heuristics.minimum_domain,
            "substitution": heuristics.substitution,
            "limit": heuristics.limit,
        }
        return [
            (weight, heuristic) for name, heuristic in by_parameter.items() if (weight := self.setting(name))
        ]
