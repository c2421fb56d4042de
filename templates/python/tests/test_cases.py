"""Runs the contract's cases. `skill test` runs them too, in a sandbox and with every kind of expectation."""

import json
import re
import shutil
import subprocess
import unittest
from pathlib import Path

SKILL_DIR = Path(__file__).resolve().parent.parent
CONTRACT = json.loads((SKILL_DIR / "skill.contract.json").read_bytes())


def value_at(value, path):
    for key in re.findall(r"[^.\[\]]+", path[1:]):
        value = value[int(key) if isinstance(value, list) else key]
    return value


def tearDownModule():
    # A skill that holds bytecode cannot be hashed.
    shutil.rmtree(SKILL_DIR / "tests" / "__pycache__", ignore_errors=True)


class ContractCases(unittest.TestCase):
    def test_every_case(self):
        for case in CONTRACT["tests"]["cases"]:
            with self.subTest(case["id"]):
                self.check(case["run"], case["expect"])

    def check(self, run, expect):
        command = [argument.replace("$SKILL_DIR", str(SKILL_DIR)) for argument in run]
        result = subprocess.run(command, capture_output=True, encoding="utf-8", stdin=subprocess.DEVNULL, timeout=60)

        self.assertEqual(result.returncode, expect.get("exit_code", 0), result.stderr)
        self.assertIn(expect.get("stdout_contains", ""), result.stdout)
        self.assertIn(expect.get("stderr_contains", ""), result.stderr)
        for rule in expect.get("stdout_json", []):
            if "equals" in rule:
                self.assertEqual(value_at(json.loads(result.stdout), rule["path"]), rule["equals"])
