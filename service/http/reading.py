"""The fields of a request: from the query of a GET, or the body of a POST."""

import json
from typing import NoReturn

from flask import Request

from dominolinks.core.errors import InvalidError, MalformedError
from dominolinks.schema.base import Json
from dominolinks.text.words import quoted
from service.http.body import read_body


def fields_of(request: Request) -> Json:
    return _body(request) if request.method == "POST" else _query(request)


def _query(request: Request) -> Json:
    for name, values in request.args.lists():
        if len(set(values)) > 1:
            raise InvalidError.at(f"/{name[:60]}", f"{quoted(name)} is given twice. Keep one.")
    return request.args.to_dict()


def _refuse_constant(name: str) -> NoReturn:
    raise ValueError(f"{name} is not a number")


_decode = json.JSONDecoder(parse_constant=_refuse_constant).decode


def _body(request: Request) -> Json:
    """JSON, whatever the Content-Type says. An empty body asks for all the defaults."""
    if request.environ.get("QUERY_STRING") and request.args:
        name = next(iter(request.args))[:60]
        raise InvalidError.at(f"/{name}", f"Put {quoted(name)} in the JSON body: a POST takes no query.")
    content = read_body(request)
    try:
        fields = _decode(content.decode(json.detect_encoding(content))) if content.strip() else {}
    except RecursionError:
        raise MalformedError("The JSON is nested too deeply.") from None
    except ValueError as error:
        reason = "a number is too long" if "digits" in str(error) else error
        raise MalformedError(f"The body is not JSON: {reason}.") from None
    if not isinstance(fields, dict):
        raise InvalidError.at("", "Send a JSON object, with named fields.")
    return fields
