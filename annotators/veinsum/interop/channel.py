"""Messages over a pair of pipes, as in java/.../Channel.java: lists of byte strings, the first a verb."""

import struct
from typing import IO

_MAGIC = b"VSM1"
_LENGTH = struct.Struct(">i")


def send(pipe: IO[bytes], *message: bytes | str) -> None:
    pipe.write(_MAGIC + _LENGTH.pack(len(message)))
    for part in message:
        data = part.encode(errors="replace") if isinstance(part, str) else part
        pipe.write(_LENGTH.pack(len(data)) + data)
    pipe.flush()


def receive(pipe: IO[bytes]) -> list[bytes]:
    """Raises EOFError once the other side is gone, or writes anything else."""

    def read(count: int) -> bytes:
        if len(data := pipe.read(count)) < count:
            raise EOFError
        return data

    def length() -> int:
        return _LENGTH.unpack(read(_LENGTH.size))[0]

    if read(len(_MAGIC)) != _MAGIC:
        raise EOFError
    return [read(length()) for _ in range(length())]
