"""A learner's Tower of Hanoi. Each part knows one thing:

task → run, confined → record → actions → referee → verdict
                                   ↑
                    a format, proposed or given, and always shown

action    a move as the program tells it: by a match of the format, or by an item changing lists
supply    what a run is given: typed answers, a call of its function, or another size for a call
trial     one run with its verdict
root      the outermost call of a recursion
"""
