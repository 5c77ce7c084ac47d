"""The output folder of `veinsum cite`: each topic's files, and a page to browse them all."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from veinsum.core.errors import VeinsumError
from veinsum.core.topic import Topic
from veinsum.core.topic_views import CITATION_SUMMARY, TopicViews, topic_to_cas
from veinsum.formats.annotations.typesystem import write_typesystem
from veinsum.formats.citances import Sources, read_topic
from veinsum.formats.files import named, write_cas
from veinsum.formats.topics.outputs import topic_files
from veinsum.formats.topics.scisumm import read_summaries
from veinsum.pipeline.pipeline import Pipeline
from veinsum.storage.atomic import write_atomically
from veinsum.workbench.citation_page import render_browser, topic_data


@dataclass
class Site:
    pipeline: Pipeline
    folder: Path
    by_facet: bool = False
    xmi: bool = False
    _pages: dict[str, dict[str, Any]] = field(default_factory=dict)

    def __post_init__(self) -> None:
        if CITATION_SUMMARY not in self.pipeline.output_types():
            raise VeinsumError(
                f"the pipeline '{self.pipeline.name}' has no citation-summary step; use 'citations' or 'rali'"
            )

    def add(self, path: Path, sources: Sources) -> Topic:
        """Read a topic, analyse it and write its files."""
        given = read_topic(path, sources)
        with named(str(path)):
            if given.paper.id in self._pages:
                raise VeinsumError(f"another topic is also called {given.paper.id}; rename one")
            cas = self.pipeline.process(topic_to_cas(given))
        topic = TopicViews(cas).read_whole()
        files = {name: text.encode() for name, text in topic_files(topic, self.by_facet).items()}
        if self.xmi:
            files |= {"topic.xmi": write_cas(cas, "xmi"), "TypeSystem.xml": write_typesystem(cas.typesystem)}
        for name, data in files.items():
            write_atomically(self.folder / topic.paper.id / name, data)
        self._pages[topic.paper.id] = topic_data(topic, read_summaries(path))
        return topic

    def write_index(self) -> Path:
        path = self.folder / "index.html"
        write_atomically(path, render_browser(list(self._pages.values()), self.pipeline.name).encode())
        return path
