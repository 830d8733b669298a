"""Settings: arguments first, then the environment, then `.env` in the working folder."""

import io
import os
import re
from codecs import BOM_BE, BOM_LE
from functools import lru_cache
from pathlib import Path
from typing import Literal

from dotenv.parser import parse_stream
from pydantic import Field, SecretStr, ValidationError, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

from citebox.errors import UsageError


def _default_home() -> Path:
    return Path(os.environ.get("XDG_DATA_HOME") or Path.home() / ".local/share") / "citebox"


def _default_readers() -> Path:
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "citebox/readers"


class Settings(BaseSettings):
    """Every setting. Each is read from `CITEBOX_` and its name in capitals."""

    model_config = SettingsConfigDict(
        env_prefix="CITEBOX_",
        env_file=".env",
        env_ignore_empty=True,
        extra="ignore",
        frozen=True,
    )

    home: Path = Field(default_factory=_default_home)
    database_url: SecretStr | None = None

    cores: int | None = Field(None, ge=1)
    worker_seconds: float = Field(20, ge=1, le=3600)

    ocr: Literal["rapidocr", "tesseract"] = "rapidocr"
    ocr_language: str = "eng"
    figure_pages: int = Field(40, ge=0)

    readers: Path = Field(default_factory=_default_readers)
    use_readers: bool = True

    model: str | None = None
    # Not aliases: those would let OPENAI_BASE_URL in the environment win over CITEBOX_BASE_URL in .env.
    openai_base_url: str | None = Field(None, validation_alias="OPENAI_BASE_URL")
    openai_api_key: SecretStr | None = Field(None, validation_alias="OPENAI_API_KEY")
    base_url: str | None = Field(default_factory=lambda settings: settings["openai_base_url"])
    api_key: SecretStr | None = None
    context_tokens: int = Field(16_000, ge=1024)
    temperature: float = Field(0.6, ge=0, le=2)  # reasoning models such as Qwen3 repeat themselves without end at 0
    max_requests: int = Field(4, ge=1)
    request_seconds: float = Field(300, gt=0)
    look: bool = False
    embedding_model: str | None = None
    judge_model: str | None = None
    judge_base_url: str | None = None
    judge_api_key: SecretStr | None = None

    file_megabytes: int = Field(600, ge=1, le=1000)  # Postgres holds at most 1 GB in one value
    file_pages: int = Field(5000, ge=1)
    page_megapixels: int = Field(700, ge=1)
    unpacked_megabytes: int = Field(200, ge=1)
    form_kilobytes: int = Field(2000, ge=100)
    form_depth: int = Field(20, ge=10, le=100)
    page_seconds: float = Field(120, gt=0, le=86_400)
    report_seconds: float = Field(300, gt=0, le=86_400)
    process_megabytes: int = Field(5000, ge=100, le=10_000_000)

    audit_share: float = Field(0.03, ge=0, le=1)
    upload_megabytes: int = Field(200, ge=1)
    public_url: str | None = None

    log_level: Literal["debug", "info", "warning", "error"] = "warning"

    @field_validator("home", "readers")
    @classmethod
    def _absolute(cls, home: Path) -> Path:
        return home.expanduser().absolute()

    @field_validator("audit_share", "temperature", mode="before")
    @classmethod
    def _number_as_typed(cls, given: object) -> object:
        text = str(given).strip().replace(",", ".")
        return f"{text[:-1].strip()}e-2" if text.endswith("%") else text

    @field_validator("ocr", "log_level", mode="before")
    @classmethod
    def _any_case(cls, text: str) -> str:
        return text.strip().lower()


def dotenv_encoding() -> str:
    """The encoding of `.env`, whose lines are checked too. PowerShell writes UTF-16, and Notepad may add a BOM."""
    data = _dotenv()
    encoding = "utf-16" if data.startswith((BOM_LE, BOM_BE)) else "utf-8-sig"
    _check_dotenv(data.decode(encoding))
    return encoding


def _dotenv() -> bytes:
    return Path(".env").read_bytes() if Path(".env").is_file() else b""


def _check_dotenv(text: str) -> None:
    """Raises for a CITEBOX_ line that would be passed over in silence, and so send cases to the wrong database."""
    for key, value, (line, first), _ in parse_stream(io.StringIO(text, newline=None)):
        named = re.match(r"(\s*)[^#=\n]*?\b(CITEBOX_\w+)", line.replace("\0", ""), re.I)
        if named and (key != named[2] or value is None or value.startswith(tuple("“”‘’"))):
            number = first + named[1].count("\n")
            raise UsageError(
                f".env, line {number} cannot be read. Write it as {named[2]}=value, with plain quotes or none, "
                "and save the file as UTF-8."
            )


def load_settings() -> Settings:
    """Reads the settings. Raises `UsageError`, naming the variable, if one is wrong."""
    try:
        return _settings_from(tuple(os.environ.items()), Path.cwd(), _dotenv())
    except ValidationError as error:
        mistake = error.errors()[0]
        name = "CITEBOX_" + str(mistake["loc"][0]).upper()
        raise UsageError(f"{name} is wrong: {mistake['msg']}. Correct it in the environment or in .env.") from None
    except (OSError, UnicodeDecodeError):
        raise UsageError(".env cannot be read. Save it as UTF-8 text that you may read, or remove it.") from None


@lru_cache(1)
def _settings_from(*sources: object) -> Settings:
    """The settings, parsed again only when one of their `sources` has changed. A case asks hundreds of times."""
    return Settings(_env_file_encoding=dotenv_encoding())
