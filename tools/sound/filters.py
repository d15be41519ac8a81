"""Analogue filters, applied in the frequency domain, and distortion that does not alias."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from tools.sound.signals import RATE, Signal, resized, samples

Spectrum = NDArray[np.complex128]
Filter = Callable[[Signal], Spectrum]  # from frequencies to the response at each

FLAT_Q = 0.707
RING_OUT = 0.25  # seconds; longer than any of our filters rings
OVERSAMPLING = 4


def _two_pole(hertz: float, q: float, low: float = 0, band: float = 0, high: float = 0) -> Filter:
    """A state-variable filter, with so much of each of its three outputs."""

    def response(frequencies: Signal) -> Spectrum:
        s = 1j * frequencies / hertz
        return np.asarray((low + band * s / q + high * s * s) / (1 + s / q + s * s))

    return response


def lowpass(hertz: float, q: float = FLAT_Q) -> Filter:
    return _two_pole(hertz, q, low=1)


def highpass(hertz: float, q: float = FLAT_Q) -> Filter:
    return _two_pole(hertz, q, high=1)


def bandpass(hertz: float, q: float) -> Filter:
    return _two_pole(hertz, q, band=1)


def peaking(hertz: float, q: float, height: float) -> Filter:
    """Multiplies one band by `height`: a boost, or below 1 a cut."""
    return _two_pole(hertz, q, low=1, band=height, high=1)


def filtered_loop(signal: Signal, *filters: Filter) -> Signal:
    """Circular filtering: what rings past the end wraps round to the start."""
    length = signal.shape[-1]
    frequencies = np.fft.rfftfreq(length, 1 / RATE).astype(np.float64)
    spectrum = np.fft.rfft(signal)
    for response in filters:
        spectrum *= response(frequencies)
    return np.fft.irfft(spectrum, length)


def filtered(signal: Signal, *filters: Filter) -> Signal:
    length = signal.shape[-1]
    return resized(filtered_loop(resized(signal, length + samples(RING_OUT)), *filters), length)


def saturated(signal: Signal, ceiling: float, knee: float = 0) -> Signal:
    """Oversampled soft clipping: whatever passes the knee is rounded off towards the ceiling."""
    length = signal.shape[-1]
    fine = np.fft.irfft(np.fft.rfft(signal), length * OVERSAMPLING) * OVERSAMPLING
    clean, room = np.clip(fine, -knee, knee), ceiling - knee
    rounded = clean + room * np.tanh((fine - clean) / room)
    return np.fft.irfft(np.fft.rfft(rounded), length) / OVERSAMPLING


def overdriven(signal: Signal, drive: float) -> Signal:
    """Heavily saturated, with peaks near 1."""
    return saturated(signal * drive / np.abs(signal).max(), 1)
