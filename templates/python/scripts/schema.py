"""Lets a handler check other data, such as an API's answer, against a JSON Schema."""

from runtime.schema import problems

__all__ = ["problems"]
