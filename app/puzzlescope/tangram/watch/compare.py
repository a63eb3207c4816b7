"""The race: any of the searches side by side on one clock, and then how they did."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import QCheckBox, QGridLayout, QStackedWidget, QWidget

from puzzlescope.common.i18n import tr, tr_noop, trn
from puzzlescope.common.painting import draw_line_of_text, draw_paragraph, fill_rounded, font
from puzzlescope.common.theme import Theme
from puzzlescope.playback.player import Player
from puzzlescope.playback.script import Moment
from puzzlescope.playback.transport import SPEEDS, Transport
from puzzlescope.tab_parts.services import Services
from puzzlescope.tab_parts.watch_mode import Own
from puzzlescope.tangram.drawing.scene import Scene
from puzzlescope.tangram.narration.my_run import MyTilerNarrator
from puzzlescope.tangram.searches import COMPLETE, FUNCTIONS, SearchMethod
from puzzlescope.tangram.searching.race import Heat, Lane, RaceScript
from puzzlescope.tangram.watch.race_results import RaceResults
from puzzlescope.tangram.watch.racers import Racer, my_racer, our_racer
from puzzlescope.widgets.canvas import Canvas
from puzzlescope.widgets.controls import GAP, Button, column
from puzzlescope.widgets.dialogs import Dialog, room_on_screen
from puzzlescope_core.tangram import Figure

_TITLE_BAR = 32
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
        """A learner's run races too, if there is one."""
        super().__init__(parent, tr_noop("Compare the strategies"))
        self._racers: dict[SearchMethod | Own, Racer] = {m: our_racer(m, figure) for m in FUNCTIONS}
        usual: Sequence[SearchMethod | Own] = COMPLETE
        if mine:
            self._racers[Own.MY_CODE] = my_racer(mine)
            usual = COMPLETE[0], COMPLETE[-1], Own.MY_CODE
        self.entered = {key: self._entry(one, key in usual) for key, one in self._racers.items()}
        self._script = RaceScript([racer.lanes for racer in self._field()])
        self.player = Player(services.frames, services.solver, self._script)
        self._speeds_up, self._shows_result = True, False
        self.lanes = _Lanes(self.player, figure)
        self.results = RaceResults(services.solver, figure, name, mine)
        self.pages = QStackedWidget()
        for page in self.lanes, self.results:
            self.pages.addWidget(page)
        self.skip = Button(self._skip, tr_noop("Skip to the result"), icon="end", keys="End")
        self.stop = Button(self._stop, tr_noop("Stop"), tip=tr_noop("Stop, and see how they stand"))
        self.transport = Transport(
            self.player, self._describe_position, self.skip, self.stop, self._go_on
        )
        self.transport.speed.valueChanged.connect(self._keep_speed)
        self.player.moved.connect(self.lanes.update)
        self.player.stepped.connect(self._show)
        self.finished.connect(self._close)
        self.resize(parent.window().size() * 0.94)
        entries = QGridLayout()
        needed = sum(box.sizeHint().width() + 3 * GAP for box in self.entered.values())
        room = min(self.width(), room_on_screen(self).width())
        across = len(self.entered) if room > 1.1 * needed else 3
        for place, box in enumerate(self.entered.values()):
            entries.addWidget(box, *divmod(place, across))
        close = self.answer(tr_noop("Close"))
        self.present(column(entries, self.pages, self.transport), close)
        close.setDefault(False)  # Play is the one button to press
        self.lanes.setFocus()
        if (strip := services.lesson_strip) and strip.isVisible():
            frame, top = (
                parent.window().geometry(),
                strip.mapToGlobal(strip.rect().bottomLeft()).y(),
            )
            frame.setTop(top + _TITLE_BAR)
            self.setGeometry(frame.adjusted(GAP, 0, -GAP, 0))
        self._start()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if command := self.transport.commands().get(_KEYS.get(Qt.Key(event.key()), "")):
            command()
        else:
            super().keyPressEvent(event)

    def _entry(self, racer: Racer, is_entered: bool) -> QCheckBox:
        box = QCheckBox(racer.title)
        box.setChecked(is_entered)
        box.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        box.toggled.connect(self._start)
        return box

    def _field(self) -> list[Racer]:
        return [self._racers[key] for key, box in self.entered.items() if box.isChecked()]

    def _start(self) -> None:
        """Anew, with those that are ticked. If the result is on show, the new one replaces it."""
        racers, wants_result = self._field(), self.results.isVisible()
        for box in self.entered.values():
            box.setEnabled(len(racers) > 1 or not box.isChecked())
        self.lanes.racers, self._shows_result = racers, False
        entered = {key for key, box in self.entered.items() if box.isChecked()}
        self.results.expect([racer.title for racer in racers], entered)
        self._script = RaceScript([racer.lanes for racer in racers])
        self.player.load(self._script)
        if wants_result:
            self._skip()
        else:
            self.player.play()

    def _skip(self) -> None:
        """The table shows at once, and fills as the searches run on unseen."""
        self._shows_result = True
        if not self.player.at_end:
            self.player.rush(self._script.is_last)
        self._show()

    def _describe_position(self) -> str:
        return tr("Step {position}", position=f"{self.player.position:,}")

    def _keep_speed(self) -> None:
        self._speeds_up = False

    def _stop(self) -> None:
        self._shows_result = True
        self.player.pause()
        self._show()

    def _go_on(self) -> None:
        self._shows_result = False

    def _show(self) -> None:
        player = self.player
        wanted = player.position / _SECONDS_TO_TREBLE
        speed = next(
            (speed for speed in SPEEDS if speed >= max(wanted, _OPENING_SPEED)), SPEEDS[-1]
        )
        if self._speeds_up and speed != player.speed:
            player.speed = speed
        is_over = self._shows_result or (player.at_end and not player.playing)
        if is_over:
            self.results.show_heat(player.step)
        self.pages.setCurrentWidget(self.results if is_over else self.lanes)
        self.stop.setEnabled(player.playing or not is_over)

    def _close(self) -> None:
        self.player.close()
        self.results.stop()


class _Lanes(Canvas):
    def __init__(self, player: Player[Heat, None], figure: Figure) -> None:
        super().__init__(tr_noop("The searches, side by side"))
        self._player, self._figure = player, figure
        self.racers: Sequence[Racer] = ()
        self.setMinimumHeight(170)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def describe(self) -> str:
        lanes = zip(self.racers, self._player.step.lanes, strict=True)
        return "; ".join(
            f"{racer.title}: {trn('{n} layout', '{n} layouts', lane.layouts)}"
            for racer, lane in lanes
        )

    def paint(self, painter: QPainter, rect: QRectF, theme: Theme) -> None:
        heat, _, progress, racing, _ = self._player.moment
        width = (rect.width() + 8) / len(heat.lanes)
        for place, (racer, lane) in enumerate(zip(self.racers, heat.lanes, strict=True)):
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
    size = 15 if area.width() > 240 else 12 if area.width() > 180 else 10
    draw_line_of_text(painter, line, racer.title, theme.text, font(size, True))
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
