"""What faces a person: the window, audio devices and the command line."""
