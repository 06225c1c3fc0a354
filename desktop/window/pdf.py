"""A4 reports. All text is escaped here, and a report can be made on any thread."""

from collections.abc import Iterable, Sequence
from html import escape
from pathlib import Path

from PySide6.QtCore import QBuffer, QMarginsF, QSizeF
from PySide6.QtGui import QFont, QImage, QPageSize, QPdfWriter, QTextDocument

from desktop.window.theme import FAMILIES, LIGHT
from engine.files import write_private

DOTS_PER_INCH = 96
MARGIN = 60
STYLE = f"""
    body {{ color: {LIGHT.text}; font-size: 13px; font-weight: 500 }}
    p {{ margin: 4px 0 0 0 }}
    .title {{ color: {LIGHT.good}; font-size: 26px; font-weight: 800 }}
    .heading {{ font-size: 17px; font-weight: 800; margin-top: 18px }}
    .muted {{ color: {LIGHT.muted} }}
    table {{ margin-top: 6px; border-collapse: collapse }}
    td, th {{ font-size: 12px; padding: 3px 5px; border-bottom: 1px solid {LIGHT.line} }}
    th {{ color: {LIGHT.good}; font-weight: 800; text-align: left }}
"""


def _row(tag: str, cells: Sequence[object]) -> str:
    return "<tr>" + "".join(f"<{tag}>{escape(str(cell))}</{tag}>" for cell in cells) + "</tr>"


class Report:
    def __init__(self, title: str, subtitle: str) -> None:
        self._title, self._parts, self._document = title, list[str](), QTextDocument()
        self.paragraph(title, "title")
        self.paragraph(subtitle, "muted")

    def paragraph(self, text: str, style: str = "") -> None:
        self._parts.append(f"<p class='{style}'>{escape(text)}</p>")

    def table(self, headers: Sequence[object], rows: Iterable[Sequence[object]]) -> None:
        body = "".join(_row("td", cells) for cells in rows)
        self._parts.append(
            f"<table width='100%'><thead>{_row('th', headers)}</thead>{body}</table>"
        )

    def figures(self, *shown: tuple[str, str, str]) -> None:
        """Headline numbers, as `widgets.figures` takes them."""
        _, names, values = zip(*shown, strict=True)
        self.table(names, [values])

    def images(self, *images: QImage) -> None:
        """Side by side, each at its size in device-independent pixels."""
        tags = ""
        for image in images:
            name, size = f"image{image.cacheKey()}", image.deviceIndependentSize().toSize()
            self._document.addResource(QTextDocument.ResourceType.ImageResource, name, image)
            tags += f"<img src='{name}' width='{size.width()}' height='{size.height()}'>"
        self._parts.append(f"<p>{tags}</p>")

    def save(self, path: Path) -> None:
        buffer = QBuffer()
        buffer.open(QBuffer.OpenModeFlag.WriteOnly)
        writer = QPdfWriter(buffer)
        writer.setTitle(self._title)
        writer.setCreator("Greenroom")
        writer.setResolution(DOTS_PER_INCH)
        writer.setPageSize(QPageSize(QPageSize.PageSizeId.A4))
        writer.setPageMargins(QMarginsF())
        self._document.setDefaultFont(QFont(FAMILIES))
        self._document.setDefaultStyleSheet(STYLE)
        self._document.setHtml(f"<body>{''.join(self._parts)}</body>")
        self._document.setDocumentMargin(MARGIN)
        self._document.documentLayout().setPaintDevice(writer)
        self._document.setPageSize(QSizeF(writer.width(), writer.height()))
        self._document.print_(writer)
        write_private(path, bytes(buffer.data().data()))
