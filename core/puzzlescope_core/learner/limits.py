"""How far a learner's program may go. docs/my-code.md states these."""

MOST_SOURCE_BYTES = 4_000_000
"""Of a program, together with the modules that it imports."""
MOST_MEGABYTES = 512
MOST_FILE_MEGABYTES = 64
MOST_DEPTH = 1000
MOST_EVENTS = 1_000_000
MOST_PRINTS = 140_000
MOST_PRINTED_BYTES = 8_000_000
MOST_SNAPSHOTS = 40_000
"""Of variables. Later lines are recorded without theirs, unless they have been seen before."""
MOST_MESSAGE_BYTES = 128_000_000
"""Of what a run sends back. The limits above keep an honest one far smaller."""
