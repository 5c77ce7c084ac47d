"""The zip of XML parts that DOCX, ODT and EPUB files are."""

from lxml import etree

from veinsum.core.errors import VeinsumError
from veinsum.formats.annotations.typesystem import Archive
from veinsum.storage.xml import parse_xml

MAX_BYTES = 100_000_000
MAX_NODES = 3_000_000
"""Elements and attributes. Each takes over a hundred bytes of memory, and may take five in the file."""
MAX_PARAGRAPHS = 200_000


class Package:
    """All the parts that are read share one budget, which is checked before they are parsed."""

    def __init__(self, data: bytes, name: str, format_name: str) -> None:
        self.archive, self.format_name = Archive(data, name), format_name
        self.bytes = self.nodes = 0

    def damaged(self) -> VeinsumError:
        return VeinsumError(f"not {self.format_name}, or a damaged one; save it again, or as PDF or text")

    def read(self, part: str) -> bytes:
        """Empty where there is no such part."""
        self.bytes += self.archive.zip.getinfo(part).file_size if part in self.archive.names else 0
        if self.bytes > MAX_BYTES:
            raise VeinsumError(f"over the limit of {MAX_BYTES:,} bytes of XML; split the document")
        data = self.archive.read(part) or b""
        self.nodes += data.count(b"<") - data.count(b"</") + data.count(b'="') + data.count(b"='")
        if self.nodes > MAX_NODES:
            raise VeinsumError(
                f"over the limit of {MAX_NODES:,} XML elements and attributes; split the document"
            )
        return data

    def parse(self, part: str, data: bytes | None = None) -> etree._Element:
        """The part's root, or an empty element where there is no such part."""
        data = self.read(part) if data is None else data
        root = parse_xml(data, f"{self.archive.name}/{part}") if data else etree.Element("missing")
        if any(
            count > MAX_PARAGRAPHS for count, _ in enumerate(root.iter("{*}p", "{*}tc", "{*}table-cell"), 1)
        ):
            raise VeinsumError(
                f"over the limit of {MAX_PARAGRAPHS:,} paragraphs and cells; split the document"
            )
        return root


def local_name(element: etree._Element) -> str:
    return element.tag.rpartition("}")[2]
