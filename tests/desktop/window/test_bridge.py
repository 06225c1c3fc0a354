from PySide6.QtWidgets import QWidget

from desktop.window import bridge


def test_a_widget_is_enabled_again_after_an_unexpected_error(qtbot):
    widget, messages = QWidget(), []
    qtbot.addWidget(widget)
    with qtbot.captureExceptions() as exceptions:
        bridge.exclusively(widget, lambda: 1 / 0, messages.append, messages.append)
        assert not widget.isEnabled()
        bridge.settle()
    assert widget.isEnabled()
    assert len(messages) == 1 and "ZeroDivisionError" in messages[0]
    assert [exception_type for exception_type, _, _ in exceptions] == [ZeroDivisionError]
