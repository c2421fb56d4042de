"""Holds a value to a JSON Schema.

Checked: type, enum, const, required, properties, additionalProperties, items, pattern, the bounds of numbers and of
lengths, and a $ref into $defs. Other keywords pass.
"""

import copy
import operator
import re

TYPES = {
    "string": lambda value: isinstance(value, str),
    "number": lambda value: type(value) in (int, float),
    "integer": lambda value: type(value) is int or (type(value) is float and value.is_integer()),
    "boolean": lambda value: isinstance(value, bool),
    "array": lambda value: isinstance(value, list),
    "object": lambda value: isinstance(value, dict),
    "null": lambda value: value is None,
}

BOUNDS = {
    "minimum": ("number", operator.ge),
    "maximum": ("number", operator.le),
    "exclusiveMinimum": ("number", operator.gt),
    "exclusiveMaximum": ("number", operator.lt),
    "minLength": ("string", operator.ge),
    "maxLength": ("string", operator.le),
    "minItems": ("array", operator.ge),
    "maxItems": ("array", operator.le),
}


def problems(value, schema, at="input", root=None):
    """Yields what is wrong with the value, and fills its defaults in."""
    if isinstance(schema, bool):
        yield from [] if schema else [f"{at} is not allowed"]
        return
    root = root or schema
    if schema.get("$ref", "").startswith("#/$defs/"):
        yield from problems(value, root["$defs"].get(schema["$ref"][len("#/$defs/") :], True), at, root)

    types = schema.get("type", list(TYPES))
    types = [types] if isinstance(types, str) else types
    if not any(TYPES[name](value) for name in types):
        yield f"{at} must be {' or '.join(types)}"
    choices = [schema["const"]] if "const" in schema else schema.get("enum")
    if choices is not None and value not in choices:
        yield f"{at} must be one of {choices}"
    for keyword, (kind, holds) in BOUNDS.items():
        if keyword in schema and TYPES[kind](value) and not holds(value if kind == "number" else len(value), schema[keyword]):
            yield f"{at} breaks {keyword} {schema[keyword]}"

    if isinstance(value, str) and not re.search(schema.get("pattern", ""), value):
        yield f"{at} must match {schema['pattern']}"
    if isinstance(value, list):
        for index, item in list(enumerate(value))[len(schema.get("prefixItems", [])) :]:
            yield from problems(item, schema.get("items", True), f"{at}/{index}", root)
    if isinstance(value, dict):
        yield from object_problems(value, schema, at, root)


def object_problems(value, schema, at, root):
    properties = schema.get("properties", {})
    others = True if "patternProperties" in schema else schema.get("additionalProperties", True)
    for name, item in value.items():
        yield from problems(item, properties.get(name, others), f"{at}/{name}", root)
    for name, declared in properties.items():
        if isinstance(declared, dict) and "default" in declared:
            value.setdefault(name, copy.deepcopy(declared["default"]))
    yield from (f"{at} must have {name}" for name in schema.get("required", []) if name not in value)
