"""Runs a learner's code in a child process, without ever making the window wait."""

from tempfile import TemporaryDirectory

from PySide6.QtCore import QObject, QProcess, QProcessEnvironment, QTimer, Signal

from puzzlescope_core.learner import (
    Inbox,
    Job,
    Report,
    child_command,
    child_environment,
    end_child,
    packed,
    patience,
)

_MS_TO_DIE = 200


class ChildRun(QObject):
    reported = Signal(object)
    """A preview, or the report with the verdict."""

    def __init__(self) -> None:
        super().__init__()
        self._process: QProcess | None = None
        self._patience = QTimer(self, singleShot=True)
        self._patience.timeout.connect(self._give_up)

    @property
    def process_id(self) -> int | None:
        """None unless a program is running."""
        return self._process.processId() if self._process else None

    @property
    def is_running(self) -> bool:
        return self._process is not None

    def start(self, job: Job[Report]) -> None:
        self.stop()
        self._job, self._inbox = job, Inbox()
        self._folder = TemporaryDirectory(prefix="puzzlescope-", ignore_cleanup_errors=True)
        self._process = process = QProcess(self)
        environment = QProcessEnvironment()
        for name, value in child_environment().items():
            environment.insert(name, value)
        process.setProcessEnvironment(environment)
        process.setWorkingDirectory(self._folder.name)
        process.setStandardErrorFile(QProcess.nullDevice())
        process.readyReadStandardOutput.connect(self._read)
        process.finished.connect(self._give_up)
        process.errorOccurred.connect(self._give_up)
        self._patience.start(1000 * patience(job))
        program, *arguments = child_command()
        process.start(program, arguments)
        if self._process:
            process.write(packed(job))  # its input stays open: the closing of it ends the child

    def stop(self) -> None:
        process, self._process = self._process, None
        if process:
            self._patience.stop()
            process.blockSignals(True)
            end_child(process.processId())
            process.kill()
            process.waitForFinished(_MS_TO_DIE)
            process.deleteLater()
            self._folder.cleanup()

    def _read(self) -> None:
        data = bytes(self._process.readAllStandardOutput().data()) if self._process else b""
        for report in self._inbox.take(data):
            if report.verdict:
                self.stop()
            self.reported.emit(report)

    def _give_up(self) -> None:
        self._read()
        if self._process:
            self.stop()
            self.reported.emit(self._job.report_only(self._inbox.silence()))
