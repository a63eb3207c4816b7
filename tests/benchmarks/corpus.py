"""Import a folder of other people's figures.

Every PNG and WKT outline below the folder must have a layout with the Chinese set. Each
outline is also drawn as a PNG and as a JPEG. Times run from reading a file to its last layout.
Layouts are measured against the file itself, not against what the importer made of it.

Seeded SVGs of the library's layouts must give the library's counts. Against release b5faede, the
target is half its time for those, and no more than its time for pictures and photos.
"""

from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

import numpy as np
import shapely
from PIL import Image

from puzzlescope.tangram.library.built_in import built_in, cached_count
from puzzlescope_core.tangram import layouts
from puzzlescope_core.tangram.importing.pipeline import reading
from puzzlescope_core.work import finish
from tests.benchmarks.against import ROOT, importer, outcomes
from tests.support.drawings import rounded_layout
from tests.support.pictures import encoded, on_page, silhouette_picture

MOST_MISMATCH = 0.05
DRAWINGS, COMPARED = 2000, 200
OTHER_SUFFIXES = ".svg", ".svgz", ".pdf", ".heic"


def run(folder, against):
    files = sorted(Path(folder).rglob("*"))
    pictures = [path for path in files if path.suffix.lower() in (".png", ".webp")]
    photos = [path for path in files if path.suffix.lower() in (".jpg", ".jpeg")]
    outlines = [path for path in files if path.suffix.lower() == ".wkt"]
    print(f"{'':24}{'solved':>12}{'worst area':>12}{'median':>10}{'worst':>10}")
    report("pictures", ((path, path.read_bytes(), against_ink(path)) for path in pictures))
    report(
        "outlines", ((path, path.read_bytes(), against_shape(outline(path))) for path in outlines)
    )
    report("outlines, 600 px PNG", (drawn(path, "PNG") for path in outlines))
    report("outlines, JPEG q75", (drawn(path, "JPEG", quality=75) for path in outlines))
    with TemporaryDirectory() as scratch:
        drawings = rounded_drawings(Path(scratch))
        if against:
            copies = [Path(scratch, f"{path.stem}.png") for path in outlines]
            for copy, path in zip(copies, outlines, strict=True):
                silhouette_picture(outline(path)).save(copy)
            others = [path for path in files if path.suffix.lower() in OTHER_SUFFIXES]
            compare("pictures", pictures, against, rounds=3)
            compare("photos", photos, against, rounds=3)
            compare("drawings and documents", others, against)
            compare("outlines", outlines, against)
            compare("outlines, 600 px PNG", copies, against)
            compare("rounded SVGs", drawings[:COMPARED], against)


def rounded_drawings(folder):
    """Prints those that give an exception or a wrong count, and returns the files."""
    paths, wrong = [], 0
    with importer(ROOT) as outcome:
        for seed in range(DRAWINGS):
            name, text = rounded_layout(seed)
            paths.append(folder / f"{seed}-{name}.svg")
            paths[-1].write_text(text)
            answer, right = outcome(paths[-1]).answer, [list(cached_count(built_in()[name]))]
            if answer != right:
                wrong += 1
                print(f"  {paths[-1].name}: {answer}, not {right}", flush=True)
    print(f"{'rounded SVGs':24}{DRAWINGS - wrong} of {DRAWINGS} have the library's counts")
    return paths


def compare(title, paths, commit, rounds=1):
    """Each changed answer, and the median over the files of each one's median time."""
    if not paths:
        return
    pairs = outcomes(paths * rounds, commit)
    seconds = np.reshape([[one.seconds for one in pair] for pair in pairs], (rounds, -1, 2))
    ours, theirs = np.median(np.median(seconds, axis=0), axis=0) * 1000
    print(f"{title:24}{ours:.1f} ms of CPU = {ours / theirs:.2f} × {commit} ({theirs:.1f} ms)")
    for path, (now, before) in zip(paths, pairs, strict=False):
        if now.answer != before.answer:
            print(f"  changed: {path.name}: {before.answer} → {now.answer}", flush=True)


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
