"""Holds a value to a JSON Schema (2020-12). With it, the skill needs no package.

What it cannot check is an error, never a pass: the keywords in UNSUPPORTED, a $ref that is not "#" or "#/…", and a
pattern that Python does not know.
"""

import copy
import json
import operator
import re
from dataclasses import dataclass, replace
from urllib.parse import unquote

from .formats import FORMATS

UNSUPPORTED = ("unevaluatedItems", "$dynamicRef", "dependencies")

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
    "minimum": ("number", operator.ge, "be >= {}"),
    "maximum": ("number", operator.le, "be <= {}"),
    "exclusiveMinimum": ("number", operator.gt, "be > {}"),
    "exclusiveMaximum": ("number", operator.lt, "be < {}"),
    "multipleOf": ("number", lambda value, step: abs(value / step - round(value / step)) <= 1e-8, "be multiple of {}"),
    "minLength": ("string", operator.ge, "NOT have fewer than {} characters"),
    "maxLength": ("string", operator.le, "NOT have more than {} characters"),
    "minItems": ("array", operator.ge, "NOT have fewer than {} items"),
    "maxItems": ("array", operator.le, "NOT have more than {} items"),
    "minProperties": ("object", operator.ge, "NOT have fewer than {} properties"),
    "maxProperties": ("object", operator.le, "NOT have more than {} properties"),
}


def problems(value, schema, at="input", fill_defaults=True, check_formats=True):
    """Yields what is wrong with the value, which gets its defaults in place."""
    return Checker(schema, fill_defaults, check_formats).check(value, schema, at)


def equal(a, b):
    """As JSON sees it: to Python, True equals 1."""
    if isinstance(a, dict) and isinstance(b, dict):
        return a.keys() == b.keys() and all(equal(a[key], b[key]) for key in a)
    if isinstance(a, list) and isinstance(b, list):
        return len(a) == len(b) and all(map(equal, a, b))
    return a == b and isinstance(a, bool) == isinstance(b, bool)


def to_json(value):
    return json.dumps(value, ensure_ascii=False, allow_nan=False, separators=(",", ":"))


def search(pattern, text):
    """As JavaScript reads a pattern: digits and letters are ASCII, and $ does not match before a last newline."""
    spellings = {"$": r"\Z", "(?<": "(?P<"}
    tokens = r"\\.|\[(?:\\.|[^\]\\])*\]|\$|\(\?<(?![=!])"
    try:
        return re.search(re.sub(tokens, lambda token: spellings.get(token[0], token[0]), pattern), text, re.ASCII)
    except re.error as error:
        raise NotImplementedError(f"schema.py cannot check the pattern {pattern}: {error}") from error


def rules_for(name, schema):
    rules = [rule for pattern, rule in schema.get("patternProperties", {}).items() if search(pattern, name)]
    return rules + [schema["properties"][name]] if name in schema.get("properties", {}) else rules


@dataclass
class Checker:
    root: dict
    fill_defaults: bool
    check_formats: bool

    def check(self, value, schema, at):
        if isinstance(schema, bool):
            yield from [] if schema else [f"{at} is not allowed"]
            return
        for keyword in UNSUPPORTED:
            if keyword in schema:
                raise NotImplementedError(f"schema.py cannot check the keyword {keyword}")
        yield from self.check_combined(value, schema, at)
        if isinstance(value, dict):
            yield from self.check_object(value, schema, at)
        if isinstance(value, list):
            yield from self.check_array(value, schema, at)
        if isinstance(value, str):
            yield from self.check_string(value, schema, at)
        yield from self.check_any(value, schema, at)

    def fits(self, value, schema):
        """A branch that is only tried gives no defaults."""
        return not any(replace(self, fill_defaults=False).check(value, schema, "value"))

    def resolve(self, ref):
        if ref != "#" and not ref.startswith("#/"):
            raise NotImplementedError(f"schema.py cannot follow the $ref {ref}")
        target = self.root
        for step in unquote(ref).split("/")[1:]:
            target = target[int(step) if isinstance(target, list) else step.replace("~1", "/").replace("~0", "~")]
        return target

    def check_combined(self, value, schema, at):
        if "$ref" in schema:
            yield from self.check(value, self.resolve(schema["$ref"]), at)
        if "not" in schema and self.fits(value, schema["not"]):
            yield f"{at} must NOT be valid"
        if "anyOf" in schema and not any(self.fits(value, branch) for branch in schema["anyOf"]):
            yield f"{at} must match a schema in anyOf"
        if "oneOf" in schema and sum(self.fits(value, branch) for branch in schema["oneOf"]) != 1:
            yield f"{at} must match exactly one schema in oneOf"
        for part in schema.get("allOf", []):
            yield from self.check(value, part, at)
        if "if" in schema:
            yield from self.check(value, schema.get("then" if self.fits(value, schema["if"]) else "else", True), at)

    def check_any(self, value, schema, at):
        types = schema.get("type", list(TYPES))
        types = [types] if isinstance(types, str) else types
        if not any(TYPES[name](value) for name in types):
            yield f"{at} must be {','.join(types)}"
        if "const" in schema and not equal(value, schema["const"]):
            yield f"{at} must be {to_json(schema['const'])}"
        if "enum" in schema and not any(equal(value, choice) for choice in schema["enum"]):
            yield f"{at} must be one of {to_json(schema['enum'])}"
        for keyword, (kind, holds, rule) in BOUNDS.items():
            if keyword in schema and TYPES[kind](value):
                if not holds(value if kind == "number" else len(value), schema[keyword]):
                    yield f"{at} must {rule.format(schema[keyword])}"

    def check_string(self, value, schema, at):
        if "pattern" in schema and not search(schema["pattern"], value):
            yield f'{at} must match pattern "{schema["pattern"]}"'
        if self.check_formats and schema.get("format") in FORMATS and not FORMATS[schema["format"]](value):
            yield f'{at} must match format "{schema["format"]}"'

    def check_array(self, value, schema, at):
        first = schema.get("prefixItems", [])
        for i, item in enumerate(value):
            yield from self.check(item, first[i] if i < len(first) else schema.get("items", True), f"{at}/{i}")
        if schema.get("uniqueItems") and any(equal(a, b) for i, a in enumerate(value) for b in value[:i]):
            yield f"{at} must NOT have duplicate items"
        if "contains" in schema:
            count = sum(self.fits(item, schema["contains"]) for item in value)
            if not schema.get("minContains", 1) <= count <= schema.get("maxContains", count):
                yield f"{at} has {count} items that match contains, which is too few or too many"

    def evaluated(self, value, schema, is_outermost=False):
        """The names in an object that this schema, or a part of it that applies, has a rule for."""
        if isinstance(schema, bool):
            return set()
        if "additionalProperties" in schema or ("unevaluatedProperties" in schema and not is_outermost):
            return set(value)
        parts = [part for key in ("allOf", "anyOf", "oneOf") for part in schema.get(key, [])]
        parts += [part for name, part in schema.get("dependentSchemas", {}).items() if name in value]
        if "$ref" in schema:
            parts.append(self.resolve(schema["$ref"]))
        if "if" in schema:
            parts += [schema["if"], schema.get("then" if self.fits(value, schema["if"]) else "else", True)]
        names = {name for name in value if rules_for(name, schema)}
        return names.union(*(self.evaluated(value, part) for part in parts if self.fits(value, part)))

    def check_object(self, value, schema, at):
        for name, declared in schema.get("properties", {}).items():
            if self.fill_defaults and isinstance(declared, dict) and "default" in declared:
                value.setdefault(name, copy.deepcopy(declared["default"]))

        required = list(schema.get("required", []))
        for name, item in list(value.items()):
            required += schema.get("dependentRequired", {}).get(name, [])
            yield from self.check(value, schema.get("dependentSchemas", {}).get(name, True), at)
            if not self.fits(name, schema.get("propertyNames", True)):
                yield f"{at}/{name} has a name that is not allowed"
            for rule in rules_for(name, schema) or [schema.get("additionalProperties", True)]:
                yield from self.check(item, rule, f"{at}/{name}")
        yield from (f"{at} must have required property '{name}'" for name in required if name not in value)
        if "unevaluatedProperties" in schema:
            for name in sorted(value.keys() - self.evaluated(value, schema, is_outermost=True)):
                yield from self.check(value[name], schema["unevaluatedProperties"], f"{at}/{name}")
