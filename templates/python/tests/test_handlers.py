"""Holds the handlers against the contract, so that a capability with no case is not forgotten."""

import unittest

from handlers import HANDLERS
from runtime.contract import CAPABILITIES


class Handlers(unittest.TestCase):
    def test_every_capability_has_a_handler(self):
        for name in CAPABILITIES:
            self.assertTrue(name in HANDLERS, f"{name} has no handler: add one to HANDLERS in scripts/handlers.py")
