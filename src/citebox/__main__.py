"""The command's entry. It imports nothing until Ctrl-C can be caught, which would otherwise print a traceback."""

import gc
import sys


def main() -> None:
    gc.set_threshold(100_000)  # documents and their candidates are millions of small objects, few of them garbage
    try:
        from citebox.cli import main as cli
    except KeyboardInterrupt:
        sys.exit(130)
    cli.main()


if __name__ == "__main__":
    main()
