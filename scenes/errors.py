class ContentError(Exception):
    """A file cannot be used. The message names the file and the cause."""
