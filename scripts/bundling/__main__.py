"""Builds the bundle for this system, tries it, and packs it into one file in dist/."""

import platform
import shutil
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory

from scripts.bundling.notices import write_notices
from scripts.bundling.parts import HERE, ICON, ROOT
from scripts.bundling.trial import try_out

DIST = ROOT / "dist"
FOLDER = DIST / "Puzzlescope"
SYSTEM, COMMAND = {
    "linux": ("linux", "puzzlescope"),
    "darwin": ("macos", "Puzzlescope.app/Contents/MacOS/puzzlescope"),
    "win32": ("windows", "puzzlescope-console.exe"),
}[sys.platform]


def build(scratch: Path) -> None:
    folders = "--workpath", scratch / "work", "--distpath", scratch
    pyinstaller = sys.executable, "-m", "PyInstaller", "--log-level", "WARN"
    if subprocess.run([*pyinstaller, *folders, HERE / "puzzlescope.spec"]).returncode:
        sys.exit(
            "PyInstaller failed, for the reason above. It needs Python's shared library, "
            "which conda and Debian have in a package of its own: libpython."
        )
    if FOLDER.exists():
        shutil.rmtree(FOLDER)
    DIST.mkdir(exist_ok=True)
    if SYSTEM == "macos":
        FOLDER.mkdir()
        shutil.move(scratch / "Puzzlescope.app", FOLDER)
    else:
        shutil.move(scratch / "Puzzlescope", FOLDER)
    if SYSTEM == "linux":
        for path in HERE / "add-to-menu", HERE / "puzzlescope.desktop", ICON:
            shutil.copy(path, FOLDER)
    write_notices(FOLDER)


def pack() -> Path:
    name = f"{FOLDER}-{version('puzzlescope')}-{SYSTEM}-{platform.machine().lower()}"
    if SYSTEM == "macos":  # Python's zip would lose the links that the signature covers
        subprocess.run(["ditto", "-c", "-k", "--keepParent", FOLDER, f"{name}.zip"], check=True)
        return Path(f"{name}.zip")
    kind = "zip" if SYSTEM == "windows" else "gztar"
    return Path(shutil.make_archive(name, kind, DIST, FOLDER.name))


with TemporaryDirectory() as folder:
    build(Path(folder))
    try_out(FOLDER / COMMAND, Path(folder))
archive = pack()
print(f"{archive} ({archive.stat().st_size / 1e6:.0f} MB)")
