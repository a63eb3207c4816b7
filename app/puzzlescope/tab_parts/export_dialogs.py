"""Exporting from the window: ask for a file's name, and write it."""

import re
from collections.abc import Sequence
from itertools import count
from os.path import lexists
from pathlib import Path

from PySide6.QtWidgets import QWidget

from puzzlescope.common.i18n import explain, tr
from puzzlescope.export.pictures import make_painting_types
from puzzlescope.export.spec import ExportSpec, size_of
from puzzlescope.tab_parts.services import Services
from puzzlescope.widgets.dialogs import ask_file_to_save
from puzzlescope_core import PuzzleError


def ask_and_export(parent: QWidget, services: Services, spec: ExportSpec) -> None:
    """All of its items. Its first format is the one proposed."""

    def take(path: Path) -> None:
        services.folder = path.parent
        export(services, spec, path)

    suffixes = list(spec.formats)
    proposal = _unused_name(services.folder, spec.name, suffixes)
    ask_file_to_save(parent, tr("Export"), suffixes, proposal, take)


def export(services: Services, spec: ExportSpec, path: Path) -> None:
    try:
        most = spec.format_of(path).most
        if size_of(spec.items) > most:
            raise PuzzleError("A file of that kind holds at most {most}.", most=f"{most:,}")
    except PuzzleError as error:
        services.notices.tell(f"{path.name}: {explain(error)}")
        return
    make_painting_types()
    services.do_file_work(
        path.name,
        tr("Writing {name}…", name=path.name),
        spec.save(path, spec.items),
        lambda _: services.notices.mention(tr("Saved {path}", path=path)),
    )


def _unused_name(folder: Path, wanted: str, suffixes: Sequence[str]) -> Path:
    """With no suffix."""
    stem = re.sub(r"[\W_]+", "-", wanted).strip("-") or "puzzlescope"
    names = (folder / (stem if number == 1 else f"{stem}-{number}") for number in count(1))
    return next(name for name in names if not lexists(f"{name}.{suffixes[0]}"))
