"""The pages of a word processor's file, from the breaks that the program noted when it last saved it."""

from collections import Counter
from collections.abc import Callable, Iterable

from lxml import etree

from veinsum.formats.documents.blocks import Block

FULLEST_PAGE = 5000
"""Characters."""


class PageCounter:
    def __init__(self) -> None:
        self.current = 1
        self.first = 0
        """Where the paragraph that is being read began."""
        self.is_forced = False
        """Whether a forced break began this page, and no text has come since."""
        self.is_laid_out = False

    def force(self) -> None:
        self.current += 1
        self.is_forced = True

    def turn(self) -> None:
        """A break that the program noted. It notes the forced ones too."""
        self.current += not self.is_forced
        self.is_forced, self.is_laid_out = False, True

    def write(self, text: str) -> None:
        if text.strip():
            self.first, self.is_forced = self.first or self.current, False

    def end_paragraph(self) -> int:
        first, self.first = self.first or self.current, 0
        return first

    def side_by_side(
        self, read: Callable[[etree._Element], list[Block]], cells: Iterable[etree._Element]
    ) -> list[list[Block]]:
        """A row's cells all begin on one page, and each may note the same break."""
        start, last, row = (self.current, self.is_forced), self.current, []
        for cell in cells:
            self.current, self.is_forced = start
            row.append(read(cell))
            last = max(last, self.current)
        self.current = last
        return row

    def trusted(self, blocks: list[Block]) -> list[Block]:
        """Forced breaks alone give the pages only if the text between them fits on one."""
        sizes: Counter[int] = Counter()
        for block in blocks:
            sizes[block.page] += len(block.text)
        if not self.is_laid_out and (self.current == 1 or max(sizes.values(), default=0) > FULLEST_PAGE):
            for block in blocks:
                block.page = 0
        return blocks
