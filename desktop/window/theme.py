"""The look of the window: its colours, light and dark, its typeface and its text size."""

from dataclasses import asdict, dataclass
from functools import cache
from pathlib import Path
from string import Template

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QFontDatabase, QPalette
from PySide6.QtWidgets import QApplication

ART = Path(__file__).parent / "art"
FAMILIES = ["Nunito", "Microsoft YaHei UI", "PingFang SC", "Noto Sans CJK SC"]
BODY_PIXELS = 15


@dataclass(frozen=True)
class Colours:
    """A tone (good, warn, bad, info, care) is a colour for text and a `_soft` one behind it."""

    page: str
    surface: str
    sunken: str
    line: str
    outline: str
    text: str
    muted: str
    primary: str
    primary_hover: str
    primary_edge: str
    on_primary: str
    amber: str
    good: str
    good_soft: str
    warn: str
    warn_soft: str
    bad: str
    bad_soft: str
    info: str
    info_soft: str
    care: str
    care_soft: str


LIGHT = Colours(
    page="#F7F8F3", surface="#FFFFFF", sunken="#ECF0E8", line="#DEE4DA", outline="#7A887F",
    text="#1C2B24", muted="#54635B",
    primary="#12824C", primary_hover="#0F7544", primary_edge="#0A5732", on_primary="#FFFFFF",
    amber="#D47206",
    good="#0D6B3E", good_soft="#DCF5E4", warn="#7D4A00", warn_soft="#FFF1CF",
    bad="#B02A25", bad_soft="#FFE6E2", info="#1559AD", info_soft="#E1EEFF",
    care="#6A35AD", care_soft="#F1E8FF",
)  # fmt: skip
DARK = Colours(
    page="#121A17", surface="#1C2723", sunken="#27342F", line="#33423C", outline="#82948A",
    text="#EDF4EF", muted="#A9B9B0",
    primary="#4CD48A", primary_hover="#67E09E", primary_edge="#2A9A5E", on_primary="#07240F",
    amber="#FFB84D",
    good="#7DE5AC", good_soft="#173B2A", warn="#FFD07A", warn_soft="#3C3015",
    bad="#FFA69C", bad_soft="#46221F", info="#9AC7FF", info_soft="#1A3049",
    care="#D3B8FF", care_soft="#32264A",
)  # fmt: skip

_colours, _scale = LIGHT, 1.0


def colours() -> Colours:
    return _colours


def colour(name: str) -> QColor:
    return QColor(getattr(_colours, name))


def px(size: float) -> int:
    """A length that grows with the text size."""
    return round(size * _scale)


def font(pixels: float = BODY_PIXELS, bold: bool = False) -> QFont:
    made = QFont(FAMILIES)
    made.setPixelSize(px(pixels))
    made.setWeight(QFont.Weight.ExtraBold if bold else QFont.Weight.Medium)
    return made


@cache
def _load_fonts() -> None:
    for path in ART.glob("*.ttf"):
        QFontDatabase.addApplicationFont(str(path))


def apply(theme: str = "system", scale: float = 1.0) -> None:
    """Icons keep the colours they were made with, so pages are built again after this."""
    global _colours, _scale
    application = QApplication.instance()
    assert isinstance(application, QApplication)
    _load_fonts()
    system_is_dark = application.styleHints().colorScheme() == Qt.ColorScheme.Dark
    _colours = DARK if theme == "dark" or (theme == "system" and system_is_dark) else LIGHT
    _scale = scale
    sizes = {f"px{size}": f"{px(size)}px" for size in range(64)}
    template = Template((ART / "style.qss").read_text(encoding="utf-8"))
    sheet = template.substitute(asdict(_colours), art=ART.as_posix(), **sizes)
    if sheet != application.styleSheet():
        application.setFont(font())
        application.setPalette(_palette())
        application.setStyleSheet(sheet)


def _palette() -> QPalette:
    palette, role = QPalette(colour("surface"), colour("page")), QPalette.ColorRole
    for name, roles in {
        "text": (role.WindowText, role.Text, role.ButtonText, role.ToolTipText),
        "surface": (role.Base, role.ToolTipBase),
        "sunken": (role.AlternateBase,),
        "muted": (role.PlaceholderText,),
        "primary": (role.Highlight, role.Accent),
        "on_primary": (role.HighlightedText,),
        "info": (role.Link,),
    }.items():
        for one in roles:
            palette.setColor(one, colour(name))
    return palette
