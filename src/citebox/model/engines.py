"""The names of the engines that a user can choose. This module imports nothing slow, since `--help` needs it."""

from typing import Literal

EngineName = Literal["local", "llm"]
