"""The report: one HTML file with a text, its summaries, its chains and its discourse tree."""

from html import escape
from typing import Any

from veinsum.api import Analysis
from veinsum.core.document import Document
from veinsum.workbench.pages import render_page
from veinsum.workbench.report_data import report_data

INLINE_HEIGHT = 680


def render_report(analysis: Analysis, gold: Document | None = None, **options: Any) -> str:
    """The page opens on the summary that `options` ask for, and sets a `gold` tree beside the parsed one."""
    return report_page(report_data(analysis, gold, options))


def render_inline(analysis: Analysis, **options: Any) -> str:
    """The report in a frame, so that neither it nor a notebook can restyle or script the other."""
    return (
        '<iframe title="veinsum report" sandbox="allow-scripts allow-downloads" allow="clipboard-write" '
        f'style="width: 100%; height: {INLINE_HEIGHT}px; border: 0" '
        f'srcdoc="{escape(render_report(analysis, **options))}"></iframe>'
    )


def report_page(data: dict[str, Any], address: str = "") -> str:
    """`address` is where a server keeps the report, and computes what the page does not hold."""
    return render_page(
        "report.html",
        styles=["report.css", "tree.css"],
        scripts=["tree.js", "source.js", "report.js"],
        served=bool(address),
        address=address,
        data=data,
    )
