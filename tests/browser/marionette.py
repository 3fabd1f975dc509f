"""Sends Selenium's commands to Firefox in the Marionette protocol, as Debian has no geckodriver."""

import json
import socket

COMMANDS = {
    "newSession": "WebDriver:NewSession",
    "setTimeouts": "WebDriver:SetTimeouts",
    "get": "WebDriver:Navigate",
    "w3cExecuteScript": "WebDriver:ExecuteScript",
    "findElement": "WebDriver:FindElement",
    "findElements": "WebDriver:FindElements",
    "clickElement": "WebDriver:ElementClick",
    "sendKeysToElement": "WebDriver:ElementSendKeys",
    "screenshot": "WebDriver:TakeScreenshot",
    "quit": "Marionette:Quit",
}


class Marionette:
    """A command executor for Selenium. Each message is its length, a colon, and JSON."""

    def __init__(self, port):
        with socket.create_connection(("127.0.0.1", port), timeout=300) as connection:
            self.line = connection.makefile("rwb")
        self._receive()  # Firefox sends a greeting first.

    def execute(self, command, parameters):
        parameters.pop("sessionId", None)
        message = json.dumps([0, 1, COMMANDS[command], parameters]).encode()
        self.line.write(b"%d:%s" % (len(message), message))
        self.line.flush()
        _, _, error, result = self._receive()
        if error:
            return {"status": 500, "value": json.dumps({"value": error})}
        return result if isinstance(result, dict) and "value" in result else {"value": result}

    def close(self):
        self.line.close()

    def _receive(self):
        length = b"".join(iter(lambda: self.line.read(1).strip(b":"), b""))
        return json.loads(self.line.read(int(length)))
