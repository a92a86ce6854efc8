"""The API page, written out from the OpenAPI document. It needs no script and no other host."""

import json
from dataclasses import dataclass
from typing import Any

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse
from markupsafe import Markup

from kibic.web.addresses import site_url
from kibic.web.pages.rendering import render

router = APIRouter()

Schema = dict[str, Any]

_LIMITS = {
    "minimum": "at least {:g}",
    "maximum": "at most {:g}",
    "maxLength": "up to {} characters",
    "maxItems": "up to {} items",
}


@dataclass(frozen=True)
class Field:
    name: str
    kind: Markup
    remarks: Markup


@dataclass(frozen=True)
class Route:
    method: str
    path: str
    description: Markup
    query: list[Field]
    body: list[Field]
    answer: Markup


@router.get("/api")
@router.get("/api/")
async def api_page(request: Request) -> HTMLResponse:
    document = request.app.openapi()
    schemas = document["components"]["schemas"]
    sections: dict[str, list[Route]] = {}
    linked: list[Schema] = []
    for path, operations in document["paths"].items():
        for method, operation in operations.items():
            title = operation.get("tags", ["other"])[0].capitalize()
            sections.setdefault(title, []).append(_route(method, path, operation, schemas))
            linked += [operation["responses"], _body(operation, schemas)]
    shapes = {name: _fields(schemas[name]) for name in named_in(linked, schemas)}
    address = site_url(request)
    return render(
        request, "reference.html", sections=sections, shapes=shapes, address=address, info=document["info"]
    )


def _body(operation: Schema, schemas: Schema) -> Schema:
    body = operation.get("requestBody", {}).get("content", {}).get("application/json", {}).get("schema", {})
    shape: Schema = schemas[_name(body)] if "$ref" in body else body
    return shape


def _route(method: str, path: str, operation: Schema, schemas: Schema) -> Route:
    query = [
        _field(parameter["name"], parameter["schema"], parameter.get("required", False))
        for parameter in operation.get("parameters", ())
        if parameter["in"] != "path"
    ]
    success = next(answer for status, answer in operation["responses"].items() if status.startswith("2"))
    answer = Markup(", ").join(
        _kind(content["schema"]) if content.get("schema") else Markup("<code>{}</code>").format(media)
        for media, content in success.get("content", {}).items()
    )
    return Route(
        method.upper(),
        path,
        _prose(operation.get("description", "")),
        query,
        _fields(_body(operation, schemas), in_request=True),
        answer or Markup("nothing"),
    )


def _fields(schema: Schema, in_request: bool = False) -> list[Field]:
    if "oneOf" in schema:
        return [Field("one of", _kind(schema), Markup())]
    required = schema.get("required", ()) if in_request else ()
    return [_field(name, part, name in required) for name, part in schema.get("properties", {}).items()]


def _field(name: str, schema: Schema, required: bool) -> Field:
    remarks = ["required"] * required + [
        sentence.format(variant[limit])
        for variant in schema.get("anyOf", [schema])
        for limit, sentence in _LIMITS.items()
        if limit in variant
    ]
    if "default" in schema:
        remarks.append(f"default `{json.dumps(schema['default'])}`")
    described = [variant.get("description", "") for variant in (schema, *schema.get("anyOf", ()))]
    return Field(name, _kind(schema), _prose(" · ".join(filter(None, [*described, ", ".join(remarks)]))))


def _kind(schema: Schema) -> Markup:
    if "$ref" in schema:
        return Markup('<a href="#shape-{0}">{0}</a>').format(_name(schema))
    if variants := schema.get("anyOf") or schema.get("oneOf"):
        return Markup(" or ").join(map(_kind, variants))
    if "enum" in schema or "const" in schema:
        return Markup(" or ").join(
            Markup("<code>{}</code>").format(json.dumps(value))
            for value in schema.get("enum") or [schema["const"]]
        )
    if schema.get("type") == "array":
        return Markup("list of {}").format(_kind(schema.get("items", {})))
    return Markup("{}").format(schema.get("type", "anything"))


def _name(reference: Schema) -> str:
    return str(reference["$ref"]).rpartition("/")[2]


def named_in(part: object, schemas: Schema) -> list[str]:
    """The schemas that a part of the document refers to, directly or through others."""
    names: list[str] = []
    waiting = [part]
    while waiting:
        item = waiting.pop(0)
        if isinstance(item, dict) and "$ref" in item and _name(item) not in names:
            names.append(_name(item))
            waiting.append(schemas[_name(item)])
        elif isinstance(item, dict | list):
            waiting += item.values() if isinstance(item, dict) else item
    return sorted(names)


def _prose(text: str) -> Markup:
    """Text in which `backticks` alone are markup."""
    return Markup().join(
        (Markup("<code>{}</code>") if at % 2 else Markup("{}")).format(piece)
        for at, piece in enumerate(text.split("`"))
    )
