"""veinsum summarises a text by its discourse: who is meant, its clauses, and which lean on which."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from veinsum.api import Analysis, Summary, analyze, summarize
    from veinsum.core.document import Document
    from veinsum.core.errors import VeinsumError
    from veinsum.pipeline.annotator import Annotator, parameter
    from veinsum.pipeline.pipeline import Pipeline

__all__ = [
    "Analysis",
    "Annotator",
    "Document",
    "Pipeline",
    "Summary",
    "VeinsumError",
    "analyze",
    "parameter",
    "summarize",
]

_HOMES = {
    "Annotator": "pipeline.annotator",
    "parameter": "pipeline.annotator",
    "Document": "core.document",
    "VeinsumError": "core.errors",
    "Pipeline": "pipeline.pipeline",
}


def __getattr__(name: str) -> Any:
    """Import on first use, so that `veinsum --help` needs neither numpy nor cassis."""
    if name not in __all__:
        raise AttributeError(f"module 'veinsum' has no attribute '{name}'")
    return getattr(import_module(f"veinsum.{_HOMES.get(name, 'api')}"), name)
