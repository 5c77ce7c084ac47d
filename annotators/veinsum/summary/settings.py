"""The summary step's settings: a summary's arguments, and the method and models that make it."""

from typing import Literal

from veinsum.pipeline.annotator import ExistingPath, parameter
from veinsum.summary.atlas.veins import EntityMethod
from veinsum.summary.options import SummaryOptions


class SummarySettings(SummaryOptions):
    method: Literal["learned", "atlas"] = parameter("learned", "Learned models, or the paper's veins.")
    entity_method: EntityMethod = parameter("union", "How atlas combines an entity's veins (3.4.2).")
    histogram_threshold: float = parameter(0.5, "The share of the veins that must hold a clause.", gt=0, le=1)
    model: ExistingPath | None = parameter(None, "A folder written by 'veinsum train summary'.")
    encoder: bool = parameter(True, "Read with the shared encoder; without it is faster and less exact.")
