"""Carries python-telegram-bot's calls over aiohttp.

The library's own transport looks over all its connections for each waiting call, which in a crowd costs more
CPU time than the coaching does.
"""

from urllib.parse import urlsplit
from urllib.request import getproxies, proxy_bypass

import aiohttp
import httpx
from telegram.error import NetworkError, TimedOut
from telegram.request import BaseRequest, RequestData

CONNECTIONS = 32
SILENCE_TIMEOUT_S = 20
# Only an upload or a download that trickles along can take this long.
WHOLE_CALL_TIMEOUT_S = 600


class Transport(BaseRequest):
    def __init__(self, api_url: str) -> None:
        self._proxy = _proxy_for(api_url)
        self._session: aiohttp.ClientSession | None = None

    @property
    def read_timeout(self) -> float:
        return SILENCE_TIMEOUT_S

    @property
    def can_use_its_proxy(self) -> bool:
        """aiohttp would speak HTTP to a SOCKS proxy, which looks like an outage."""
        return self._proxy is None or self._proxy.lower().startswith(("http://", "https://"))

    async def initialize(self) -> None:
        self._opened()

    async def shutdown(self) -> None:
        if self._session:
            await self._session.close()

    async def do_request(
        self,
        url: str,
        method: str,
        request_data: RequestData | None = None,
        read_timeout: object = None,
        write_timeout: object = None,
        connect_timeout: object = None,
        pool_timeout: object = None,
    ) -> tuple[int, bytes]:
        silence_s = read_timeout if isinstance(read_timeout, int | float) else SILENCE_TIMEOUT_S
        timeout = aiohttp.ClientTimeout(
            total=WHOLE_CALL_TIMEOUT_S, sock_connect=SILENCE_TIMEOUT_S, sock_read=silence_s
        )
        form = _form_of(request_data) if request_data else None
        try:
            async with self._opened().request(
                method, url, data=form, timeout=timeout, proxy=self._proxy, allow_redirects=False
            ) as response:
                return response.status, await response.read()
        except TimeoutError:
            raise TimedOut from None
        except (aiohttp.ClientError, OSError) as error:
            # The error's own text may hold the address, and with it the token.
            raise NetworkError(type(error).__name__) from None

    def _opened(self) -> aiohttp.ClientSession:
        if self._session is None:
            # httpx brings its own certificates, which some installations of Python lack.
            connector = aiohttp.TCPConnector(limit=CONNECTIONS, ssl=httpx.create_ssl_context())
            self._session = aiohttp.ClientSession(connector=connector, cookie_jar=aiohttp.DummyCookieJar())
        return self._session


def _form_of(request: RequestData) -> aiohttp.FormData | aiohttp.BytesPayload:
    if not request.contains_files:
        fields = request.url_encoded_parameters().encode()
        return aiohttp.BytesPayload(fields, content_type="application/x-www-form-urlencoded")
    form = aiohttp.FormData(request.json_parameters, quote_fields=False)
    for field, (name, content, content_type) in request.multipart_data.items():
        form.add_field(field, content, filename=name, content_type=content_type)
    return form


def _proxy_for(url: str) -> str | None:
    """From HTTPS_PROXY and its kin."""
    address, proxies = urlsplit(url), getproxies()
    proxy = proxies.get(address.scheme) or proxies.get("all")
    if not proxy or proxy_bypass(address.netloc):
        return None
    return proxy if "://" in proxy else f"http://{proxy}"
