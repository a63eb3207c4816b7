# PyInstaller runs this, and gives it the names that it does not import.
import sys
from importlib.metadata import version

from PyInstaller.utils.hooks import (
    collect_data_files,
    collect_dynamic_libs,
    collect_submodules,
    copy_metadata,
)

from scripts.bundling import parts

analysis = Analysis(
    [str(parts.ROOT / "app/puzzlescope/__main__.py")],
    # Commands and the importer are imported by name, which the analysis cannot follow.
    hiddenimports=collect_submodules("puzzlescope")
    + collect_submodules("puzzlescope_core")
    + list(parts.FOR_LEARNERS),
    datas=collect_data_files("puzzlescope_assets", excludes=["**/*.ts"])
    + copy_metadata("puzzlescope")
    + parts.confined_python(workpath),
    binaries=collect_dynamic_libs("wasmtime", search_patterns=["*wasmtime*"]),
    module_collection_mode=dict.fromkeys(parts.SHOWN_AS_SOURCE, "py"),
    excludes=list(parts.UNUSED_MODULES),
)
if sys.platform == "linux":
    analysis.exclude_system_libraries(list(parts.CARRIED_ON_LINUX))
    analysis.binaries = [parts.preferring_pythons_own(*entry) for entry in analysis.binaries]
files = [entry for entry in analysis.binaries + analysis.datas if parts.is_used(entry[0])]
modules = PYZ(analysis.pure)
icon = None if sys.platform == "linux" else parts.draw_icon(workpath)

# On Windows a program either always has a console or never has one.
has_console = (
    {"Puzzlescope": False, "puzzlescope-console": True}
    if sys.platform == "win32"
    else {"puzzlescope": False}
)
programs = [
    EXE(modules, analysis.scripts, exclude_binaries=True, name=name, console=console, icon=icon)
    for name, console in has_console.items()
]
folder = COLLECT(*programs, files, name="Puzzlescope")
if sys.platform == "darwin":
    BUNDLE(folder, name="Puzzlescope.app", icon=icon, version=version("puzzlescope"))
