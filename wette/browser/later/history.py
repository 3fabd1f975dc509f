"""Keeps finished games in the browser's database."""

from wette.browser import tasks
from wette.browser.effects import perform
from wette.browser.later.database import Refused, transaction
from wette.engine.errors import Phrase
from wette.formats.backups import game_key
from wette.formats.records import dumps
from wette.ui.effects import Archive
from wette.ui.messages import Trouble
from wette.ui.notices import Notice


@perform.register(Archive)
def _archive(effect: Archive, send: tasks.Send) -> None:
    async def work() -> None:
        try:
            async with transaction("readwrite") as database:
                database.objectStore("games").put(dumps(effect.game), game_key(effect.game))
        except Refused:
            text = Phrase("This browser cannot keep the game in the history.")
            send(Trouble(Notice(text, Phrase("Export"), "export")))

    tasks.spawn(work(), send)
