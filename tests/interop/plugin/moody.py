"""An annotator from another package, for the Java engine's tests. It does what its text says."""

import copy
import os
import sys
import time
from pathlib import Path

from veinsum.core import cas as uima
from veinsum.core.document import Clause, Document, Span, Token
from veinsum.core.errors import VeinsumError
from veinsum.core.reading import LAYERS
from veinsum.core.tree import Tree
from veinsum.core.writing import write_document
from veinsum.pipeline.annotator import Annotator, ExistingPath, parameter

EVERYTHING = "test.Everything"


def deep_document(text):
    """A clause for each word `deep`, in a tree that branches to the right all the way."""
    count = text.count("deep")
    return Document(
        text,
        tokens=[Token(5 * index, 5 * index + 4, "deep") for index in range(count)],
        sentences=[Span(0, count)],
        clauses=[Clause(index, index + 1) for index in range(count)],
        tree=Tree(count, [(first, count - 1, "N_S") for first in range(count - 1)]),
    )


class Moody(Annotator):
    writes = (EVERYTHING,)

    poem: ExistingPath | None = parameter(None, "What to recite.")

    def descriptors(self):
        return [Path(__file__).parents[2] / "formats" / "everything" / "types.xml"]

    def is_done(self, view):
        return False

    def process(self, view):
        getattr(self, "on_" + view.sofa_string.split()[0])(view)

    def on_sign(self, view):
        uima.add(view, EVERYTHING, 0, 0, text=str(os.getpid()))

    def on_recite(self, view):
        uima.add(view, EVERYTHING, 0, 0, text=self.poem.read_text())

    def on_copy(self, view):
        (original,) = uima.select(view, EVERYTHING)
        twin = copy.copy(original)
        for feature in original.type.features:
            if hasattr(value := getattr(twin, feature.name), "elements"):
                setattr(twin, feature.name, value.type(elements=value.elements))
        view.add(twin, keep_id=False)
        original.text = "changed"
        view.create_view("added").sofa_string = "a new view"

    def on_deep(self, view):
        write_document(view, deep_document(view.sofa_string), LAYERS)

    def on_print(self, view):
        print("an annotator may print", flush=True)

    def on_raise(self, view):
        return 1 / 0

    def on_refuse(self, view):
        raise VeinsumError("no élan; rest")

    def on_faint(self, view):
        if not Path("fainted").exists():
            Path("fainted").touch()
            self.on_die(view)
        self.on_sign(view)

    def on_die(self, view):
        print("last words", file=sys.stderr, flush=True)
        os._exit(7)

    def on_hang(self, view):
        time.sleep(600)
