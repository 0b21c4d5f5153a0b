"""Signing in and out. The key lives in a cookie that only the console's pages receive."""

from starlette.responses import Response

from memorybank_server.console.visit import KEY_COOKIE, ROOT, Visit, redirect
from memorybank_server.core.errors import Unauthenticated


async def show(visit: Visit) -> Response:
    return visit.render("sign_in.html", destination=visit.form["destination"])


def ask_for_key(visit: Visit) -> Response:
    return visit.render("sign_in.html", destination=visit.here())


async def sign_in(visit: Visit) -> Response:
    visit.key = visit.form["key"].strip()
    if not (visit.key and visit.key.isascii() and visit.key.isprintable()):
        raise Unauthenticated("Paste the whole key, and nothing else.")
    await visit.call("ListReasoningEngines", page_size=1)
    destination = visit.form["destination"]
    response = redirect(destination if destination.startswith(f"{ROOT}/") else f"{ROOT}/")
    # Behind a proxy that ends TLS, only the browser knows that the page came over HTTPS.
    origin = visit.request.headers.get("origin", "")
    is_tls = visit.request.url.scheme == "https" or origin.startswith("https:")
    response.set_cookie(
        KEY_COOKIE, visit.key, path=ROOT, secure=is_tls, httponly=True, samesite="strict"
    )
    return response


async def sign_out(visit: Visit) -> Response:
    response = redirect(f"{ROOT}/")
    response.delete_cookie(KEY_COOKIE, path=ROOT)
    return response
