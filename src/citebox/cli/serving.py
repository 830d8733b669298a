"""`citebox serve`."""

import signal
import sys

from citebox.cli import screen
from citebox.web.server import open_server


def serve(host: str, port: int, worker: bool) -> None:
    settings = screen.start()
    # Uvicorn finishes its requests and then repeats the signal, which would otherwise end us before we have tidied up.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    with open_server(settings, host, port, worker) as server:
        site = server.site
        how = "Open this link; whoever has it can see every case:" if site.token else "Sign in at:"
        screen.tell(f"citebox is serving {site.desk.database.label}. Ctrl-C stops it.")
        if not site.token and site.link.startswith("http:"):
            screen.tell("Passwords and documents travel unencrypted. Put a TLS proxy in front.", "bold yellow")
        screen.tell(how, "")
        screen.print_line(site.link.encode())
        server.run()
