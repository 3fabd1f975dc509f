"""The history's database as two dicts, so that the real history code runs without a browser."""

from itertools import count

from wette.browser.history.database import Row
from wette.strategy.slicing import finish


class MemoryDatabase:
    """A `Database` that is also its own `Transaction`. While it has an `error`, it raises that."""

    def __init__(self):
        self.rows, self.texts, self.error = {}, {}, None
        self._clock = count()

    async def transact(self, mode, work):
        if self.error:
            raise self.error
        before = dict(self.rows), dict(self.texts)
        try:
            result = finish(work(self))
        except Exception:
            self.rows, self.texts = before
            raise
        assert mode == "readwrite" or before == (self.rows, self.texts)
        return result

    async def in_slices(self, work):
        return finish(work)

    def local_date(self, time, language):
        return time[:10]

    def row(self, key):
        yield
        return self.rows.get(key)

    def all_records(self):
        yield
        return [row.record for row in self.in_order()]

    def scan(self, visit, before=""):
        for row in reversed(self.in_order()):
            yield
            if (not before or row.order < before) and not visit(row):
                return

    def put(self, key, started, record):
        self.rows[key] = Row(key, f"{started or f'now {next(self._clock):06}'} {key}", record)
        return self.rows[key].order

    def delete(self, key):
        del self.rows[key]

    def text(self, name):
        yield
        return self.texts.get(name)

    def set_text(self, name, text):
        self.texts[name] = text

    def in_order(self):
        return sorted(self.rows.values(), key=lambda row: row.order)


def run(coroutine):
    """Returns the result of a coroutine that never has to wait, as none does on this database."""
    try:
        coroutine.send(None)
    except StopIteration as end:
        return end.value
    raise AssertionError("the coroutine waits for something")
