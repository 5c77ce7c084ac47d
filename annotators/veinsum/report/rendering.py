"""The report's data as a page of its own, or as a frame in a notebook."""

import hashlib
import json
from html import escape

from veinsum.report.data import Data
from veinsum.report.pages import Pages

INLINE_HEIGHT = 680

_PAGES = Pages()


def report_page(data: Data, address: str = "") -> str:
    """`address` is where a server keeps the report, and computes what the page does not hold."""
    return _PAGES.render(
        "report.html",
        styles=["report.css", "tree.css"],
        scripts=["tree.js", "source.js", "editing.js", "inspector.js", "report.js"],
        served=bool(address),
        address=address,
        # The id keeps a browser from restoring the view of another report that had the same file name.
        data=data | {"id": hashlib.sha256(json.dumps(data).encode()).hexdigest()[:16]},
    )


def report_frame(data: Data) -> str:
    """In a frame, neither the report nor a notebook can restyle or script the other."""
    return (
        '<iframe title="veinsum report" sandbox="allow-scripts allow-downloads" allow="clipboard-write" '
        f'style="width: 100%; height: {INLINE_HEIGHT}px; border: 0" '
        f'srcdoc="{escape(report_page(data))}"></iframe>'
    )
