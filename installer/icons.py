"""Draws the app's icon in the formats of Windows and macOS."""

from pathlib import Path

from PySide6.QtCore import QSize
from PySide6.QtGui import QImageReader

from installer.project import ICON


def write(folder: Path) -> None:
    reader = QImageReader(str(ICON))
    reader.setScaledSize(QSize(256, 256))
    image = reader.read()
    for suffix in ("ico", "icns"):
        if not image.save(str(folder / f"greenroom.{suffix}")):
            raise SystemExit(f"Qt cannot draw {ICON} as .{suffix}: {reader.errorString()}")
