"""How far a learner's program may go. docs/my-code.md states these."""

MOST_SOURCE_BYTES = 4_000_000
MOST_MEGABYTES = 512
MOST_DEPTH = 1000
MOST_EVENTS = 1_000_000
MOST_EVENTS_WITH_NO_CHANGE = 20_000
MOST_PRINTS = 140_000
MOST_PRINTED_BYTES = 8_000_000
MOST_SNAPSHOTS = 40_000
"""Of variables. Later lines are recorded without theirs, unless they have been seen before."""

HANOI_SECONDS = 5
TILER_SECONDS = 20
