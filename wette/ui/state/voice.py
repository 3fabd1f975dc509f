"""Reading aloud. Only a voice on the device will do, so that it works offline."""

from dataclasses import dataclass

from wette.ui.state.jobs import Job


@dataclass(frozen=True)
class FindVoice(Job):
    """The result is True. It may come late, and never where the language has no voice."""

    language: str


@dataclass(frozen=True)
class Speak(Job):
    """It has no result. The voice stops as soon as the job is no longer due."""

    text: str
    language: str


VoiceJob = FindVoice | Speak
