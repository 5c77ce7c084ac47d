"""The workbench's pages, which share the report's frame, styles and scripts."""

from pathlib import Path

from veinsum.report.pages import Pages

render_page = Pages(Path(__file__).parent).render
