"""Keeps a compiler or a program from the user's files, on Linux.

Landlock lets it read only the system's programs and libraries, and write only in its own folder.
That leaves a file's mode, owner and times open to change, so a seccomp filter refuses those calls,
along with the network, other processes, and leaving the group with which it is ended.
"""

import ctypes
import os
import platform
import struct
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path

_PARTS_OF_A_PREFIX = "bin", "conf", "include", "lib", "lib32", "lib64", "libexec"
_ALSO_READ = (
    "/etc/ld.so.cache",
    "/etc/localtime",
    "/dev/urandom",
    "/dev/random",
    "/usr/share/nodejs",
)

_CREATE_RULESET, _ADD_RULE, _RESTRICT_SELF = 444, 445, 446
_EXECUTE, _WRITE_FILE, _READ_FILE, _READ_FOLDER = 1, 2, 4, 8
_MAKE_DEVICES = 1 << 6 | 1 << 11
_RIGHTS_BY_VERSION = {1: 13, 2: 14, 3: 15, 4: 15}
"""How many rights to files each version of Landlock knows. Later ones know 16."""
_SIGNALS_AND_SOCKETS = 3  # the scopes that version 6 adds
_NO_NEW_PRIVILEGES, _SET_SECCOMP, _FILTER = 38, 22, 2

_MACHINES = "x86_64", "aarch64"
_ARCHITECTURES = 0xC000003E, 0xC00000B7
_CLONE, _AS_THREAD = (56, 220), 0x10000
_REFUSED = {  # each call's numbers on those two machines
    "chmod": ((90, 91, 268), (52, 53)),
    "chown": ((92, 93, 94, 260), (54, 55)),
    "utime": ((132, 235, 261, 280), (88,)),
    "xattr": ((*range(188, 200),), (*range(5, 17),)),
    "truncate": ((76,), (45,)),
    "socket": ((41,), (198,)),
    "kill": ((62, 129, 200, 297, 424), (129, 130, 138, 240, 424)),
    "ptrace": ((101, 310, 311, 438), (117, 270, 271, 438)),
    "setsid": ((109, 112), (154, 157)),
    "unshare": ((272, 308), (97, 268)),
    "keys": ((248, 249, 250), (217, 218, 219)),
    "shared memory": ((29, 30, 64, 68, 319), (186, 190, 194, 196, 279)),
    "io_uring": ((425,), (425,)),
    "clone3": ((435,), (435,)),  # whose flags a filter cannot see; the C library falls back
}
_FORKS = (57, 58), ()
_FIRST_UNKNOWN_CALL = 452
_LOAD, _IF_EQUAL, _IF_AT_LEAST, _IF_ANY_BIT, _RETURN = 0x20, 0x15, 0x35, 0x45, 0x06
_ALLOW, _NO_SUCH_CALL = 0x7FFF0000, 0x50000 | 38


def can_confine() -> bool:
    """Before version 3, Landlock would let the superuser empty a file that may only be read."""
    if sys.platform != "linux" or platform.machine() not in _MACHINES:
        return False
    return _landlock_version() >= (3 if os.geteuid() == 0 else 1)


def places_to_read(tools: Iterable[Path]) -> list[Path]:
    """Return the system's programs and libraries, and those that came with the tools."""
    prefixes = {Path("/"), Path("/usr"), Path("/usr/local"), *(one.parent.parent for one in tools)}
    places = [prefix / part for prefix in prefixes for part in _PARTS_OF_A_PREFIX]
    places += [place for prefix in prefixes for place in prefix.glob("*-linux-gnu")]
    return [*places, *Path("/etc").glob("java*"), *map(Path, _ALSO_READ)]


def confine(readable: Iterable[Path], own_folder: Path, may_start_programs: bool) -> None:
    """Confine this process for good, or raise an OSError."""
    version = _landlock_version()
    every_right = (1 << _RIGHTS_BY_VERSION.get(version, 16)) - 1
    handled = struct.pack("QQQ", every_right, 0, _SIGNALS_AND_SOCKETS)[: 24 if version >= 6 else 8]
    rules = _checked(_libc().syscall(_CREATE_RULESET, handled, ctypes.c_size_t(len(handled)), 0))
    for place in readable:
        _allow(rules, place, _EXECUTE | _READ_FILE | (_READ_FOLDER if place.is_dir() else 0))
    _allow(rules, Path(os.devnull), _READ_FILE | _WRITE_FILE)
    _allow(rules, own_folder, every_right & ~_MAKE_DEVICES)
    _checked(_libc().prctl(_NO_NEW_PRIVILEGES, *map(ctypes.c_ulong, (1, 0, 0, 0))))
    _checked(_libc().capset(struct.pack("Ii", 0x20080522, 0), bytes(24)))  # a superuser's powers
    _checked(_libc().syscall(_RESTRICT_SELF, rules, 0))
    os.close(rules)
    steps = [struct.pack("HBBI", *step) for step in _filter(may_start_programs)]
    code = ctypes.create_string_buffer(b"".join(steps))
    program = struct.pack("HP", len(steps), ctypes.addressof(code))
    _checked(_libc().prctl(_SET_SECCOMP, ctypes.c_ulong(_FILTER), program))


def _filter(may_start_programs: bool) -> Iterator[tuple[int, int, int, int]]:
    """Yield each step's kind, how many to skip if it is true or false, and its number."""
    machine = _MACHINES.index(platform.machine())
    refuse = _RETURN, 0, 0, _NO_SUCH_CALL
    yield from ((_LOAD, 0, 0, 4), (_IF_EQUAL, 1, 0, _ARCHITECTURES[machine]), refuse)
    yield from ((_LOAD, 0, 0, 0), (_IF_AT_LEAST, 0, 1, _FIRST_UNKNOWN_CALL), refuse)
    for numbers in *_REFUSED.values(), *([] if may_start_programs else [_FORKS]):
        for number in numbers[machine]:
            yield from ((_IF_EQUAL, 0, 1, number), refuse)
    if not may_start_programs:
        yield from ((_IF_EQUAL, 0, 3, _CLONE[machine]), (_LOAD, 0, 0, 16))
        yield from ((_IF_ANY_BIT, 1, 0, _AS_THREAD), refuse)
    yield _RETURN, 0, 0, _ALLOW


def _allow(rules: int, place: Path, rights: int) -> None:
    with suppress(FileNotFoundError, NotADirectoryError, PermissionError):
        opened = os.open(place, os.O_PATH)
        _checked(_libc().syscall(_ADD_RULE, rules, 1, struct.pack("=Qi", rights, opened), 0))
        os.close(opened)


@cache
def _landlock_version() -> int:
    return int(_libc().syscall(_CREATE_RULESET, None, ctypes.c_size_t(0), 1))


@cache
def _libc() -> ctypes.CDLL:
    return ctypes.CDLL(None, use_errno=True)


def _checked(result: int) -> int:
    if result < 0:
        raise OSError(ctypes.get_errno(), os.strerror(ctypes.get_errno()))
    return result
