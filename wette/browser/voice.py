"""The jobs of the device's voice."""

import js

from wette.browser import tasks
from wette.browser.loop import Cancel, Send
from wette.ui.state.jobs import FindVoice, Speak, VoiceJob
from wette.ui.state.messages import Done


def start(job: VoiceJob, send: Send) -> Cancel:
    match job:
        case FindVoice():
            return tasks.spawn(_find(job, send), send).cancel
        case Speak(text, language):
            # At once: Safari lets a page begin to speak only during a tap.
            js.wettePage.voice.speak(text, language)
            return lambda: js.wettePage.voice.hush()


async def _find(job: FindVoice, send: Send) -> None:
    await js.wettePage.voice.found(job.language)
    send(Done(job, True))
