"""Import a folder of other people's figures.

Every picture and WKT outline below the folder must have a layout with the Chinese set. Each
outline is also drawn as a PNG and as a JPEG. Times run from reading a file to its last layout.
Layouts are measured against the file itself, not against what the importer made of it.
"""

from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

import numpy as np
import shapely
from PIL import Image

from puzzlescope_core.tangram import layouts
from puzzlescope_core.tangram.importing.pipeline import reading
from puzzlescope_core.work import finish
from tests.benchmarks.against import cpu_times
from tests.support.pictures import encoded, on_page, silhouette_picture

MOST_MISMATCH = 0.05


def run(folder, against):
    files = sorted(Path(folder).rglob("*"))
    pictures = [path for path in files if path.suffix.lower() in (".png", ".jpg", ".jpeg", ".webp")]
    outlines = [path for path in files if path.suffix.lower() == ".wkt"]
    print(f"{'':24}{'solved':>12}{'worst area':>12}{'median':>10}{'worst':>10}")
    report("pictures", ((path, path.read_bytes(), against_ink(path)) for path in pictures))
    report(
        "outlines", ((path, path.read_bytes(), against_shape(outline(path))) for path in outlines)
    )
    report("outlines, 600 px PNG", (drawn(path, "PNG") for path in outlines))
    report("outlines, JPEG q75", (drawn(path, "JPEG", quality=75) for path in outlines))
    if against:
        compare("pictures", pictures, against, rounds=5)
        compare("outlines", outlines, against)
        with TemporaryDirectory() as scratch:
            copies = [Path(scratch, f"{number}.png") for number in range(len(outlines))]
            for copy, path in zip(copies, outlines, strict=True):
                silhouette_picture(outline(path)).save(copy)
            compare("outlines, 600 px PNG", copies, against)


def compare(title, paths, commit, rounds=1):
    """The median over the files, of each one's median over the rounds."""
    if paths:
        seconds = np.reshape(cpu_times(paths * rounds, commit), (rounds, len(paths), 2))
        ours, theirs = np.median(np.median(seconds, axis=0), axis=0) * 1000
        print(f"{title:24}{ours:.1f} ms of CPU = {ours / theirs:.2f} × {commit} ({theirs:.1f} ms)")


def report(title, cases):
    seconds, mismatches, failed = [], [], []
    for path, content, measure in cases:
        start = perf_counter()
        imported = finish(reading(content, path.name)).figures[0]
        found = list(layouts(imported.figure)) if imported.figure else []
        seconds.append(perf_counter() - start)
        worst = max((measure(covered(imported, layout)) for layout in found), default=1)
        if worst < MOST_MISMATCH:
            mismatches.append(worst)
        else:
            failed.append(f"{path.name} ({worst:.1%} off)" if found else path.name)
    if seconds:
        print(
            f"{title:24}{f'{len(mismatches)} of {len(seconds)}':>12}"
            f"{max(mismatches, default=0):12.1%}"
            f"{median(seconds) * 1000:7.0f} ms{max(seconds) * 1000:7.0f} ms"
        )
    if failed:
        print("  not solved:", ", ".join(failed))


def covered(imported, layout):
    pieces = (map(imported.to_source, imported.figure.draw(placement)) for placement in layout)
    return shapely.union_all([shapely.Polygon(points) for points in pieces], grid_size=1e-7)


def outline(path):
    shape = shapely.from_wkt(path.read_text())
    return shapely.make_valid(shape, method="structure", keep_collapsed=False)


def drawn(path, kind, **options):
    shape = outline(path)
    return (
        path,
        encoded(silhouette_picture(shape), kind, **options),
        against_shape(on_page([shape])[0]),
    )


def against_shape(source):
    return lambda cover: cover.symmetric_difference(source, grid_size=1e-7).area / source.area


def against_ink(path):
    """Compare with the pixels that differ clearly from the top-left one."""
    pixels = np.asarray(Image.open(path).convert("RGBA")).astype(int)[::2, ::2]
    ink = np.abs(pixels - pixels[0, 0]).max(axis=2) > 100
    y, x = 2 * np.indices(ink.shape) + 0.5
    return lambda cover: (shapely.contains_xy(cover, x, y) != ink).sum() / ink.sum()
