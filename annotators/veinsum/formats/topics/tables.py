"""CSV files of citances, as spreadsheets save them."""

import csv
import io
import re
from collections.abc import Collection, Iterable, Sequence

from veinsum.core.errors import VeinsumError

_DELIMITERS = ",;\t|"
_LINES_ABOVE_HEADER = 20


def read_table(
    text: str, name: str, text_columns: Collection[str], strict: bool = True
) -> list[dict[str, str]]:
    """The rows under the first one that names a column of text, by their columns' names in lower case.

    `strict` refuses stray quotes and surplus cells, which a user can mend and a corpus keeps.
    """
    lines = io.StringIO(text, newline="").readlines()
    first, delimiter, header = _find_header(lines, name, text_columns)
    reader = csv.reader(lines[first:], delimiter=delimiter, skipinitialspace=True, strict=strict)
    rows = []
    try:
        for cells in reader:
            if strict and any(cell.strip() for cell in cells[len(header) :]):
                raise csv.Error("more cells than columns")
            rows.append({column: cell.strip() for column, cell in zip(header, cells, strict=False)})
    except csv.Error as error:
        place = f"{name}:{first + reader.line_num}"
        raise VeinsumError(f"{place}: {error}; put each sentence in a pair of double quotes") from None
    return rows


def _find_header(lines: list[str], name: str, text_columns: Collection[str]) -> tuple[int, str, list[str]]:
    for number, line in enumerate(lines[:_LINES_ABOVE_HEADER], 1):
        delimiter = max(_DELIMITERS, key=line.count)
        header = [" ".join(re.findall(r"[^\W_]+", cell.lower())) for cell in line.split(delimiter)]
        if any(column in text_columns for column in header):
            return number, delimiter, header
    raise VeinsumError(
        f"{name}: no column of citing sentences; name one '{next(iter(text_columns))}' in the first row"
    )


def write_table(rows: Iterable[Sequence[str]]) -> str:
    """A cell that a spreadsheet would run as a formula gets the apostrophe that keeps it text."""
    file = io.StringIO()
    csv.writer(file).writerows([re.sub(r"^(?=[=+\-@])", "'", cell) for cell in row] for row in rows)
    return file.getvalue()
