import ast
import subprocess
import sys
from importlib import import_module
from pathlib import Path

ROOT = Path(__file__).parents[1]
SHARED = {"puzzlescope_core.history", "puzzlescope_core.work"}


def modules_in(folder):
    return [ast.parse(path.read_bytes()) for path in (ROOT / folder).rglob("*.py")]


def imported_whole(nodes):
    """The modules' names, by what the file calls them."""
    imports = (node for node in nodes if isinstance(node, ast.Import))
    return {alias.asname or alias.name: alias.name for node in imports for alias in node.names}


def names_taken_by(module):
    whole = imported_whole(ast.walk(module))
    for node in ast.walk(module):
        match node:
            case ast.ImportFrom(module=source, names=names):
                yield from ((source, alias.name) for alias in names)
            case ast.Attribute(value=ast.Name(id=name), attr=attribute) if name in whole:
                yield whole[name], attribute


def test_the_app_uses_only_what_core_offers_it():
    imports = [
        (source, name)
        for module in modules_in("app")
        for source, name in names_taken_by(module)
        if source.startswith("puzzlescope_core")
    ]
    private = {
        (module, name)
        for module, name in imports
        if module not in SHARED and name not in getattr(import_module(module), "__all__", ())
    }
    assert imports
    assert private == set()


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
        "print(*{'numpy', 'shapely', 'PIL', 'cv2', 'pypdfium2'} & set(sys.modules), end='')"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == ""
