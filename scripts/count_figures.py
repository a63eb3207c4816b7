"""Counts the built-in figures into their cache. With --check, it counts all and compares."""

import json
import sys

from puzzlescope.tangram.library.built_in import built_in
from puzzlescope_assets import COUNTS
from puzzlescope_core.tangram import count


def check() -> int:
    wrong = 0
    for name, listed in built_in().listed.items():
        if (counted := count(listed.figure)) != listed.cached_count:
            wrong += 1
            print(f"{name}: counted {counted}, but the cache has {listed.cached_count}")
    print(f"{len(built_in())} figures, {wrong} wrong or missing")
    return 1 if wrong else 0


def update() -> int:
    lines = [
        f"{json.dumps(listed.cache_key)}: {json.dumps(listed.cached_count or count(listed.figure))}"
        for listed in built_in().listed.values()
    ]
    COUNTS.write_text("{\n" + ",\n".join(lines) + "\n}\n", "utf-8")
    return 0


if __name__ == "__main__":
    sys.exit(check() if sys.argv[1:] == ["--check"] else update())
