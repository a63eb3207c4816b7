"""The licences of all that the bundle carries, gathered from the packages that it came from."""

import json
import platform
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Collection, Iterable
from importlib.metadata import Distribution, distribution
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from scripts.bundling.parts import HERE

Notices = dict[str, bytes]
"""By file name."""

_LICENCE = re.compile(r"licen[cs]e|copying|notice", re.IGNORECASE)
_TEXTS_LEFT_OUT = {  # of their wheels
    "pyside6-essentials": ("LGPL-3.0", "GPL-3.0"),
    "shiboken6": ("LGPL-3.0", "GPL-3.0"),
    "pillow-heif": ("LGPL-3.0", "GPL-3.0", "GPL-2.0"),
}
_INTRODUCTION = """\
Puzzlescope carries the software below, unchanged. Each has its notices in a folder here.

Qt and Qt for Python (PySide6, Shiboken) are copyright The Qt Company Ltd. and others, and are used
under the GNU LGPL, version 3. Their source is at https://download.qt.io/official_releases/, and
the notices of the code within Qt at https://doc.qt.io/qt-6/licenses-used-in-qt.html.
They and the other libraries under the LGPL are separate files, which you may replace.

pillow-heif carries the encoder x265, under the GNU GPL. Puzzlescope never encodes with it, but
libheif, which reads HEIC, does not load without it. pillow-heif's notices say where its source is.

"""


def write_notices(bundle: Path) -> None:
    folder = bundle / "Licences"
    notices = {f"Python {platform.python_version()}": _of_python()}
    for package in distribution("pyinstaller"), *_needed_by("puzzlescope"):
        notices[f"{package.name} {package.version}"] = _of_package(package) | _of_contents(package)
    for library in bundle.glob("_internal/lib*.so*"):
        # A link leads into a wheel.
        if not library.is_symlink() and not library.name.startswith("libpython"):
            notices[library.name] = _of_conda_library(library.name) or _of_debian_library(
                library.name
            )
    for name, files in notices.items():
        if not files:
            sys.exit(f"No licence was found for {name}. Use a Python from Debian, conda or uv.")
        for place, content in files.items():
            target = folder / name / place
            target.parent.mkdir(parents=True, exist_ok=True)
            target.write_bytes(content)
    index = _INTRODUCTION + "".join(f"{name}\n" for name in sorted(notices, key=str.lower))
    (folder / "README.txt").write_text(index, encoding="utf-8")


def _needed_by(name: str) -> list[Distribution]:
    needs = map(Requirement, distribution(name).requires or ())
    names = [need.name for need in needs if not need.marker or need.marker.evaluate({"extra": ""})]
    return [package for name in names for package in (distribution(name), *_needed_by(name))]


def _of_package(package: Distribution) -> Notices:
    own = {
        "/".join(file.parts[1:]).removeprefix("licenses/"): file.read_binary()
        for file in package.files or ()
        if file.parts[0].endswith(".dist-info") and _LICENCE.search(str(file))
    }
    return own | _texts(_TEXTS_LEFT_OUT.get(canonicalize_name(package.name), ()))


def _of_contents(package: Distribution) -> Notices:
    """For what was built into a wheel, such as Rust crates, as its bill of materials lists it."""
    files = package.files or ()
    bills = [json.loads(file.read_binary()) for file in files if file.match("sboms/*.json")]
    lines, licences = [], set()
    for part in (part for bill in bills for part in bill.get("components", ())):
        terms = " ".join(one.get("expression", "") for one in part.get("licenses", ()))
        licences |= set(re.findall(r"[\w.-]+", terms))
        facts = part["name"], part.get("version"), terms, part.get("author"), part.get("purl")
        lines.append("; ".join(filter(None, facts)) + "\n")
    notices = _texts(licences) | ({"Contents.txt": "".join(lines).encode()} if lines else {})
    # OpenCV's wheel has no notice for these. NumPy's carries the same libraries, with theirs.
    if package.name != "numpy" and any("libopenblas" in file.name for file in files):
        notices["OpenBLAS, libgfortran and libquadmath.txt"] = _of_package(distribution("numpy"))[
            "LICENSE.txt"
        ]
    return notices


def _texts(licences: Collection[str]) -> Notices:
    return _read(path for path in (HERE / "licences").iterdir() if path.stem in licences)


def _of_python() -> Notices:
    folders = sysconfig.get_path("stdlib"), sys.base_prefix
    return _read(path for folder in folders for path in Path(folder).glob("LICENSE*.txt"))


def _of_conda_library(name: str) -> Notices:
    """A conda Python brings its own libraries, whose texts stay in conda's cache of packages."""
    for path in Path(sys.base_prefix).glob("conda-meta/*.json"):
        record = json.loads(path.read_bytes())
        if f"lib/{name}" in record["files"]:
            texts = Path(record.get("extracted_package_dir", path), "info/licenses").rglob("*")
            about = f"{record['name']} {record['version']}; {record.get('license')}\n"
            return _read(filter(Path.is_file, texts)) | {"Contents.txt": about.encode()}
    return {}


def _of_debian_library(name: str) -> Notices:
    if not shutil.which("dpkg-query"):
        return {}
    search = subprocess.run(["dpkg-query", "--search", f"*/{name}"], capture_output=True, text=True)
    owner = Path("/usr/share/doc", search.stdout.partition(":")[0])
    return _read(owner.glob("copyright"))


def _read(paths: Iterable[Path]) -> Notices:
    return {path.name: path.read_bytes() for path in paths}
