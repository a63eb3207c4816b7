"""The code that shares a Python with the learner's program. It records, and never judges.

The confined Python has only this package, each puzzle's tracer and rules, and the standard
library. `running/preparing.py` lists those files.
"""
