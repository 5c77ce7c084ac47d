"""The report as a file, with a gold tree beside the parsed one if there is any."""

from typing import Any

from veinsum.api import Analysis
from veinsum.core.document import Document
from veinsum.report.data import Data, report_data
from veinsum.report.rendering import report_page
from veinsum.workbench.tree_comparison import compare_trees


def render_report(analysis: Analysis, gold: Document | None = None, **options: Any) -> str:
    """The page opens on the summary that `options` ask for, and sets a `gold` tree beside the parsed one."""
    return report_page(compared_data(analysis, gold, options))


def compared_data(analysis: Analysis, gold: Document | None, options: Data) -> Data:
    if gold is None:
        return report_data(analysis, options)
    trees, agreement = compare_trees(analysis.document, gold)
    return report_data(analysis, options) | {"trees": trees, "agreement": agreement}
