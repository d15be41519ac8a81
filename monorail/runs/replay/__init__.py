"""Replays: their data, file format, playback and verification. See docs/replays.md."""

from monorail.runs.replay.model import Replay, ReplayError, Stance, TrackPoint

__all__ = ["Replay", "ReplayError", "Stance", "TrackPoint"]
