"""Makes Tab go in reading order. Qt's own order is that in which the widgets were made."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from desktop.window.layouts import reveal


def _stops(widget: QWidget) -> list[QWidget]:
    if not (widget.isVisible() and widget.isEnabled()):
        return []
    if widget.focusPolicy().value & Qt.FocusPolicy.TabFocus.value and not widget.focusProxy():
        return [widget]
    children = (c for c in widget.children() if isinstance(c, QWidget) and not c.isWindow())
    found = {child: stops for child in children if (stops := _stops(child))}
    # Children that are side by side form one band, which is read from left to right.
    places, band, bottom = {}, 0, -1
    for child in sorted(found, key=QWidget.y):
        band += child.y() > bottom
        bottom = max(bottom, child.geometry().bottom())
        places[child] = band, child.x(), child.y()
    return [stop for child in sorted(found, key=places.__getitem__) for stop in found[child]]


def _focus(widget: QWidget, reason: Qt.FocusReason) -> None:
    widget.setFocus(reason)
    reveal(widget)


def step(window: QWidget, forwards: bool) -> bool:
    stops, current = _stops(window), window.focusWidget()
    if not stops:
        return False
    if current and not (current.isVisible() and current.isEnabled()):
        # Qt is moving the focus off a control that has gone. The next Enter must press nothing.
        while not any(map(current.isAncestorOf, stops)):
            current = current.parentWidget() or window
        current.setFocus()
        return True
    if current in stops:
        at = stops.index(current) + (1 if forwards else -1)
    else:
        # A new page holds the focus itself, and Tab goes to its first control.
        at = next((n for n, stop in enumerate(stops) if current and current.isAncestorOf(stop)), 0)
    reason = Qt.FocusReason.TabFocusReason if forwards else Qt.FocusReason.BacktabFocusReason
    _focus(stops[at % len(stops)], reason)
    return True


def is_within(widget: QWidget) -> bool:
    focused = widget.window().focusWidget()
    return focused is not None and widget.isAncestorOf(focused)


def name_of(widget: QWidget | None) -> str:
    return f"{widget.accessibleDescription()}: {widget.accessibleName()}" if widget else ""


def focus_named(window: QWidget, name: str) -> None:
    """Gives the focus back to a control of a page that has been built again."""
    if same := next((stop for stop in _stops(window) if name_of(stop) == name), None):
        _focus(same, Qt.FocusReason.TabFocusReason)
