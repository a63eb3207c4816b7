"""The drawer: whatever is about to be replaced goes here, and the window can bring it back."""

import json
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import asdict, dataclass
from hashlib import sha256
from time import time

from puzzlescope.common.store import Store, StoredFile
from puzzlescope_core import PuzzleError
from puzzlescope_core.versioned import FileFormat, read_versioned

LESSON, ANSWERS = "lesson", "answers"

_FOLDER = "replaced"


@dataclass(frozen=True)
class Replaced:
    kind: str
    """LESSON or ANSWERS for the text of such a file, and else the puzzle that the code is for."""
    title: str
    text: str
    time: float
    """In seconds since 1970."""


_FORMAT: FileFormat[Replaced | None] = FileFormat("replaced", 1, Replaced, lambda one: one)


class Drawer:
    """Each text has one file, named by its content. Nothing is ever taken out."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._files: dict[str, StoredFile[Replaced | None]] = {}

    def put(self, kind: str, title: str, text: str) -> None:
        item = Replaced(kind, title, text.encode(errors="replace").decode(), time())
        name = sha256(f"{kind} {item.text}".encode()).hexdigest()[:20]
        file = StoredFile(self._store, f"{_FOLDER}/{name}.json", _FORMAT, _written, lambda: None)
        if self._files.setdefault(name, file) not in self._store.behind:
            self._files[name].change(lambda _: item)

    def items(self) -> Iterator[Replaced]:
        for path in (self._store.folder / _FOLDER).glob("*.json"):
            with suppress(OSError, PuzzleError):  # it stays where it is
                if item := read_versioned(path.read_bytes(), _FORMAT):
                    yield item


def _written(item: Replaced | None) -> str | None:
    return json.dumps(_FORMAT.head | asdict(item), ensure_ascii=False) if item else None
