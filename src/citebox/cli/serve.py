"""`citebox serve`."""

import signal
import sys

from citebox.cli import terminal
from citebox.web.server import open_server


def run_serve(host: str, port: int, worker: bool) -> None:
    """Prints the review app's link, and serves it until stopped."""
    settings = terminal.start()
    # Uvicorn finishes its requests and then repeats the signal, which would otherwise end us before we have tidied up.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    with open_server(settings, host, port, worker) as server:
        site = server.site
        how = "Open this link; whoever has it can see every case:" if site.token else "Sign in at:"
        terminal.tell(f"citebox is serving {site.service.database.label}. Ctrl-C stops it.")
        if not site.token and site.link.startswith("http:"):
            terminal.tell("Passwords and documents travel unencrypted. Put a TLS proxy in front.", "bold yellow")
        terminal.tell(how, "")
        terminal.print_line(site.link.encode())
        server.run()
