import ast
from importlib import import_module
from pathlib import Path

APP = Path(__file__).parents[1] / "app"
SHARED = {"puzzlescope_core.history", "puzzlescope_core.work"}


def test_the_app_uses_only_what_core_offers_it():
    imports = [
        (node.module, alias.name)
        for path in APP.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.ImportFrom) and node.module.startswith("puzzlescope_core")
        for alias in node.names
    ]
    private = {
        (module, name)
        for module, name in imports
        if module not in SHARED and name not in getattr(import_module(module), "__all__", ())
    }
    assert imports
    assert private == set()
