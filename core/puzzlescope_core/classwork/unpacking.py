"""Unpacks a course site's zip into a temporary folder, within limits."""

import re
import zlib
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from zipfile import BadZipFile, ZipFile, ZipInfo

from puzzlescope_core.errors import PuzzleError
from puzzlescope_core.learner.limits import MOST_SOURCE_BYTES
from puzzlescope_core.work import Work

MOST_FILES = 10_000
MOST_MEGABYTES = 200

_LONGEST_STEM = 50  # characters, for a name that a file system would refuse
_MOST_LEVELS = 12
_UNSAFE = re.compile(r'[\x00-\x1f<>:"|?*]|[. ]+$')


@dataclass
class Unpacker:
    """The limits hold for all the zips that one unpacker is given, those in a zip included."""

    suffixes: Collection[str]
    """Other files are left empty, since only their names are needed."""
    _files: int = 0
    _bytes: int = 0

    def unpack(self, path: Path, folder: Path) -> Work[None]:
        try:
            with ZipFile(path, metadata_encoding="utf-8") as archive:
                members = [member for member in archive.infolist() if not member.is_dir()]
                self._count(members)
                for member in members:
                    self._write(archive, member, folder)
                    yield
        except UnicodeError as error:
            raise PuzzleError(
                "The names in this zip are not in UTF-8. Unpack it yourself, and give the folder."
            ) from error
        except (RuntimeError, NotImplementedError) as error:
            raise PuzzleError(
                "This zip has a password, or an unusual packing. "
                "Unpack it yourself, and give the folder."
            ) from error
        except (BadZipFile, zlib.error, EOFError) as error:
            raise PuzzleError("This zip is damaged or cut short.") from error
        except OSError as error:
            raise PuzzleError("The file cannot be read: {cause}.", cause=error.strerror) from error

    def _count(self, members: list[ZipInfo]) -> None:
        self._files += len(members)
        self._bytes += sum(min(one.file_size, self._room_for(one)) for one in members)
        if self._files > MOST_FILES or self._bytes > MOST_MEGABYTES * 10**6:
            raise PuzzleError(
                "A zip may hold at most {files} files, and {megabytes} MB of work.",
                files=f"{MOST_FILES:,}",
                megabytes=MOST_MEGABYTES,
            )

    def _room_for(self, member: ZipInfo) -> int:
        """One byte more than may be read, so that a file that is too large still says so."""
        suffix = PurePosixPath(member.filename).suffix.lower()
        if suffix == ".zip":
            return MOST_MEGABYTES * 10**6 + 1
        return MOST_SOURCE_BYTES + 1 if suffix in self.suffixes else 0

    def _write(self, archive: ZipFile, member: ZipInfo, folder: Path) -> None:
        """The zip's own path is never used: it could lead out of the folder."""
        parts = [_safe(part) for part in re.split(r"[/\\]", member.filename) if part.strip(". ")]
        path = folder.joinpath(*parts[:-1][:_MOST_LEVELS], *parts[-1:] or ["_"])
        while path.exists():
            path = path.with_stem(f"{path.stem}+")
        path.parent.mkdir(parents=True, exist_ok=True)
        with archive.open(member) as packed:
            path.write_bytes(packed.read(self._room_for(member)))


def _safe(name: str) -> str:
    path = PurePosixPath(_UNSAFE.sub("_", name))
    stem = path.stem if len(path.stem.encode()) < 200 else path.stem[:_LONGEST_STEM]
    return stem + path.suffix[:12]
