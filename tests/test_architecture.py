import ast
import re
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[1]
OWN_FOLDERS = {"hanoi", "tangram", "tiler"}


def modules_in(folder):
    return [ast.parse(path.read_bytes()) for path in (ROOT / folder).rglob("*.py")]


def imported_whole(nodes):
    """The modules' names, by what the file calls them."""
    imports = (node for node in nodes if isinstance(node, ast.Import))
    return {alias.asname or alias.name: alias.name for node in imports for alias in node.names}


def test_no_shared_module_imports_a_puzzle():
    shared = [
        path
        for folder in ("app", "core")
        for path in (ROOT / folder).rglob("*.py")
        if not OWN_FOLDERS & set(path.relative_to(ROOT).parts)
    ]
    importers = {
        path.name
        for path in shared
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.Import | ast.ImportFrom)
        and OWN_FOLDERS & set(re.split(r"[ .]", ast.unparse(node)))
    }
    assert len(shared) > 100
    assert importers == {"tabs.py"}


def test_a_deferred_module_is_the_one_that_the_type_checker_sees():
    blocks = [
        node
        for module in modules_in("app") + modules_in("core")
        for node in module.body
        if isinstance(node, ast.If) and "deferred(" in "".join(map(ast.unparse, node.orelse))
    ]
    assert blocks
    for block in blocks:
        deferred = {line.targets[0].id: line.value.args[0].value for line in block.orelse}
        assert deferred == imported_whole(block.body)


def test_a_launch_loads_no_heavy_library():
    program = (
        "import sys, puzzlescope.shell.window, puzzlescope.hanoi.tab, puzzlescope.tangram.tab\n"
        "heavy = {'numpy', 'shapely', 'PIL', 'cv2', 'pypdfium2', 'pygments', 'wasmtime'}\n"
        "print(*heavy & set(sys.modules), end='')"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == ""
