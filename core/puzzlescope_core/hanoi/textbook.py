"""The Tower of Hanoi as a textbook has it: one plain function for each method and rule.

Pegs are letters, and each move is printed. Try `hanoi(3, "a", "c", "b")`.
The window shows this very code. Its engine, which can start at any of 2⁶⁴ moves, is tested to
make the same calls and the same moves.
"""

from functools import cache


def hanoi(n: int, source: str, target: str, via: str) -> None:
    """Print the 2ⁿ − 1 moves that take a tower of n discs from source to target."""
    if n == 0:
        return
    hanoi(n - 1, source, via, target)
    print(source, "->", target)
    hanoi(n - 1, via, target, source)


def cyclic(n: int, source: str, target: str, via: str) -> None:
    """The same, if discs only go round the circle. The pegs must be "a", "b" and "c"."""
    if n == 0:
        return
    if source + target in ("ab", "bc", "ca"):
        cyclic(n - 1, source, via, target)
        print(source, "->", target)
        cyclic(n - 1, via, target, source)
    else:  # disc n must stop over on via
        cyclic(n - 1, source, target, via)
        print(source, "->", via)
        cyclic(n - 1, target, source, via)
        print(via, "->", target)
        cyclic(n - 1, source, target, via)


def adjacent(n: int, source: str, target: str, via: str) -> None:
    """The same, if discs only go to a neighbouring peg: 3ⁿ − 1 moves.

    Source and target must be the two outer pegs, and via the middle one.
    """
    if n == 0:
        return
    adjacent(n - 1, source, target, via)
    print(source, "->", via)
    adjacent(n - 1, target, source, via)
    print(via, "->", target)
    adjacent(n - 1, source, target, via)


def frame_stewart(n: int, source: str, target: str, spares: set[str]) -> None:
    """The same with one spare peg or more: park k discs, move the rest, and fetch the k."""
    if n == 0:
        return
    _, k = best_split(n, len(spares))
    via = min(spares)  # k discs wait here
    rest = spares - {via}
    frame_stewart(k, source, via, rest | {target})
    if n - k == 1:
        print(source, "->", target)
    else:
        frame_stewart(n - k, source, target, rest)
    frame_stewart(k, via, target, rest | {source})


def iterative(n: int) -> None:
    """Print the moves of `hanoi(n, "a", "c", "b")` with a loop, and no recursion."""
    pegs = {"a": [*range(n, 0, -1)], "b": [], "c": []}
    here, ahead, behind = "acb" if n % 2 else "abc"
    for move in range(1, 2**n):
        if move % 2 == 1:  # disc 1 goes on
            source, target = here, ahead
            here, ahead, behind = ahead, behind, here
        elif top(pegs[ahead]) < top(pegs[behind]):
            source, target = ahead, behind
        else:
            source, target = behind, ahead
        pegs[target].append(pegs[source].pop())
        print(source, "->", target)


@cache
def best_split(n: int, spares: int) -> tuple[int, int]:
    """The fewest moves for n discs with so many spare pegs, and the k to set aside for that."""
    if n <= 1 or spares == 1:
        return 2**n - 1, n - 1
    return min(
        (2 * best_split(k, spares)[0] + best_split(n - k, spares - 1)[0], k) for k in range(1, n)
    )


def top(peg: list[int]) -> float:
    """The top disc. An empty peg takes any disc, as an endlessly large one would."""
    return peg[-1] if peg else float("inf")
