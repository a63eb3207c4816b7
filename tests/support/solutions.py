"""Right answers to the code tasks of the two second lessons, by lesson and stop."""

_SEARCH = """\
def solve(space, board, found):
    if space.is_full:
        found.add(frozenset(board))
        return
    if {hopeless}:
        return
    for piece in space.fits({corner}):
        solve(space.without(piece), board + [piece], found)
"""


def search(hopeless="False", corner="space.corners[0]"):
    return _SEARCH.format(hopeless=hopeless, corner=corner)


SOLUTIONS = {
    ("returning", 1): """\
def weight(n):
    if n == 0:
        return 0
    return weight(n - 1) + n
""",
    ("returning", 4): """\
def moves(n):
    if n == 0:
        return 0
    return 2 * moves(n - 1) + 1
""",
    ("returning", 7): """\
def disc(n, k):
    middle = 2 ** (n - 1)
    if k == middle:
        return n
    return disc(n - 1, k if k < middle else k - middle)
""",
    ("returning", 10): """\
def across(n, source, target):
    if n > 0:
        across(n - 1, source, target)
        print(source, "->", "b")
        across(n - 1, target, source)
        print("b", "->", target)
        across(n - 1, source, target)


across(int(input()), "a", "c")
""",
    ("pruning", 3): """\
def count(space):
    if space.is_full:
        return 1
    return sum(count(space.without(piece)) for piece in space.fits(space.corners[0]))
""",
    ("pruning", 4): """\
def exists(space):
    if space.is_full:
        return True
    for piece in space.fits(space.corners[0]):
        if exists(space.without(piece)):
            return True
    return False
""",
    ("pruning", 6): search(hopeless="not space.areas_add_up()"),
    ("pruning", 7): search(corner="min(space.corners, key=space.count_fits)"),
}
