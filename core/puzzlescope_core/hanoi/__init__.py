"""The Tower of Hanoi: its rules, its methods and shortest paths.

peg       numbered from 0 and named a, b, c…
disc      numbered from 1, the smallest
position  each disc's peg, smallest disc first
call      the task of moving a sub-tower, which the recursive method breaks into smaller ones
solution  a start position and the calls and moves that lead on from it
"""

from puzzlescope_core.hanoi import textbook
from puzzlescope_core.hanoi.paths import shortest_path
from puzzlescope_core.hanoi.rules import IllegalMoveError, Move, Pegs, Position, Puzzle, Rule
from puzzlescope_core.hanoi.solution import Method, Solution, solve

__all__ = [
    "IllegalMoveError",
    "Method",
    "Move",
    "Pegs",
    "Position",
    "Puzzle",
    "Rule",
    "Solution",
    "shortest_path",
    "solve",
    "textbook",
]
