"""Where requests go: the settings, checked, with their secrets kept apart from what may be shown."""

import ipaddress
import re
from dataclasses import dataclass, field
from urllib.parse import SplitResult, parse_qsl, unquote, urlsplit

from citebox.config import Settings
from citebox.errors import UnavailableError, UsageError
from citebox.extractor.llm.printable import one_line
from citebox.messages import Message, operator_step

_OPENAI = "https://api.openai.com/v1"
_LONGEST_MESSAGE = 240
_SHORTEST_SECRET = 6


@dataclass(frozen=True)
class Endpoint:
    """A model, its server's address and the credentials for it."""

    model: str
    origin: str
    """The scheme, host and port: all of the address that is shown, since gateways put tokens in the rest."""
    loopback: bool
    is_openai: bool
    """It is OpenAI's, or the one that OPENAI_BASE_URL names. No other is sent what the OPENAI_* variables hold."""
    key_withheld: bool
    """It has no key, though OPENAI_API_KEY is set."""
    path: str = field(repr=False)
    query: dict[str, str] = field(repr=False)
    key: str | None = field(repr=False)
    login: tuple[str, str] | None = field(repr=False)

    def quotable(self, message: str) -> str:
        """A server's message as one short line, without any secret that it echoes."""
        steps = [step for step in self.path.split("/") if len(step) >= 20]
        secrets = [self.key or "", *(self.login or ()), *self.query.values(), *steps]
        for secret in sorted(secrets, key=len, reverse=True):
            if len(secret) >= _SHORTEST_SECRET:
                message = message.replace(secret, "…")
            elif secret:
                message = re.sub(rf"(?<!\w){re.escape(secret)}(?!\w)", "…", message)
        words = one_line(message).split()
        line = " ".join("…" if "***" in word else word for word in words)  # a masked key still shows its ends
        return line[:_LONGEST_MESSAGE] + "…" if len(line) > _LONGEST_MESSAGE else line.rstrip(".")


def endpoint_of(settings: Settings) -> Endpoint:
    """The endpoint that the settings name. Raises if they are wrong, or lack a key that is needed."""
    model = (settings.model or "").strip()
    if not model:
        raise UsageError(
            "No model is set up. "
            + operator_step("Set CITEBOX_MODEL")
            + Message(".", command=", or use --engine local.")
        )
    if not (url := _address(settings.base_url or _OPENAI)):
        raise UsageError(
            "The setting for the model's server is not a web address. "
            + operator_step("Write CITEBOX_BASE_URL like http://localhost:11434/v1.")
        )
    is_openai = _is_openai(url, _address(settings.openai_base_url or _OPENAI))
    secret = settings.api_key or (settings.openai_api_key if is_openai else None)
    key = secret.get_secret_value().strip() if secret else ""
    if not (key.isascii() and key.isprintable()):
        raise UsageError(
            "The model's key holds a character that no key has. " + operator_step("Copy it into CITEBOX_API_KEY again.")
        )
    if not key and url.hostname == urlsplit(_OPENAI).hostname:
        raise UnavailableError(
            "OpenAI needs a key, so nothing was sent. "
            + operator_step("Set CITEBOX_API_KEY, or CITEBOX_BASE_URL to use another server.")
        )
    return Endpoint(
        model=model,
        origin=f"{url.scheme}://{url.netloc.rpartition('@')[2]}",
        loopback=_is_loopback(url.hostname or ""),
        is_openai=is_openai,
        key_withheld=not key and bool(settings.openai_api_key) and not is_openai,
        path=_path(url),
        query=dict(parse_qsl(url.query)),
        key=key or None,
        login=(unquote(url.username or ""), unquote(url.password or "")) if "@" in url.netloc else None,
    )


def _is_openai(url: SplitResult, named: SplitResult | None) -> bool:
    """Whether `url` is OpenAI's own or the `named` one. The path counts, as a gateway has one for each provider."""

    def place(url: SplitResult) -> tuple[object, ...]:
        return url.scheme, url.hostname, url.port or (443 if url.scheme == "https" else 80), _path(url)

    official = url.scheme == "https" and f".{url.hostname}".endswith(f".{urlsplit(_OPENAI).hostname}")
    return official or (named is not None and place(url) == place(named))


def _path(url: SplitResult) -> str:
    return url.path.rstrip("/").removesuffix("/chat/completions")


def _address(text: str) -> SplitResult | None:
    """The parsed URL, or None unless it is a valid http or https one."""
    text = text.strip()
    try:
        url = urlsplit(text)
        plain = text.isprintable() and " " not in text
        if plain and url.scheme in ("http", "https") and url.hostname and url.hostname.encode("idna") and url.port != 0:
            return url
    except ValueError:
        pass
    return None


def _is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"
