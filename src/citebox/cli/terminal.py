"""The terminal: results on standard output; progress, warnings and errors on standard error."""

import logging
import os
import re
import sys
from pathlib import Path

from rich.console import Console
from rich.text import Text

from citebox.config import Settings, load_settings
from citebox.errors import UnavailableError
from citebox.messages import worded

# A document or a file's name could otherwise move the cursor, or reverse the text around it.
_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")

results = Console(highlight=False, markup=False, emoji=False)
messages = Console(highlight=False, markup=False, emoji=False, stderr=True)


def start() -> Settings:
    """Loads the settings and turns on citebox's own log. Other libraries' logs stay off, as they may hold text."""
    settings = load_settings()
    handler = logging.StreamHandler()
    handler.setFormatter(logging.Formatter("%(levelname)s %(name)s: %(message)s"))
    log = logging.getLogger("citebox")
    log.handlers, log.propagate = [handler], False
    log.setLevel(settings.log_level.upper())
    logging.getLogger().addHandler(logging.NullHandler())
    return settings


def harmless(text: str) -> str:
    """The text in its words for the command line, without control characters that could steer the terminal."""
    return _CONTROLS.sub("\ufffd", worded(text, "command").replace("\r\n", "\n").replace("\f", "\n"))


def plain(text: str, style: str = "") -> Text:
    """Untrusted text for printing, without markup or control characters."""
    return Text(harmless(text), style)


def tell(text: str, style: str = "dim") -> None:
    """Prints a message to standard error."""
    messages.print(plain(text, style), soft_wrap=True)


def complain(text: str) -> None:
    """Prints an error to standard error."""
    tell(text, "red")


def print_line(line: bytes) -> None:
    """Writes one line of results to standard output, as it is."""
    try:
        sys.stdout.buffer.write(line + b"\n")
        sys.stdout.buffer.flush()
    except BrokenPipeError:
        raise
    except OSError as error:
        # What is still in the buffer would fail again when Python exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        raise UnavailableError(f"The results cannot be written: {error.strerror}. Send them somewhere else.") from None


def show_path(report: Path, console: Console = results) -> None:
    """Prints a report's path as a link."""
    console.print("Report:", plain(str(report), f"bold link {report.absolute().as_uri()}"), soft_wrap=True)
