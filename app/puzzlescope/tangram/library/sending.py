"""Saving a figure or a set as a file of its own, which another Puzzlescope opens."""

from typing import BinaryIO

from PySide6.QtWidgets import QWidget

from puzzlescope.export.spec import ExportSpec, Format, Progress
from puzzlescope.tab_parts.export_dialogs import ask_and_export
from puzzlescope.tab_parts.services import Services


def ask_and_send(parent: QWidget, services: Services, name: str, document: str) -> None:
    def write(file: BinaryIO, _: range) -> Progress:
        file.write(f"{document}\n".encode())
        yield None

    ask_and_export(parent, services, ExportSpec(name, {"json": Format(write)}))
