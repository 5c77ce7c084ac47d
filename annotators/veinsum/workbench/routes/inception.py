"""INCEpTION's external recommender: suggests clauses, or the summary's spans, on the project's own layer."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from typing import Literal

from cassis import Cas
from fastapi import APIRouter
from pydantic import BaseModel, Field

from veinsum.api import analyze
from veinsum.core import cas as uima
from veinsum.core.errors import VeinsumError
from veinsum.formats.xmi import read_xmi, write_xmi
from veinsum.workbench.routes.context import Context, utf8
from veinsum.workbench.settings import loaded

router = APIRouter(prefix="/v1/inception/{task}", tags=["INCEpTION"])

Task = Literal["summary", "clauses"]
Offsets = tuple[int, int]

_PREDICTED = "inception_internal_predicted"
_SEGMENTATION = "de.tudarmstadt.ukp.dkpro.core.api.segmentation.type."


class InceptionRange(BaseModel):
    begin: int = Field(ge=0)
    end: int = Field(ge=0)


class InceptionLayer(BaseModel):
    layer: str
    feature: str
    anchoringMode: str = "tokens"
    crossSentence: bool = False
    range: InceptionRange | None = None


class InceptionDocument(BaseModel):
    xmi: str


class PredictionRequest(BaseModel):
    typeSystem: str = Field(description="The project's type system, as XML.")
    document: InceptionDocument = Field(description="The document, with its CAS in `xmi`.")
    metadata: InceptionLayer = Field(description="The layer and feature to suggest, and how they anchor.")


class Prediction(BaseModel):
    document: str


@router.post("/predict")
async def predict(task: Task, body: PredictionRequest, context: Context) -> Prediction:
    """INCEpTION's external recommender. The task is `summary` (the kept spans) or `clauses` (all of them)."""
    return Prediction(
        document=await context.run(_predict, task, body, context.settings.source(None, with_tree=True))
    )


@router.post("/train", status_code=204)
async def train(task: Task) -> None:
    """Accepts INCEpTION's training data and ignores it: models are trained with `veinsum train`."""


def _predict(task: Task, body: PredictionRequest, source: str) -> str:
    cas, wanted = read_xmi(utf8(body.document.xmi), "document.xmi", utf8(body.typeSystem)), body.metadata
    ranges = _feature_ranges(cas, wanted)
    for (begin, end), label, reason in _suggestions(task, cas, wanted, source):
        features = {_PREDICTED: True, wanted.feature: label, f"{wanted.feature}_score_explanation": reason}
        if ranges[wanted.feature] == "uima.cas.Boolean":
            features[wanted.feature] = label != "cut"
        uima.add(cas, wanted.layer, begin, end, **{name: v for name, v in features.items() if name in ranges})
    return write_xmi(cas).decode()


def _feature_ranges(cas: Cas, wanted: InceptionLayer) -> dict[str, str]:
    if not uima.has_type(cas.typesystem, wanted.layer):
        raise VeinsumError(f"the type system has no layer '{wanted.layer}'; send the project's own")
    ranges = {each.name: each.rangeType.name for each in cas.typesystem.get_type(wanted.layer).all_features}
    if "begin" not in ranges or "Governor" in ranges:
        raise VeinsumError(f"'{wanted.layer}' is not a span layer; attach the recommender to one")
    if ranges.get(wanted.feature) not in ("uima.cas.String", "uima.cas.Boolean"):
        raise VeinsumError(
            f"'{wanted.layer}' has no string or boolean feature '{wanted.feature}'; choose one"
        )
    if wanted.anchoringMode == "singleToken":
        raise VeinsumError(
            f"'{wanted.layer}' takes single tokens; set its granularity to token-level or above"
        )
    return ranges


def _suggestions(
    task: Task, cas: Cas, wanted: InceptionLayer, source: str
) -> Iterator[tuple[Offsets, str, str]]:
    """The text is analysed on a CAS of its own, since the project has no layers for our types."""
    text = cas.sofa_string or ""
    analysis = analyze(text, uima.get_language(cas) or None, loaded(source))
    summary, document = analysis.summarize(), analysis.document
    kept, anchor = set(summary.clauses), _Anchor(cas, wanted)
    clauses = [document.offsets(clause) for clause in document.clauses]
    begins, seen = [begin for begin, _ in clauses], set()
    # A kept span may run over several clauses, each of which has a reason of its own.
    pieces = [
        (max(b, left), min(e, right)) for b, e in summary.spans for left, right in _touched(clauses, b, e)
    ]
    for begin, end in clauses if task == "clauses" else pieces:
        clause = bisect_right(begins, begin) - 1
        for offsets in anchor.fit(begin, end):
            if offsets not in seen:
                seen.add(offsets)
                yield offsets, "kept" if clause in kept else "cut", summary.reasons[clause]


class _Anchor:
    """INCEpTION drops a suggestion that does not fit its own tokens and sentences."""

    def __init__(self, cas: Cas, wanted: InceptionLayer) -> None:
        def offsets(name: str) -> list[Offsets]:
            return [(each.begin, each.end) for each in uima.select(cas, _SEGMENTATION + name)]

        unit = {"tokens": "Token", "sentences": "Sentence"}.get(wanted.anchoringMode)
        self.units = offsets(unit) if unit else []
        self.sentences = [] if wanted.crossSentence else offsets("Sentence")
        text = cas.sofa_string or ""
        self.window = (0, len(text))
        if wanted.range:  # Java counts UTF-16 units.
            units = text.encode("utf-16-le")
            begin, end = (units[: 2 * at].decode("utf-16-le", "ignore") for at in dict(wanted.range).values())
            self.window = (len(begin), len(end))

    def fit(self, begin: int, end: int) -> Iterator[Offsets]:
        if end <= self.window[0] or begin >= self.window[1]:
            return
        for left, right in _touched(self.sentences, begin, end):
            units = _touched(self.units, max(left, begin), min(right, end))
            yield units[0][0], units[-1][1]


def _touched(spans: Sequence[Offsets], begin: int, end: int) -> Sequence[Offsets]:
    """Those of some spans that a range overlaps, or else the range itself."""
    start, stop = bisect_right(spans, begin, key=lambda s: s[1]), bisect_left(spans, end, key=lambda s: s[0])
    return spans[start:stop] or [(begin, end)]
