"""A plain HTTP client for a test's server."""

import httpx
import pytest

BANK = "/v1beta1/projects/p/locations/l/memoryBanks/1"


def http_client(rig):
    # Not verifying spares the loading of certificates that plain HTTP never uses.
    return httpx.AsyncClient(base_url=rig.server.http_url, trust_env=False, verify=False)


@pytest.fixture
async def http(rig):
    async with http_client(rig) as client:
        yield client


def ok(response):
    assert response.status_code == 200, response.text
    return response.json()


def refusal(response, status=400):
    assert response.status_code == status, response.text
    error = response.json()["error"]
    assert error["code"] == status
    return error["message"]
