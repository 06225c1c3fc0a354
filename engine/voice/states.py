"""What a conversation tells the window. Importing this loads no model library."""

from enum import Enum, auto


class State(Enum):
    IDLE = auto()
    STARTING = auto()
    """The microphone is opening: anything said now would be lost."""
    LISTENING = auto()
    THINKING = auto()
    SPEAKING = auto()


class Trouble(Enum):
    NO_MICROPHONE = auto()
    MICROPHONE_LOST = auto()
    MICROPHONE_SILENT = auto()
    NOTHING_HEARD = auto()
    CANNOT_HEAR = auto()
    CANNOT_SPEAK = auto()
