"""The race: three searches side by side on one clock, and then how they did."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import QStackedWidget, QWidget

from puzzlescope.common.i18n import tr, tr_noop, trn
from puzzlescope.common.painting import draw_line_of_text, draw_paragraph, fill_rounded, font
from puzzlescope.common.theme import Theme
from puzzlescope.playback.player import Player
from puzzlescope.playback.script import Moment
from puzzlescope.playback.transport import SPEEDS, Transport
from puzzlescope.tab.services import Services
from puzzlescope.tangram.drawing.scene import Scene
from puzzlescope.tangram.narration.my_run import MyTilerNarrator
from puzzlescope.tangram.playback.race import Heat, Lane, RaceScript
from puzzlescope.tangram.watch.race_results import RaceResults
from puzzlescope.tangram.watch.racers import Racer, my_racer, our_racer
from puzzlescope.widgets.canvas import Canvas
from puzzlescope.widgets.controls import Button, column
from puzzlescope.widgets.dialogs import Dialog
from puzzlescope_core.tangram import Figure, Search, Strategy

_OPENING_SPEED = 3
_SECONDS_TO_TREBLE = 3  # roughly, while the race speeds up by itself
_KEYS = {
    Qt.Key.Key_Space: "play",
    Qt.Key.Key_Left: "back",
    Qt.Key.Key_PageUp: "back",
    Qt.Key.Key_Right: "forward",
    Qt.Key.Key_PageDown: "forward",
    Qt.Key.Key_Home: "restart",
    Qt.Key.Key_End: "end",
    Qt.Key.Key_Plus: "faster",
    Qt.Key.Key_Minus: "slower",
}


class CompareDialog(Dialog):
    def __init__(
        self,
        parent: QWidget,
        services: Services,
        figure: Figure,
        name: str,
        mine: MyTilerNarrator | None = None,
    ) -> None:
        """A learner's run takes the place of First cavity."""
        super().__init__(parent, tr_noop("Compare the strategies"))
        racers = [our_racer(Search(figure, one)) for one in Strategy if one.complete or not mine]
        racers += [my_racer(mine)] if mine else []
        self._script = RaceScript([racer.lanes for racer in racers])
        self.player = Player(services.frames, services.solver, self._script)
        self.player.set_speed(_OPENING_SPEED)
        self._speeds_up, self._stopped = True, False
        self.lanes = _Lanes(self.player, racers, figure)
        self.results = RaceResults(
            services.solver, figure, name, [racer.title for racer in racers], mine
        )
        self.pages = QStackedWidget()
        for page in self.lanes, self.results:
            self.pages.addWidget(page)
        end = Button(
            lambda: self.player.rush(self._script.is_last),
            icon="end",
            tip=tr_noop("Finish now"),
            keys="End",
        )
        self.stop = Button(self._stop, tr_noop("Stop"), tip=tr_noop("Stop, and see how they stand"))
        self.transport = Transport(
            self.player, self._describe_position, end, self.stop, self._go_on
        )
        self.transport.speed.valueChanged.connect(self._keep_speed)
        self.player.moved.connect(self.lanes.update)
        self.player.stepped.connect(self._show)
        self.finished.connect(self._close)
        self.resize(parent.window().size() * 0.94)
        self.present(column(self.pages, self.transport), self.answer(tr_noop("Close")))
        self.lanes.setFocus()
        self.player.play()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if command := self.transport.commands().get(_KEYS.get(Qt.Key(event.key()), "")):
            command()
        else:
            super().keyPressEvent(event)

    def _describe_position(self) -> str:
        return tr("Step {position}", position=f"{self.player.position:,}")

    def _keep_speed(self) -> None:
        self._speeds_up = False

    def _stop(self) -> None:
        self._stopped = True
        self.player.pause()
        self._show()

    def _go_on(self) -> None:
        self._stopped = False

    def _show(self) -> None:
        player = self.player
        wanted = player.position / _SECONDS_TO_TREBLE
        speed = next(
            (speed for speed in SPEEDS if speed >= max(wanted, _OPENING_SPEED)), SPEEDS[-1]
        )
        if self._speeds_up and speed != player.speed:
            player.speed = speed
        is_over = not player.playing and (self._stopped or player.at_end)
        if is_over:
            self.results.show_heat(player.step)
        self.pages.setCurrentWidget(self.results if is_over else self.lanes)
        self.stop.setEnabled(not is_over)

    def _close(self) -> None:
        self.player.close()
        self.results.stop()


class _Lanes(Canvas):
    def __init__(self, player: Player[Heat, None], racers: Sequence[Racer], figure: Figure) -> None:
        super().__init__(tr_noop("The three strategies, side by side"))
        self._player, self._racers, self._figure = player, racers, figure
        self.setMinimumHeight(200)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def describe(self) -> str:
        lanes = zip(self._racers, self._player.step.lanes, strict=True)
        return "; ".join(
            f"{racer.title}: {trn('{n} layout', '{n} layouts', lane.layouts)}"
            for racer, lane in lanes
        )

    def paint(self, painter: QPainter, rect: QRectF, theme: Theme) -> None:
        heat, _, progress, racing, _ = self._player.moment
        width = (rect.width() + 8) / len(heat.lanes)
        for place, (racer, lane) in enumerate(zip(self._racers, heat.lanes, strict=True)):
            is_running = lane.step.number == heat.number
            moment = Moment(lane.step, None, progress if is_running else 1, racing and is_running)
            area = QRectF(place * width, 0, width - 8, rect.height())
            fill_rounded(painter, area, theme.stage)
            is_done = lane.step.is_last and lane.latest and not is_running
            scene = Scene(self._figure, lane.latest) if is_done else racer.scene(moment)
            scene.paint(painter, area.adjusted(0, 72, 0, -44), theme)
            _paint_words(painter, area.adjusted(8, 4, -8, -4), theme, racer, lane)


def _paint_words(painter: QPainter, area: QRectF, theme: Theme, racer: Racer, lane: Lane) -> None:
    line, step = QRectF(area.left(), area.top(), area.width(), 22), lane.step
    draw_line_of_text(painter, line, racer.title, theme.text, font(15, True))
    idea = QRectF(area.left(), line.bottom(), area.width(), 52)
    draw_paragraph(painter, idea, racer.idea, theme.quiet, 12)
    line.moveBottom(area.bottom())
    work = tr(
        "{placed} placed, {backtracks} taken back",
        placed=f"{step.placed:,}",
        backtracks=f"{step.backtracks:,}",
    )
    draw_line_of_text(painter, line, work, theme.quiet, font(12))
    found = trn("{n} layout", "{n} layouts", lane.layouts)
    if step.is_last:
        found = f"✓ {tr('finished')} · {found}"
    draw_line_of_text(
        painter,
        line.translated(0, -20),
        found,
        theme.mark if step.is_last else theme.text,
        font(14, True),
    )
