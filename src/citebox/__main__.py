"""The command's entry. It imports nothing until Ctrl-C can be caught, which would otherwise print a traceback."""

import sys


def main() -> None:
    try:
        from citebox.cli import main as cli
    except KeyboardInterrupt:
        sys.exit(130)
    cli.main()


if __name__ == "__main__":
    main()
