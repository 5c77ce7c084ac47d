"""The output folder of `veinsum cite`: each topic's files, and a page to browse them all."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from veinsum.core.errors import VeinsumError
from veinsum.core.topic import Topic
from veinsum.core.topic_views import CITATION_SUMMARY, TopicViews, topic_to_cas
from veinsum.formats.annotations.typesystem import write_typesystem
from veinsum.formats.files import named, write_cas
from veinsum.formats.topics.outputs import file_names, topic_files
from veinsum.formats.topics.scisumm import read_summaries
from veinsum.pipeline.pipeline import Pipeline
from veinsum.storage.outputs import OutputFolder
from veinsum.workbench.citation_page import render_browser, topic_data, topics_shown

_XMI_FILES = ("topic.xmi", "TypeSystem.xml")


@dataclass
class CitationSite:
    pipeline: Pipeline
    folder: OutputFolder
    by_facet: bool = False
    xmi: bool = False
    _pages: dict[str, dict[str, Any]] = field(default_factory=dict)

    def __post_init__(self) -> None:
        if CITATION_SUMMARY not in self.pipeline.output_types():
            raise VeinsumError(
                f"the pipeline '{self.pipeline.name}' has no citation-summary step; use 'citations' or 'rali'"
            )

    def claim(self, topics: dict[Path, Topic]) -> None:
        """Refuse, before any work, to replace a file of the user's or of other topics."""
        index = self.folder.path / "index.html"
        outputs = [
            (self.folder.path / topic.paper.id / name, path)
            for path, topic in topics.items()
            for name in (*file_names(topic.paper.id), *(_XMI_FILES if self.xmi else ()))
        ]
        self.folder.claim([*outputs, (index, None)])

    def add(self, path: Path, given: Topic) -> Topic:
        """Analyse a topic and write its files."""
        with named(str(path)):
            if given.paper.id in self._pages:
                raise VeinsumError(f"another topic is also called {given.paper.id}; rename one")
            cas = self.pipeline.process(topic_to_cas(given))
        topic = TopicViews(cas).read_whole()
        files = {name: text.encode() for name, text in topic_files(topic, self.by_facet).items()}
        if self.xmi:
            files |= zip(_XMI_FILES, (write_cas(cas, "xmi"), write_typesystem(cas.typesystem)), strict=True)
        for name, data in files.items():
            self.folder.write(self.folder.path / topic.paper.id / name, data, path)
        self._pages[topic.paper.id] = topic_data(topic, read_summaries(path), self.pipeline.name)
        return topic

    def write_index(self) -> Path:
        """The topics of earlier runs stay in it for as long as their folders do."""
        path = self.folder.path / "index.html"
        earlier = topics_shown(path.read_text(encoding="utf-8", errors="replace")) if path.exists() else []
        named_topics = {topic["papers"][0]["id"]: topic for topic in earlier} | self._pages
        topics = [topic for name, topic in named_topics.items() if (self.folder.path / name).is_dir()]
        self.folder.write(path, render_browser(topics).encode())
        return path
