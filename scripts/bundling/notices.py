"""The licences of all that the bundle carries, gathered from the packages that it came from."""

import platform
import re
import shutil
import subprocess
import sys
import sysconfig
from importlib.metadata import Distribution, distribution
from pathlib import Path

from packaging.requirements import Requirement

from scripts.bundling.parts import CARRIED_ON_LINUX, HERE

_LICENCE = re.compile(r"licen[cs]e|copying|notice", re.IGNORECASE)
_QT = "pyside6_essentials", "shiboken6"  # whose wheels hold no text of their licence
_INTRODUCTION = """\
Puzzlescope carries the software below, unchanged. Each has its notices in a folder here.

Qt and Qt for Python (PySide6, Shiboken) are copyright The Qt Company Ltd. and others, and are used
under the GNU LGPL, version 3. Their source is at https://download.qt.io/official_releases/, and
the notices of the code within Qt at https://doc.qt.io/qt-6/licenses-used-in-qt.html.
They and the other libraries under the LGPL are separate files, which you may replace.

"""


def write_notices(bundle: Path) -> None:
    folder = bundle / "Licences"
    notices = {f"Python {platform.python_version()}": _of_python()}
    for package in distribution("pyinstaller"), *_needed_by("puzzlescope"):
        notices[f"{package.name} {package.version}"] = _of_package(package)
    for pattern in CARRIED_ON_LINUX if sys.platform == "linux" else ():
        for library in bundle.glob(f"_internal/{pattern}"):
            if not library.is_symlink():  # a link leads into a wheel
                notices[library.name] = _of_debian_library(library.name)
    for name, files in notices.items():
        if not files:
            sys.exit(f"No licence was found for {name}.")
        for place, source in files.items():
            target = folder / name / place
            target.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(source, target)
    index = _INTRODUCTION + "".join(f"{name}\n" for name in sorted(notices, key=str.lower))
    (folder / "README.txt").write_text(index, encoding="utf-8")


def _needed_by(name: str) -> list[Distribution]:
    needs = map(Requirement, distribution(name).requires or ())
    names = [need.name for need in needs if not need.marker or need.marker.evaluate({"extra": ""})]
    return [package for name in names for package in (distribution(name), *_needed_by(name))]


def _of_package(package: Distribution) -> dict[str, Path]:
    if package.name.lower().replace("-", "_") in _QT:
        return {path.name: path for path in (HERE / "licences").iterdir()}
    return {
        "/".join(file.parts[1:]).removeprefix("licenses/"): Path(file.locate())
        for file in package.files or ()
        if file.parts[0].endswith(".dist-info") and _LICENCE.search(str(file))
    }


def _of_python() -> dict[str, Path]:
    folders = sysconfig.get_path("stdlib"), sys.base_prefix
    return {path.name: path for folder in folders for path in Path(folder).glob("LICENSE*.txt")}


def _of_debian_library(name: str) -> dict[str, Path]:
    owner = subprocess.check_output(["dpkg-query", "--search", f"*/{name}"], text=True)
    return {"copyright": Path("/usr/share/doc", owner.partition(":")[0], "copyright")}
