"""Finds sound devices and opens streams on them, at their own rate."""

import threading
from collections.abc import Callable
from typing import Any, Literal

from engine.voice.audio import DeviceError

Kind = Literal["input", "output"]
NOUNS = {"input": "microphone", "output": "loudspeaker"}
BLOCK_SECONDS = 0.02
LATENCY_SECONDS = {"input": 0.04, "output": 0.06}

# PortAudio is not safe to open, close or restart from two threads at once.
_lock = threading.RLock()
_streams: set[Any] = set()


def _portaudio() -> Any:
    try:
        import sounddevice
    except Exception as error:  # OSError without the library, its own error if that cannot start.
        raise DeviceError(f"Sound is not available on this computer: {error}.") from None
    if not _streams:
        # PortAudio lists the devices only as it starts, so an unplugged one would stay listed.
        try:
            if sounddevice._initialized:
                sounddevice._terminate()
            sounddevice._initialize()
        except sounddevice.PortAudioError as error:
            raise DeviceError(f"Sound is not available on this computer: {error}.") from None
    return sounddevice


def _devices(library: Any, kind: Kind) -> dict[str, Any]:
    """By name, the default first. Windows lists each device again for every other host API."""
    default = library.default.device[kind]
    found = [
        device
        for device in library.query_devices()
        if device[f"max_{kind}_channels"] and device["hostapi"] == library.default.hostapi
    ]
    found.sort(key=lambda device: device["index"] != default)
    return {device["name"]: device for device in found}


def _names(kind: Kind) -> list[str]:
    with _lock:
        try:
            return list(_devices(_portaudio(), kind))
        except DeviceError:
            return []


def microphones() -> list[str]:
    return _names("input")


def loudspeakers() -> list[str]:
    return _names("output")


def open_stream(kind: Kind, name: str | None, callback: Callable[..., None]) -> Any:
    """A stream that is yet to be started: on the device called `name`, or else the default."""
    with _lock:
        library = _portaudio()
        devices = _devices(library, kind)
        if not devices:
            raise DeviceError(f"No {NOUNS[kind]} was found.")
        device = devices.get(name or "") or next(iter(devices.values()))
        most = device[f"max_{kind}_channels"]
        failure = None
        for channels in dict.fromkeys((1, min(2, most), most)):
            try:
                stream = (library.InputStream if kind == "input" else library.OutputStream)(
                    device=device["index"],
                    samplerate=device["default_samplerate"],
                    blocksize=round(device["default_samplerate"] * BLOCK_SECONDS),
                    channels=channels,
                    dtype="float32",
                    latency=LATENCY_SECONDS[kind],
                    callback=callback,
                )
            except library.PortAudioError as error:
                failure = error
            else:
                _streams.add(stream)
                return stream
        raise DeviceError(f"The {NOUNS[kind]} “{device['name']}” cannot be opened: {failure}.")


def start_stream(kind: Kind, stream: Any) -> None:
    with _lock:
        try:
            stream.start()
        except _portaudio().PortAudioError as error:
            close_stream(stream)
            raise DeviceError(f"The {NOUNS[kind]} cannot be started: {error}.") from None


def close_stream(stream: Any) -> None:
    with _lock:
        stream.close()
        _streams.discard(stream)
