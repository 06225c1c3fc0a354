"""The log-mel spectrogram that Whisper was trained on."""

from functools import cache

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from models.speech import RATE, Samples

WINDOW = 400
HOP = 160
FRAMES_A_SECOND = RATE // HOP


@cache
def _filters(bands: int) -> Samples:
    """Triangles of equal area on Slaney's scale, which is linear up to 1 kHz (15 mel)."""
    octave = np.log(6.4) / 27
    mels = np.linspace(0, 15 + np.log(RATE / 2000) / octave, bands + 2)
    edges = np.where(mels < 15, mels * 200 / 3, 1000 * np.exp((mels - 15) * octave))
    hertz = np.fft.rfftfreq(WINDOW, 1 / RATE)
    corners = sliding_window_view(edges, 3)
    rows = [np.interp(hertz, three, [0, 2 / (three[2] - three[0]), 0]) for three in corners]
    return np.array(rows, np.float32)


def log_mel(samples: Samples, bands: int, frames: int) -> Samples:
    """`bands` rows of `frames` columns: the audio, then silence."""
    padded = np.pad(np.pad(samples, (0, WINDOW)), (WINDOW // 2, 0), mode="reflect")
    windows = sliding_window_view(padded, WINDOW)[::HOP][:frames]
    power = np.abs(np.fft.rfft(windows * np.hanning(WINDOW + 1)[:-1])).astype(np.float32) ** 2
    mel = np.zeros((bands, frames), np.float32)
    # A matrix product would wake BLAS's threads, which then spin beside the recogniser's.
    mel[:, : len(power)] = np.einsum("bf,tf->bt", _filters(bands), power)
    logs = np.log10(np.maximum(mel, 1e-10))
    scaled: Samples = (np.maximum(logs, logs.max() - 8) + 4) / 4
    return scaled
