"""Tables: data stays a table, and prose in the cells is prose."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain, groupby

from veinsum.core.punctuation import is_prose
from veinsum.core.structure import labels
from veinsum.formats.documents.blocks import Block, table_block

Cell = list[Block]


def table_blocks(rows: Sequence[Sequence[Cell]]) -> Iterator[Block]:
    rows = [row for row in rows if any(row)]
    if len(rows) == 1 and len(rows[0]) > 1 and any(map(_holds_prose, rows[0])):
        yield from _prose_row(rows[0], lays_out=True)
    elif len(rows) == 1 or all(len(row) == 1 for row in rows):
        # A table of one row or column is a frame, and holds no data.
        yield from chain.from_iterable(chain.from_iterable(rows))
    else:
        for has_prose, group in groupby(rows, lambda row: any(map(_holds_prose, row))):
            alike = list(group)
            yield from chain.from_iterable(map(_prose_row, alike)) if has_prose else _data(alike)


def _holds_prose(cell: Cell) -> bool:
    return any(
        (block.kind == "heading" and block.level) or (block.kind != "table" and is_prose(block.text))
        for block in cell
    )


def _text(cell: Cell) -> str:
    return " ".join(block.text for block in cell).strip()


def _data(rows: Sequence[Sequence[Cell]]) -> Iterator[Block]:
    for first in [block for cell in rows[0] for block in cell][:1]:
        yield replace(table_block(map(_text, row) for row in rows), page=first.page)


def _prose_row(row: Sequence[Cell], lays_out: bool = False) -> Iterator[Block]:
    """A first cell that holds only a number numbers the row, as in minutes and contracts."""
    cells = [cell for cell in row if cell]
    number = _text(cells[0])
    is_label = number.rstrip(".").isdecimal() and len(number) < 4
    is_label |= any(label.printed in (number, "") for label in labels(number + " ")) and " " not in number
    if is_label and len(cells) > 1 and _holds_prose(cells[1]):
        number, first = number if any(map(str.isalnum, number)) else "", cells[1][0]
        text = f"{number} {first.text}"
        cells[:2] = [[replace(first, text=text, kind=first.kind or "item", number=number), *cells[1][1:]]]
    for has_prose, group in groupby(cells, lambda cell: lays_out or _holds_prose(cell)):
        alike = list(group)
        yield from chain.from_iterable(alike) if has_prose else _data([alike])
