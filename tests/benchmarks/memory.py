"""How much memory a tab gains while it plays at top speed."""

from tests.benchmarks.live import heaviest, megabytes, wait
from tests.benchmarks.timing import report


def run(tab, minutes):
    with heaviest(tab) as shown:
        before = megabytes()
        shown.player.set_speed(10_000)
        shown.player.play()
        wait(minutes * 60)
        figure = f"{megabytes() - before:+.1f} MB over {shown.player.position:,} steps"
        if tab == "tangram":
            figure += f", with {len(shown.watch.findings.layouts):,} layouts"
        report(f"{minutes:g} minutes at top speed, {tab}", figure, "  under 20 MB, layouts aside")
