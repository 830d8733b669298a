"""Makes text from a model or a server safe to show."""


def one_line(text: str) -> str:
    """The text on one line, with a single space for each run of white space or unprintable characters."""
    return " ".join("".join(character if character.isprintable() else " " for character in text).split())
