"""Writes a GIF as its frames come, so that a long film needs no more memory than a short one."""

from typing import BinaryIO

from PIL import GifImagePlugin, Image, ImageChops
from PySide6.QtGui import QImage

from puzzlescope.export.pictures import to_pillow


class GifWriter:
    def __init__(self, file: BinaryIO) -> None:
        self._file = file
        self._shown: Image.Image | None = None

    def add(self, picture: QImage, milliseconds: int) -> None:
        """Only the rectangle that changed is written, with a palette of its own."""
        frame, shown = to_pillow(picture), self._shown
        box = (0, 0, *frame.size)
        if shown:
            box = ImageChops.difference(frame, shown).getbbox() or (0, 0, 1, 1)
        patch = frame.crop(box).quantize(dither=Image.Dither.NONE)
        if not shown:
            self._file.writelines(GifImagePlugin.getheader(patch.copy(), info={"loop": 0})[0])
        self._file.writelines(
            GifImagePlugin.getdata(patch, box[:2], duration=milliseconds, include_color_table=True)
        )
        self._shown = frame

    def end(self) -> None:
        self._file.write(b";")
