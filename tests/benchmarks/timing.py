from statistics import median
from time import perf_counter


def seconds(work):
    began = perf_counter()
    work()
    return perf_counter() - began


def medians(*works, rounds=7):
    """Taken in turn, so that a noisy moment hits all of them alike."""
    times = [[seconds(work) for work in works] for _ in range(rounds)]
    return [median(column) for column in zip(*times, strict=True)]


def report(measure, figure, target=""):
    print(f"{measure:<52}{figure:<50}{target}", flush=True)


def report_against(measure, ours, peer, name, most):
    figure = f"{ours * 1000:.1f} ms = {ours / peer:.2f} × {name} ({peer * 1000:.1f} ms)"
    report(measure, figure, f"at most {most} ×")
