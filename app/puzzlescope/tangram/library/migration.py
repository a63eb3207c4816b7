"""Moves progress from the keys that earlier releases gave to the user's own figures.

Those keys were made of the very numbers in the figure's file, which reading it may tidy. The first
version also called all of the user's sets "own". The progress file cannot mend this by itself,
since it takes the figures to tell which key is whose.
"""

import json
from collections.abc import Sequence

from puzzlescope.common.progress import PlayerProgress
from puzzlescope.tangram.library.my_figures import Entry, fingerprint_of
from puzzlescope_core.tangram.geometry.numbers import ONE
from puzzlescope_core.tangram.model.figure import Spot
from puzzlescope_core.tangram.model.figure_file import read_frame


def migrate_progress(progress: PlayerProgress, entries: Sequence[Entry]) -> None:
    """A record that does not say which set it is of goes to each set that shared it."""
    by_old_fingerprint: dict[str, list[Entry]] = {}
    for entry in entries:
        old = fingerprint_of(_outline_as_saved(entry), entry.figure.pieces)
        by_old_fingerprint.setdefault(old, []).append(entry)

    def new_keys(key: str) -> set[str]:
        puzzle, fingerprint, pieces = [*key.split(" ", 2), "", ""][:3]
        heirs = by_old_fingerprint.get(fingerprint, [])
        if pieces == "own":
            return {one.progress_key() for one in heirs if not one.figure.pieces.title} or {key}
        return {f"{puzzle} {one.fingerprint} {pieces}" for one in heirs} or {key}

    if entries:
        progress.rename_records(new_keys)


def _outline_as_saved(entry: Entry) -> list[list[Spot]]:
    document = json.loads(entry.saved_text or "{}")
    if "tolerance" not in document:
        return entry.figure.outline
    return [
        [read_frame(part).draw((int(x * ONE), int(y * ONE))) for x, y in loop]
        for part in document["parts"]
        for loop in part["loops"]
    ]
