"""A JVM that holds one Java engine, and lives until this process ends."""

import atexit
import logging
import subprocess
from collections import deque
from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Event, Lock, Thread, Timer
from typing import IO, cast

from cassis import Cas, TypeSystem

from veinsum.core.errors import VeinsumError
from veinsum.formats.annotations.uima.xmi_codec import XmiFile, write_xmi
from veinsum.interop import jdk
from veinsum.interop.channel import receive, send
from veinsum.pipeline.declarations import (
    declarations_of,
    make_typesystem,
    parse_declarations,
    write_typesystem,
)
from veinsum.storage.xml import parse_xml

log = logging.getLogger(__name__)

_HOST = "org.veinsum.uima.EngineHost"
_STACK = "-Xss256m"
"""UIMA's writer recurses along chains of annotations."""
_NO_ESCAPE_LIMITS = ("-Djdk.xml.maxGeneralEntitySizeLimit=0", "-Djdk.xml.totalEntitySizeLimit=0")
"""Java counts each `&quot;` as an entity, and refuses XML with over 100,000. Ours declares no entities."""
_SECONDS_TO_START = 600
_SECONDS_TO_EXIT = 2


class Jvm:
    def __init__(self, name: str, classpath: Sequence[Path], options: Sequence[str], timeout: float) -> None:
        self.name, self.timeout, self.lock = name, timeout, Lock()
        classpath = jdk.with_uima(classpath)
        classpath.append(jdk.bridge_classes(classpath))
        command = [
            jdk.program("java"),
            _STACK,
            *_NO_ESCAPE_LIMITS,
            *options,
            "-cp",
            jdk.joined(classpath),
            _HOST,
        ]
        self.scratch = TemporaryDirectory(prefix="veinsum-")
        pipe = subprocess.PIPE
        self.process = subprocess.Popen([*command, self.scratch.name], stdin=pipe, stdout=pipe, stderr=pipe)
        self.last_words: deque[str] = deque(maxlen=3)
        self.listener = Thread(target=self._listen, daemon=True)
        self.listener.start()
        self.typesystem_for = lru_cache(maxsize=8)(self._typesystem_for)
        self.types_in_java: TypeSystem | None = None
        atexit.register(self.close)

    @property
    def is_alive(self) -> bool:
        return self.process.poll() is None

    def start(self, view: str) -> None:
        """Make the engine that earlier requests have described."""
        descriptor = self.ask("start", view)
        self.declarations = parse_declarations(parse_xml(descriptor, self.name))
        self.types_file = Path(self.scratch.name, "TypeSystem.xml")
        self.types_file.write_bytes(descriptor)

    def annotate(self, cas: Cas) -> None:
        """The CAS gets the engine's types and the content that comes back from Java."""
        with self.lock:
            typesystem = self.typesystem_for(cas.typesystem, sum(1 for _ in cas.typesystem))
            if typesystem is not self.types_in_java:
                self.ask("types", write_typesystem(typesystem))
                self.types_in_java = typesystem
            answer = self.ask("process", write_xmi(cas))
        result = XmiFile(answer, self.name).load(typesystem)
        vars(cas).update(vars(result.get_view(cas.get_sofa().sofaID)))

    def _typesystem_for(self, own: TypeSystem, _type_count: int) -> TypeSystem:
        """The count is part of the cache's key, since a pipeline adds types to a type system."""
        return make_typesystem([*declarations_of(own), *self.declarations], self.name)

    def ask(self, *request: bytes | str) -> bytes:
        late = Event()

        def give_up() -> None:
            late.set()
            self.process.kill()

        timeout = self.timeout if request[0] == "process" else max(self.timeout, _SECONDS_TO_START)
        timer = Timer(timeout, give_up)
        timer.start()
        try:
            send(cast(IO[bytes], self.process.stdin), *request)
            status, answer = receive(cast(IO[bytes], self.process.stdout))
        except EOFError, OSError:
            self._wait(_SECONDS_TO_EXIT)
            if late.is_set():
                problem = f"no answer in {timeout:g} seconds, so the JVM was stopped; raise 'timeout'"
            else:
                problem = f"the JVM ended ({self._fate()}); check the step's classpath and java_options"
            raise VeinsumError(f"{self.name}: {problem}") from None
        except BaseException:  # an answer still on its way would be taken for the next document's
            self._wait(0)
            raise
        finally:
            timer.cancel()
        if status != b"ok":
            cause = " ".join(answer.decode().split())
            raise VeinsumError(f"{self.name}: {cause}; check the engine's input, parameters and classpath")
        return answer

    def close(self) -> None:
        """Closing its input tells the engine that the collection is complete."""
        atexit.unregister(self.close)
        was_alive = self.is_alive
        with suppress(OSError):
            cast(IO[bytes], self.process.stdin).close()
        self._wait(self.timeout)
        if was_alive and self.process.returncode:
            log.warning("%s failed at the end of the collection (%s)", self.name, self._fate())
        cast(IO[bytes], self.process.stdout).close()
        self.scratch.cleanup()

    def _wait(self, seconds: float) -> None:
        with suppress(subprocess.TimeoutExpired):
            self.process.wait(seconds)
        self.process.kill()
        self.process.wait()
        self.listener.join(_SECONDS_TO_EXIT)

    def _fate(self) -> str:
        return ": ".join([f"status {self.process.returncode}", *self.last_words])

    def _listen(self) -> None:
        with cast(IO[bytes], self.process.stderr) as lines:
            for line in lines:
                if (text := line.decode(errors="replace").strip()) and not text.startswith("at "):
                    self.last_words.append(text)
                    log.info("%s: %s", self.name, text)
