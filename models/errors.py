class ModelError(Exception):
    """A model is missing, damaged or out of reach. The message says what to do about it."""


class TooLong(ModelError):
    """The prompt does not fit in its channel."""
