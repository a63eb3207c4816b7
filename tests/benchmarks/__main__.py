"""The benchmarks. docs/benchmarks.md has their methods and current figures."""

from argparse import ArgumentParser
from importlib import import_module

parser = ArgumentParser(prog="scripts/bench", description=__doc__)
commands = parser.add_subparsers(dest="name")
commands.add_parser("solvers", help="counting and moves, against miniexact and hanoi-viz")
commands.add_parser("sets", help="Finish now with the pentominoes and the Stomachion")
add = commands.add_parser("my_code", help="running and checking a learner's code").add_argument
add("--against", metavar="COMMIT", default="fc189fd", help="the release whose times to compare")
add = commands.add_parser("referee", help="seeded programs against a simulator").add_argument
add("--cases", type=int, default=5000)
add("--seed", type=int, default=10_000)
add("--languages", nargs="+", default=["python"], help="taken in turn")
commands.add_parser("classwork", help="other languages, and marking 30 programs in the window")
add = commands.add_parser("two_windows", help="that no work is lost").add_argument
add("--runs", type=int, default=2000)
add("--seed", type=int, default=1000)
add = commands.add_parser("rounded", help="counts of rounded pieces").add_argument
add("--cuttings", type=int, default=400, help="each is rounded in five ways")
add("--seed", type=int, default=1000)
commands.add_parser("timeline", help="knowing a search's length, and seeking in it")
commands.add_parser("window", help="launch, cancelling and filling the gallery")
add = commands.add_parser("frames", help="how evenly frames come").add_argument
add("--rounds", type=int, default=5)
add = commands.add_parser("corpus", help="importing a folder of figures").add_argument
add("folder")
add("--against", metavar="COMMIT", help="also compare CPU times with those of an older commit")
add = commands.add_parser("scenes", help="simulated photos, sheets and screenshots").add_argument
add("--each", type=int, default=75, help="scenes of each kind")
add("--seed", type=int, default=2000)
commands.add_parser("photo", help="time and memory for 12 megapixels")
add = commands.add_parser("memory", help="growth at top speed").add_argument
add("tab", choices=["hanoi", "tangram"])
add("--minutes", type=float, default=10)
add("--layouts", type=int, help="lower the gallery's limit, to see the rest of the growth alone")
commands.add_parser("first", help="the time to the first layout of large boards")
add = commands.add_parser("oracle", help="random puzzles against brute force").add_argument
add("--cases", type=int, default=20_000)
add("--seed", type=int, default=0)
add = commands.add_parser("monkey", help="random use of every control").add_argument
add("--actions", type=int, default=300_000)
add("--log", default="monkey.log", help="the seeds that have passed; delete it to start anew")
add("--seed", type=int, default=1)

options = vars(parser.parse_args())
chosen = options.pop("name")
for name in [chosen] if chosen else ["solvers", "window"]:
    import_module(f"tests.benchmarks.{name}").run(**options)
