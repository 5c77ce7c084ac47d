"""The engine's jar, and the PEAR that packages it with a pipeline and the pipeline's own files."""

import logging
from collections.abc import Mapping, Sequence
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from lxml.builder import ElementMaker

from veinsum.core import cas as uima
from veinsum.interop import jdk
from veinsum.interop.descriptor import describe_engine
from veinsum.interop.jcas import jcas_sources
from veinsum.pipeline.declarations import descriptor_bytes, shipped_declarations, write_typesystem
from veinsum.pipeline.pipeline import Pipeline
from veinsum.storage.atomic import write_atomically

log = logging.getLogger(__name__)

JAR_NAME = "veinsum-uima.jar"


def build_jar(pipeline: Pipeline, classpath: Sequence[Path]) -> bytes:
    """The engine, the pipeline's types where uimaFIT finds them, and on UIMA 3 the JCas classes of ours."""
    classpath = jdk.with_uima(classpath)
    files = _engine(pipeline, classpath)
    if not jdk.has_uima_3(classpath):
        log.warning("the jar has no JCas classes, which need UIMA 3; give its jar with --classpath")
        return _zipped(files)
    with TemporaryDirectory() as scratch:
        sources = jcas_sources(shipped_declarations(*uima.own_descriptors()))
        for name, source in sources.items():
            write_atomically(Path(scratch, name), source.encode())
        jdk.compile_java([Path(scratch, name) for name in sources], classpath, Path(scratch, "classes"))
        return _zipped(files | _contents(Path(scratch, "classes"), ""))


def _engine(pipeline: Pipeline, classpath: Sequence[Path]) -> dict[str, bytes]:
    files = _contents(jdk.bridge_classes(classpath), "")
    files["org/veinsum/types/TypeSystem.xml"] = write_typesystem(pipeline.typesystem)
    files["META-INF/org.apache.uima.fit/types.txt"] = b"classpath*:org/veinsum/types/*.xml\n"
    return files


def build_pear(pipeline: Pipeline, identifier: str, python: str, classpath: Sequence[Path]) -> bytes:
    """Without JCas classes, which inside a PEAR would shadow its caller's."""
    files = {f"lib/{JAR_NAME}": _zipped(_engine(pipeline, jdk.with_uima(classpath)))}
    places: dict[Path, str] = {}

    def packed(path: Path) -> str:
        if path not in places:
            places[path] = f"resources/{len(places) + 1}/{path.resolve().name}"
            files.update(
                _contents(path, places[path] + "/") if path.is_dir() else {places[path]: path.read_bytes()}
            )
        return f"$main_root/{places[path]}"

    files["desc/engine.xml"] = describe_engine(pipeline, python, packed)
    files["metadata/install.xml"] = _installation(identifier, pipeline.name)
    return _zipped(files)


def _installation(identifier: str, name: str) -> bytes:
    make = ElementMaker()
    classpath = make.PARAMETERS(make.VAR_NAME("CLASSPATH"), make.VAR_VALUE(f"$main_root/lib/{JAR_NAME}"))
    return descriptor_bytes(
        make.COMPONENT_INSTALLATION_DESCRIPTOR(
            make.SUBMITTED_COMPONENT(
                make.ID(identifier),
                make.NAME(name),
                make.DESC("$main_root/desc/engine.xml"),
                make.DEPLOYMENT("standard"),
            ),
            make.INSTALLATION(make.PROCESS(make.ACTION("set_env_variable"), classpath)),
        )
    )


def _contents(folder: Path, prefix: str) -> dict[str, bytes]:
    files = (path for path in folder.rglob("*") if path.is_file())
    return {prefix + path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def _zipped(files: Mapping[str, bytes]) -> bytes:
    """Without dates, so that the bytes are always the same, and with the folders, which uimaFIT scans."""
    folders = {f"{folder.as_posix()}/" for name in files for folder in Path(name).parents[:-1]}
    buffer = BytesIO()
    with ZipFile(buffer, "w") as archive:
        for name in sorted({*files, *folders}):
            entry = ZipInfo(name)
            entry.external_attr = (0o40755 if name in folders else 0o100644) << 16
            archive.writestr(entry, files.get(name, b""), ZIP_DEFLATED)
    return buffer.getvalue()
