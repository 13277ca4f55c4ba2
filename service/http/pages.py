"""Answering a person with a page."""

from flask import Response, render_template, request

HTML = "text/html; charset=utf-8"
_POLICY = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' blob: data:; base-uri 'none'; form-action 'self'"
}


def wants_a_page() -> bool:
    return "text/html" in request.headers.get("Accept", "")


def page(template: str, script: str | None = None) -> Response:
    """Its script is the one of its own name in static/pages, unless another is given."""
    html = render_template(f"{template}.html", script=script or template).encode()
    response = Response(html, headers={"Cache-Control": "no-cache", **_POLICY}, content_type=HTML)
    response.add_etag()
    response.make_conditional(request)
    return response


def uncached_page(template: str, status: int, **values: object) -> Response:
    headers = {"Cache-Control": "no-store", **_POLICY}
    return Response(render_template(f"{template}.html", **values), status, headers, content_type=HTML)


def trouble_page(heading: str, words: str, status: int) -> Response:
    return uncached_page("trouble", status, heading=heading, words=words)
