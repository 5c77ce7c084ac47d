"""The clause segmenter as an annotator."""

import logging
from dataclasses import replace
from pathlib import Path
from typing import ClassVar, Literal

from cassis import Cas

from veinsum.clauses.atlas.model import KIND, POSITIVE, load_model
from veinsum.clauses.atlas.segmenter import MarkerChoice, Segmenter
from veinsum.clauses.atlas.tags import TAG_LISTS, Tag, Tagging, usual_tag
from veinsum.clauses.learned import boundaries, links
from veinsum.clauses.tiling import prose_sentences, tile
from veinsum.clauses.words import Words
from veinsum.core import cas as uima
from veinsum.core.document import Document
from veinsum.core.errors import VeinsumError
from veinsum.core.resources import find_resource, resource
from veinsum.models.classifier import Classifier, read_classifier
from veinsum.pipeline.annotator import Annotator, ExistingPath, parameter
from veinsum.pipeline.markers import FILE_NAME, load_markers
from veinsum.pipeline.tagset import load_tagset

BOUNDARIES, LINKS = "boundaries", "links"


class Clauses(Annotator):
    """Cuts sentences into clauses, links the parts of interrupted ones, and finds markers (D5.1 3.2)."""

    reads: ClassVar = (uima.SENTENCE, uima.TOKEN)
    uses: ClassVar = (uima.PARAGRAPH,)
    writes: ClassVar = (uima.CLAUSE, uima.MARKER)

    method: Literal["learned", "atlas"] = parameter(
        "learned", "learned reads the parse; atlas, the paper's method, needs only tags and lemmas."
    )
    model: ExistingPath | None = parameter(
        None,
        "A folder written by 'veinsum train clauses'; by default the language's.",
        paper="inputdirectory",
    )
    markers: ExistingPath | None = parameter(
        None, "A markers_type.xml; by default the model's, or else the language's."
    )
    threshold: float = parameter(
        0.45, "learned: how likely a boundary must be. Lower it for more.", gt=0, lt=1
    )
    tag: Tag | None = parameter(
        None,
        "atlas: the tags to read, UPOS or the input's own POS or MSD; by default the model's.",
        paper="tag",
    )
    marker_entropy: bool = parameter(
        True, "atlas: choose among markers by MaxEnt, not by their patterns.", paper="includemarkerentropy"
    )
    negative_markers: bool = parameter(
        True, "atlas, by patterns: weigh the negative examples too.", paper="includenegativemarker"
    )
    matching_factor: int = parameter(
        10, "atlas, by patterns: ten times the number of tags that must match.", paper="matchingfactor", ge=0
    )
    min_frequency: int = parameter(
        1, "atlas: ignore markers seen less often than this in training.", paper="minfrequency", ge=0
    )
    verbs: ExistingPath | None = parameter(None, "atlas: a list of the tags of verbs.", paper="trainingverbs")
    particles: ExistingPath | None = parameter(
        None, "atlas: a list of the tags or lemmas that glue compound verbs.", paper="trainingconj"
    )
    punctuation: ExistingPath | None = parameter(
        None, "atlas: a list of the tags of punctuation.", paper="trainingpunct"
    )

    def is_done(self, view: Cas) -> bool:
        """Clauses that came without markers are kept, and get theirs."""
        return all(uima.has_layer(view, layer) for layer in self.writes)

    def annotate(self, document: Document) -> None:
        if document.clauses:
            self.warn_of_unused("method", "model", "threshold")
        else:
            (self._by_tags if self.method == "atlas" else self._by_parse)(document)
        markers = load_markers(document.language, self.markers or self._own_file(FILE_NAME))
        if not markers and not self.markers:  # trained on a corpus without patterns
            markers = load_markers(document.language)
        document.markers = markers.find(document)

    def _own_file(self, name: str) -> Path | None:
        return self.model / name if self.model and (self.model / name).is_file() else None

    def _classifier(self, document: Document, name: str) -> Classifier:
        path = self._own_file(f"{name}.npz") or resource(document.language, f"clauses/{name}.npz")
        return read_classifier(path.parent, KIND, name)

    def _by_parse(self, document: Document) -> None:
        sentences = prose_sentences(document)
        if sentences and not any(token.relation for token in document.tokens):
            raise VeinsumError("the words have no parse; run 'syntax' first, or set clauses.method=atlas")
        if self.model and not self._own_file(f"{BOUNDARIES}.npz"):
            raise VeinsumError(
                f"{self.model}: no {BOUNDARIES}.npz in it; give a folder written by 'veinsum train clauses', "
                "or set clauses.method=atlas"
            )
        boundary_model, link_model = (self._classifier(document, name) for name in (BOUNDARIES, LINKS))
        words = Words(document, sentences)
        document.clauses = tile(document, boundaries.first_words(words, boundary_model, self.threshold))
        links.link_parts(document, words, link_model)

    def _by_tags(self, document: Document) -> None:
        folder = self.model or self._shipped_folder(document)
        model = load_model(folder)
        if self.model and model.tag != "UPOS" and not any(token.xpos for token in document.tokens):
            warning = f"the clause model reads {model.tag} tags, which this text lacks; ours was used instead"
            logging.getLogger(__name__).warning("%s", warning)
            document.warnings.append(warning)
            own_settings = dict.fromkeys(("model", "tag", "verbs", "particles", "punctuation"))
            self.model_copy(update=own_settings)._by_tags(document)
            return
        if self.tag and self.tag != model.tag:
            raise VeinsumError(
                f"{folder}: trained on {model.tag} tags, not {self.tag}; "
                f"make a model with 'veinsum train clauses --tag {self.tag}', or unset 'tag'"
            )
        given = zip((self.verbs, self.particles, self.punctuation), TAG_LISTS, strict=True)
        tagging = Tagging.read(
            model.tag, document.language, [path or self._own_file(name) for path, name in given]
        )
        search = MarkerChoice(
            self.marker_entropy, self.negative_markers, self.matching_factor, self.min_frequency
        )
        tagged = replace(document)
        if model.tag == "UPOS" and usual_tag([document]) != "UPOS":
            tagged.tokens = load_tagset(document.language).universal(document.tokens)
        Segmenter(model, tagging, search).segment(tagged)
        document.clauses = tagged.clauses

    def _shipped_folder(self, document: Document) -> Path:
        """A language may also have a model for the input's own tags, in clauses/pos or clauses/msd."""
        tag = self.tag or usual_tag([document])
        found = find_resource(document.language, f"clauses/{tag.lower()}/{POSITIVE}")
        return (found or resource(document.language, f"clauses/{POSITIVE}")).parent
