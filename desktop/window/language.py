"""The language of the interface. Lessons are in English whatever it is."""

from datetime import date, datetime
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QDate, QLibraryInfo, QLocale, QTranslator

TRANSLATIONS = Path(__file__).parent / "translations"

_language = "en"
_installed: list[QTranslator] = []


def tr(text: str) -> str:
    """Qt's lupdate finds calls of this name, so give it a plain literal and format afterwards."""
    return QCoreApplication.translate("", text)


def language() -> str:
    """`en` or `zh`, as `Bilingual.text` and the rule cards take it."""
    return _language


def locale() -> QLocale:
    return QLocale("zh_CN" if _language == "zh" else "en_GB")


def day(moment: date, year: bool = False) -> str:
    moment = moment.astimezone() if isinstance(moment, datetime) else moment
    form = tr("d MMM yyyy") if year else tr("d MMM")
    return locale().toString(QDate(moment.year, moment.month, moment.day), form)


def apply(choice: str = "system") -> None:
    global _language
    if choice == "system":
        choice = "zh" if QLocale.system().uiLanguages()[0].startswith("zh") else "en"
    if choice == _language:
        return
    _language = choice
    while _installed:
        QCoreApplication.removeTranslator(_installed.pop())
    if choice == "zh":
        qt_folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
        for name, folder in (("qtbase_zh_CN", qt_folder), ("zh_CN", str(TRANSLATIONS))):
            translator = QTranslator()
            if translator.load(name, folder):
                QCoreApplication.installTranslator(translator)
                _installed.append(translator)
