"""The errors that are the user's to read, as opposed to bugs."""

from models.errors import ModelError
from scenes.errors import ContentError


class TutorError(Exception):
    """Something cannot be done. The message names the cause and, where it can, the remedy."""


PLAIN_ERRORS = (TutorError, ModelError, ContentError, OSError)
