"""What goes into the bundle, and what stays out."""

import re
import sys
from fnmatch import fnmatch
from hashlib import sha256
from pathlib import Path

import resvg_py

from puzzlescope.common.i18n import LANGUAGES
from puzzlescope_assets import ICONS
from puzzlescope_core.learner.running.preparing import build_component

HERE = Path(__file__).parent
ROOT = HERE.parents[1]
ICON = ICONS / "puzzlescope.svg"

SHOWN_AS_SOURCE = "puzzlescope_core.hanoi.textbook", "puzzlescope_core.tangram.textbook"

FOR_LEARNERS = (
    *("copy", "dataclasses", "doctest", "heapq", "logging", "pprint", "queue", "random"),
    *("string", "textwrap", "timeit", "typing", "unittest"),
)
"""Modules that learners' trusted programs often import, whether or not ours do."""

UNUSED_MODULES = (
    *("PySide6.QtNetwork", "PySide6.QtDBus", "PIL.ImageQt", "PIL.ImageTk", "PIL._imagingft"),
    *("ssl", "_ssl", "_hashlib", "readline", "curses", "sqlite3", "tkinter", "pydoc_data"),
    *("setuptools", "pytest", "mypy", "pygments", "rich", "yaml"),
    "componentize_py",  # the bundle comes with what it would build
)

CARRIED_ON_LINUX = (
    *("libxcb-cursor.*", "libxcb-icccm.*", "libxcb-image.*", "libxcb-keysyms.*"),
    *("libxcb-render-util.*", "libxcb-shape.*", "libxcb-util.*", "libxcb-xkb.*"),
    "libxkbcommon*",  # its two halves must be of one version
    *("libbz2.*", "libffi.*", "liblzma.*", "libmpdec.*"),  # each system names these differently
    "libexpat.*",  # a conda Python needs a newer one than the system may have
)
"""The other system libraries are on every desktop, and must match its drivers, fonts and theme."""

_UNUSED_FILES = re.compile(
    "|".join(
        (
            r"plugins/(egldeviceintegrations|generic|networkinformation|tls)/",
            r"plugins/platforms/(lib)?q(direct2d|eglfs|linuxfb|minimal|vkkhrdisplay|vnc)",
            r"plugins/(wayland-graphics-integration-client|xcbglintegrations)/",  # no OpenGL
            r"opengl32sw\.dll|Qt6?(EglFS|EglFs|Network|OpenGL)",
            rf"PySide6/.*translations/(?!qtbase_({'|'.join(LANGUAGES)})\.qm)",
            r"opencv_videoio_ffmpeg",
            r"dist-info/direct_url\.json",  # the path of the checkout
        )
    )
)


def is_used(destination: str) -> bool:
    return not _UNUSED_FILES.search(Path(destination).as_posix())


def preferring_pythons_own(destination: str, source: str, kind: str) -> tuple[str, str, str]:
    """Where a conda Python and the system both have a library, PyInstaller may take the older."""
    own = Path(sys.base_prefix, "lib", destination)
    is_carried = any(fnmatch(destination, pattern) for pattern in CARRIED_ON_LINUX)
    return destination, str(own) if is_carried and own.is_file() else source, kind


def confined_python(folder: str) -> list[tuple[str, str]]:
    """Build the component that learners' programs run in. Return its files, each with its place."""
    (scratch := Path(folder, "guest")).mkdir()
    component = build_component(scratch)
    (checksum := component.with_suffix(".sum")).write_text(
        sha256(component.read_bytes()).hexdigest()
    )
    return [(str(file), "puzzlescope_assets") for file in (component, checksum)]


def draw_icon(folder: str) -> str:
    """As a PNG, which PyInstaller turns into the system's own format."""
    path = Path(folder, "icon.png")
    path.write_bytes(resvg_py.svg_to_bytes(svg_path=str(ICON), width=1024, height=1024))
    return str(path)
