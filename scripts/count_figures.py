"""Counts and rates the built-in figures, into their cache. With --check, it compares instead."""

import json
import sys

from puzzlescope.tangram.calendar import DAY_CELLS, MONTH_CELLS, Day, figure_for
from puzzlescope.tangram.library.built_in import built_in
from puzzlescope_assets import COUNTS
from puzzlescope_core.tangram import count
from puzzlescope_core.tangram.hand_play.difficulty import difficulty
from puzzlescope_core.work import finish


def check() -> int:
    wrong = 0
    for name, listed in built_in().listed.items():
        found = count(listed.figure), finish(difficulty(listed.figure))
        if found != (cached := (listed.cached_count, listed.cached_difficulty)):
            wrong += 1
            print(f"{name}: found {found}, but the cache has {cached}")
    print(f"{len(built_in())} figures, {wrong} wrong or missing")
    totals = [
        count(figure_for(Day(month, day))).total for month in MONTH_CELLS for day in DAY_CELLS
    ]
    print(f"The calendar's dates have from {min(totals)} to {max(totals)} layouts")
    return 1 if wrong or not all(totals) else 0


def update() -> int:
    lines = []
    for listed in built_in().listed.values():
        facts = *(listed.cached_count or count(listed.figure)), finish(difficulty(listed.figure))
        lines.append(f"{json.dumps(listed.cache_key)}: {json.dumps(facts)}")
    COUNTS.write_text("{\n" + ",\n".join(lines) + "\n}\n", "utf-8")
    return 0


if __name__ == "__main__":
    sys.exit(check() if sys.argv[1:] == ["--check"] else update())
