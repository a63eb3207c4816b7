"""Opens the window's dialogs. They need printing and Pillow, which a launch does without."""

from PySide6.QtWidgets import QWidget

from puzzlescope.export.printing import ask_and_print, page_of
from puzzlescope.shell.bring_back import BringBackDialog
from puzzlescope.shell.help import show_help
from puzzlescope.tab_parts.export_choice import ExportDialog
from puzzlescope.tab_parts.mode import Mode
from puzzlescope.tab_parts.services import Services

__all__ = ["BringBackDialog", "ExportDialog", "print_picture", "show_help"]


def print_picture(window: QWidget, services: Services, mode: Mode) -> None:
    ask_and_print(window, services.notices, mode.picture_name(), [page_of(mode.picture())])
