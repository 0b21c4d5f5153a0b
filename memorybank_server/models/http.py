"""One JSON POST to a model's endpoint. Providers' libraries cost several times as much CPU."""

import re
from functools import cached_property
from typing import Any
from urllib.request import getproxies, proxy_bypass

import aiohttp
import orjson
from yarl import URL

from memorybank_server.core.errors import ApiError
from memorybank_server.models.base import ModelUnavailable
from memorybank_server.models.chat import InputTooLong
from memorybank_server.models.endpoints import Endpoint, http_failure

_TOO_LONG = re.compile(
    rb"context[ _](?:size|length|window)|reduce the length of the messages", re.IGNORECASE
)
_BAD_KEY = re.compile(rb"API_KEY_INVALID|invalid_api_key")
_NO_QUOTA = re.compile(rb"insufficient_quota|billing_hard_limit_reached")


class JsonApi:
    def __init__(self, name: str, endpoint: Endpoint, path: str, seconds: float) -> None:
        self._name = name
        self._endpoint = endpoint
        self._url = URL(endpoint.base_url + path)
        self._seconds = seconds
        # aiohttp can read the proxy variables itself, but does so in a thread on every request.
        proxies = {} if proxy_bypass(self._url.host or "") else getproxies()
        self._proxy = proxies.get(self._url.scheme) or proxies.get("all")

    async def post(self, request: dict[str, Any]) -> Any:
        """The reply's JSON, or None if it is not JSON. Never retried here."""
        # A redirect to another origin drops the authorization header, but would keep any other.
        may_follow = self._endpoint.headers.keys() <= {"authorization"}
        try:
            async with self._session.post(
                self._url, data=orjson.dumps(request), allow_redirects=may_follow
            ) as response:
                body = await response.read()
        except TimeoutError:
            raise ModelUnavailable(
                f"{self._name} did not answer within {self._seconds:g} s"
            ) from None
        except (aiohttp.ClientError, ValueError):
            raise ModelUnavailable(f"{self._name} could not be reached") from None
        if response.status != 200:
            raise self._failure(response.status, body)
        try:
            return orjson.loads(body)
        except orjson.JSONDecodeError:
            return None

    async def close(self) -> None:
        await self._session.close()

    @cached_property
    def _session(self) -> aiohttp.ClientSession:
        return aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=0),  # Callers bound their own requests.
            headers={"content-type": "application/json", **self._endpoint.headers},
            proxy=self._proxy,
            timeout=aiohttp.ClientTimeout(total=self._seconds),
            cookie_jar=aiohttp.DummyCookieJar(),
        )

    def _failure(self, status: int, body: bytes) -> ApiError:
        """Some faults that are not the input's come as a bad request too."""
        if status in (400, 413, 422):
            if _BAD_KEY.search(body):
                status = 401
            elif _NO_QUOTA.search(body):
                status = 429
            elif b"model_not_found" in body:
                status = 404
            elif _TOO_LONG.search(body):
                return InputTooLong(f"the input is too long for {self._name}")
        return http_failure(self._name, status)
