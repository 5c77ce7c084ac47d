"""veinsum summarises a text by its discourse: who is meant, its clauses, and which lean on which."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from veinsum.api import Analysis, Summary, analyze, summarize
    from veinsum.core import cas as uima
    from veinsum.core.document import (
        Chain,
        Clause,
        Document,
        Link,
        Marker,
        Name,
        NounPhrase,
        Paragraph,
        Span,
        Token,
    )
    from veinsum.core.errors import VeinsumError
    from veinsum.core.tree import Tree
    from veinsum.pipeline.annotator import Annotator, ExistingPath, parameter
    from veinsum.pipeline.pipeline import Pipeline

__all__ = [
    "Analysis",
    "Annotator",
    "Chain",
    "Clause",
    "Document",
    "ExistingPath",
    "Link",
    "Marker",
    "Name",
    "NounPhrase",
    "Paragraph",
    "Pipeline",
    "Span",
    "Summary",
    "Token",
    "Tree",
    "VeinsumError",
    "analyze",
    "parameter",
    "summarize",
    "uima",
]

_HOMES = ("core.errors", "core.document", "pipeline.annotator", "pipeline.pipeline", "api")
"""The lightest first."""


def __getattr__(name: str) -> Any:
    """Import on first use, so that `veinsum --help` needs neither numpy nor cassis."""
    if name not in __all__:
        raise AttributeError(f"module 'veinsum' has no attribute '{name}'")
    modules = (import_module(f"veinsum.{home}") for home in _HOMES)
    return next(getattr(module, name) for module in modules if hasattr(module, name))
