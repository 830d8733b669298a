"""Settings: arguments first, then the environment, then `.env` in the working folder."""

import os
from pathlib import Path
from typing import Literal

from pydantic import AliasChoices, Field, SecretStr, ValidationError, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

from citebox.errors import UsageError


def _default_home() -> Path:
    return Path(os.environ.get("XDG_DATA_HOME") or Path.home() / ".local/share") / "citebox"


class Settings(BaseSettings):
    """Each is read from `CITEBOX_` and its name in capitals."""

    model_config = SettingsConfigDict(
        env_prefix="CITEBOX_",
        env_file=".env",
        env_file_encoding="utf-8-sig",
        env_ignore_empty=True,
        extra="ignore",
        frozen=True,
        validate_by_name=True,
    )

    home: Path = Field(default_factory=_default_home)
    database_url: SecretStr | None = None

    ocr: Literal["rapidocr", "tesseract"] = "rapidocr"
    ocr_language: str = "eng"

    model: str | None = None
    base_url: str | None = Field(None, validation_alias=AliasChoices("CITEBOX_BASE_URL", "OPENAI_BASE_URL"))
    api_key: SecretStr | None = Field(None, validation_alias=AliasChoices("CITEBOX_API_KEY", "OPENAI_API_KEY"))
    context_tokens: int = Field(16_000, ge=1024)
    max_requests: int = Field(4, ge=1)
    request_seconds: float = Field(300, gt=0)

    log_level: Literal["debug", "info", "warning", "error"] = "warning"

    @field_validator("home")
    @classmethod
    def _absolute(cls, home: Path) -> Path:
        return home.expanduser().absolute()

    @field_validator("ocr", "log_level", mode="before")
    @classmethod
    def _any_case(cls, text: str) -> str:
        return text.strip().lower()


def load_settings() -> Settings:
    try:
        return Settings()
    except ValidationError as error:
        mistake = error.errors()[0]
        name = "CITEBOX_" + str(mistake["loc"][0]).upper().removeprefix("CITEBOX_")
        raise UsageError(f"{name} is wrong: {mistake['msg']}. Correct it in the environment or in .env.") from None
    except (OSError, UnicodeDecodeError):
        raise UsageError(".env cannot be read. Save it as UTF-8 text that you may read, or remove it.") from None
