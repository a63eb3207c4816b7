"""Has a learner's code marked in a child process, without ever making the window wait."""

from tempfile import TemporaryDirectory

from PySide6.QtCore import QObject, QProcess, QProcessEnvironment, QTimer, Signal

from puzzlescope_core.learner.launching import PATIENCE_SECONDS, Inbox, Job, marker_command, packed
from puzzlescope_core.learner.processes import child_environment, end_group
from puzzlescope_core.learner.report import Report

_MS_TO_DIE = 200


class ChildRun(QObject):
    reported = Signal(object)
    """A preview, or the report with the verdict."""

    def __init__(self) -> None:
        super().__init__()
        self._process: QProcess | None = None
        self._patience = QTimer(self, singleShot=True)
        self._patience.timeout.connect(self._end)

    @property
    def process_id(self) -> int | None:
        """None unless a program is running."""
        return self._process.processId() if self._process else None

    @property
    def is_running(self) -> bool:
        return self._process is not None

    def start(self, job: Job[Report]) -> None:
        self.stop()
        self._inbox = Inbox(job)
        self._folder = TemporaryDirectory(prefix="puzzlescope-", ignore_cleanup_errors=True)
        self._process = process = QProcess(self)
        environment = QProcessEnvironment()
        for name, value in child_environment().items():
            environment.insert(name, value)
        process.setProcessEnvironment(environment)
        process.setWorkingDirectory(self._folder.name)
        process.setStandardErrorFile(QProcess.nullDevice())
        process.readyReadStandardOutput.connect(self._read)
        self._group = 0  # Qt forgets the id of a child that has ended, perhaps leaving others
        process.started.connect(self._note_group)
        process.finished.connect(self._end)
        process.errorOccurred.connect(self._end)
        self._patience.start(1000 * PATIENCE_SECONDS)
        program, *arguments = marker_command()
        process.start(program, arguments)
        if self._process:
            process.write(packed(job))  # its input stays open: the closing of it ends the child

    def stop(self) -> None:
        process, self._process = self._process, None
        if process:
            self._patience.stop()
            process.blockSignals(True)
            end_group(process.processId() or self._group)
            process.kill()
            process.waitForFinished(_MS_TO_DIE)
            process.deleteLater()
            self._folder.cleanup()

    def _note_group(self) -> None:
        self._group = self.process_id or 0

    def _read(self) -> None:
        """The verdict is kept until the child has gone, so the window never waits for that."""
        data = bytes(self._process.readAllStandardOutput().data()) if self._process else b""
        for preview in self._inbox.take(data):
            self.reported.emit(preview)

    def _end(self) -> None:
        self._read()
        if self._process:
            self.stop()
            self.reported.emit(self._inbox.last)
