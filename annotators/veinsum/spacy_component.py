"""The spaCy component `veinsum`. spaCy imports this module whenever it starts, so it stays light."""

from typing import Any

from spacy.language import Language
from spacy.tokens import Doc, Span

import veinsum

_KEY = "veinsum"
"""Results lie in a Doc's user data as plain values, so that they survive DocBin and `n_process`."""


@Language.factory(
    "veinsum",
    assigns=["doc._.summary", "doc._.chains", "doc._.clauses", "doc._.tree"],
    default_config={"pipeline": "summarize", "options": {}},
)
class SpacyComponent:
    def __init__(self, nlp: Language, name: str, pipeline: str, options: dict[str, Any]) -> None:
        """`options` are the arguments of `veinsum.summarize`, such as `words`."""
        from veinsum.api import with_summary

        with_summary(pipeline, options)  # a mistake is reported when the component is added
        self.pipeline, self.options = pipeline, options
        _declare_extensions()

    def __call__(self, doc: Doc) -> Doc:
        _declare_extensions()  # another process has not seen them
        if not doc.text.strip():
            return doc
        summary = veinsum.summarize(doc, pipeline=self.pipeline, **self.options)
        document = summary.analysis.document
        position = {word.idx: word.i for word in doc}

        def place(span: veinsum.Span) -> tuple[int, int]:
            first, last = document.tokens[span.start], document.tokens[span.stop - 1]
            return position[first.begin], position[last.begin] + 1

        chains = (chain.mentions for chain in document.chains if len(chain.mentions) > 1)
        doc.user_data[_KEY] = {
            "summary": summary.text,
            "clauses": list(map(place, document.clauses)),
            "chains": [[place(document.noun_phrases[index]) for index in mentions] for mentions in chains],
            "tree": document.tree.joins() if document.tree else None,
        }
        return doc


def _stored(doc: Doc, name: str, default: Any = ()) -> Any:
    return doc.user_data.get(_KEY, {}).get(name, default)


def _summary(doc: Doc) -> str:
    return _stored(doc, "summary", "")


def _clauses(doc: Doc) -> list[Span]:
    return [doc[start:stop] for start, stop in _stored(doc, "clauses")]


def _chains(doc: Doc) -> list[list[Span]]:
    return [[doc[start:stop] for start, stop in chain] for chain in _stored(doc, "chains")]


def _tree(doc: Doc) -> veinsum.Tree | None:
    joins = _stored(doc, "tree", None)
    return None if joins is None else veinsum.Tree(len(joins) + 1, joins)


def _declare_extensions() -> None:
    for name, getter in (("summary", _summary), ("clauses", _clauses), ("chains", _chains), ("tree", _tree)):
        Doc.set_extension(name, getter=getter, force=True)
