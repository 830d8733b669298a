"""Sends requests by the `openai` SDK, with a limit on their whole time and nothing private in its libraries' logs."""

import asyncio
import logging
import ssl
from contextvars import ContextVar
from functools import cache

import httpx2
import openai

from citebox.errors import OutageError, UnavailableError, UsageError
from citebox.extractor.llm.endpoint import Endpoint
from citebox.extractor.llm.rejections import RejectedError
from citebox.extractor.llm.request import Json, ServerError, TimedOutError
from citebox.messages import operator_step

_CONNECT_SECONDS = 10

_sending = ContextVar("sending", default=False)


def _unless_sending(_: logging.LogRecord) -> bool:
    return not _sending.get()


# These log whole addresses and headers. Only what our own requests cause is dropped: the program may use them too.
for _name in ("httpx2", *(f"httpcore2.{part}" for part in ("connection", "http11", "http2", "proxy", "socks"))):
    logging.getLogger(_name).addFilter(_unless_sending)


@cache
def _trusted_certificates(trust_env: bool) -> ssl.SSLContext:
    """Loaded once, as that takes longer than all else that a short case does here."""
    return httpx2.create_ssl_context(trust_env=trust_env)


class _OtherServer(openai.AsyncOpenAI):
    """The SDK without the headers that it makes of OPENAI_ORG_ID, OPENAI_PROJECT_ID and OPENAI_CUSTOM_HEADERS."""

    @property
    def default_headers(self) -> dict[str, str | openai.Omit]:
        return {"Accept": "application/json", "Content-Type": "application/json", "User-Agent": "citebox"}


class Transport:
    """Connections to one endpoint. The SDK retries what is worth retrying, for a few seconds."""

    def __init__(self, endpoint: Endpoint, seconds: float) -> None:
        self.sent = 0
        self._endpoint, self._seconds = endpoint, seconds
        trust_env = not (endpoint.loopback and endpoint.origin.startswith("http:"))
        try:
            self._sdk = (openai.AsyncOpenAI if endpoint.is_openai else _OtherServer)(
                base_url=endpoint.origin + endpoint.path,
                api_key=endpoint.key or "unused",  # the SDK insists on one; `post` leaves it out
                default_query=endpoint.query,
                timeout=httpx2.Timeout(None, connect=_CONNECT_SECONDS),
                http_client=openai.DefaultAsyncHttpxClient(
                    auth=endpoint.login,
                    event_hooks={"request": [self._count]},
                    # Documents go to the address that was named: not on to another, nor out through a proxy and back.
                    follow_redirects=False,
                    trust_env=trust_env,
                    verify=_trusted_certificates(trust_env),
                ),
            )
        except (httpx2.InvalidURL, ValueError, ImportError, OSError):
            raise UsageError(
                f"No connection to {endpoint.origin} can be set up. "
                + operator_step("Check CITEBOX_BASE_URL, and any proxy or certificate that the environment names.")
            ) from None

    async def post(self, path: str, body: Json) -> str:
        """Sends a request, and returns the text of a successful response."""
        options: openai.RequestOptions = {} if self._endpoint.key else {"headers": {"Authorization": openai.omit}}
        sending = _sending.set(True)
        try:
            # The SDK's own timeout is for each read, so a server that drips white space would never meet it.
            async with asyncio.timeout(self._seconds):
                return (await self._sdk.post(path, body=body, cast_to=httpx2.Response, options=options)).text
        except TimeoutError:
            raise TimedOutError(self._seconds) from None
        except openai.APIStatusError as error:
            raise RejectedError(error.status_code, error.body) from None
        except openai.APIConnectionError as error:
            if isinstance(error.__cause__, httpx2.ConnectError | httpx2.ConnectTimeout | httpx2.ProxyError):
                raise self._unreachable(error) from None
            raise ServerError("the connection to the server broke") from None
        finally:
            _sending.reset(sending)

    async def close(self) -> None:
        await self._sdk.close()

    async def _count(self, _: httpx2.Request) -> None:
        self.sent += 1

    def _unreachable(self, error: BaseException) -> UnavailableError:
        cause: BaseException | None = error
        while cause and not isinstance(cause, ssl.SSLError):
            cause = cause.__cause__ or cause.__context__
        if cause:
            return UnavailableError(
                f"No secure connection to {self._endpoint.origin} can be made. "
                + operator_step("Check CITEBOX_BASE_URL, and that this machine trusts the server's certificate.")
            )
        return OutageError(
            f"The model server at {self._endpoint.origin} cannot be reached. "
            + operator_step("Start it, or correct CITEBOX_BASE_URL.")
        )
