"""CSV files of citances, as spreadsheets save them."""

import csv
import io
import re
from collections.abc import Collection, Iterable, Sequence

from veinsum.core.errors import VeinsumError

_DELIMITERS = ",;\t|"
_LINES_ABOVE_HEADER = 20


def read_table(text: str, name: str, text_columns: Collection[str]) -> list[dict[str, str]]:
    """The rows under the first one that names a column of text, by their columns' names in lower case."""
    lines = io.StringIO(text, newline="").readlines()
    for position, line in enumerate(lines[:_LINES_ABOVE_HEADER]):
        delimiter = max(_DELIMITERS, key=line.count)
        header = [" ".join(re.findall(r"[^\W_]+", cell.lower())) for cell in line.split(delimiter)]
        if any(column in text_columns for column in header):
            return _rows(lines, position + 1, header, delimiter, name)
    raise VeinsumError(
        f"{name}: no column of citing sentences; name one '{next(iter(text_columns))}' in the first row"
    )


def _rows(lines: list[str], first: int, header: list[str], delimiter: str, name: str) -> list[dict[str, str]]:
    reader = csv.reader(lines[first:], delimiter=delimiter, skipinitialspace=True, strict=True)
    rows = []
    try:
        for cells in reader:
            if any(cell.strip() for cell in cells[len(header) :]):
                raise csv.Error("more cells than columns")
            rows.append({column: cell.strip() for column, cell in zip(header, cells, strict=False)})
    except csv.Error as error:
        place = f"{name}:{first + reader.line_num}"
        raise VeinsumError(f"{place}: {error}; put each sentence in a pair of double quotes") from None
    return rows


def write_table(rows: Iterable[Sequence[str]]) -> str:
    """A cell that a spreadsheet would run as a formula gets the apostrophe that keeps it text."""
    file = io.StringIO()
    csv.writer(file).writerows([re.sub(r"^(?=[=+\-@])", "'", cell) for cell in row] for row in rows)
    return file.getvalue()
