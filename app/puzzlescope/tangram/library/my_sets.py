"""The user's own sets of pieces. A figure carries a copy of its set, so it outlives that."""

from itertools import chain, count
from pathlib import Path

from puzzlescope.tangram.library.saved_files import SavedFiles, name_order
from puzzlescope_core.tangram.model.piece_sets import PieceSet
from puzzlescope_core.tangram.model.set_file import renamed, set_from_json, set_to_json


class MySets:
    def __init__(self, data_folder: Path) -> None:
        self._files = SavedFiles(data_folder / "sets")
        self._paths = dict(self._files.read(set_from_json))
        self.unreadable = self._files.unreadable

    @property
    def saved(self) -> list[PieceSet]:
        return sorted(self._paths, key=lambda pieces: name_order(pieces.name))

    def current(self, pieces: PieceSet) -> PieceSet:
        """The saved set with these very pieces, perhaps renamed since, or else itself."""
        pieces = pieces.two_sided or pieces
        if pieces.title or pieces in self._paths:
            return pieces
        return next((saved for saved in self._paths if saved.stock == pieces.stock), pieces)

    def free_name(self, name: str, pieces: PieceSet) -> str:
        """With a number after it if a set of other pieces has it, as lists show only the name."""
        taken = {saved.name for saved in self._paths if saved.stock != pieces.stock}
        numbered = (f"{name} {number}" for number in count(2))
        return next(one for one in chain([name], numbered) if one not in taken)

    def add(self, pieces: PieceSet) -> None:
        if not pieces.title:
            self._paths[pieces] = self._files.write(set_to_json(pieces), self._paths.get(pieces))

    def rename(self, pieces: PieceSet, name: str) -> PieceSet:
        """It is saved too, if it was not."""
        new = renamed(pieces, name)
        path = self._files.write(set_to_json(new), self._paths.get(pieces))
        self._paths.pop(pieces, None)
        self._paths[new] = path
        return new

    def delete(self, pieces: PieceSet) -> None:
        self._files.delete(self._paths[pieces])
        del self._paths[pieces]
