"""What --help prints."""

import json

from .contract import CAPABILITIES, dry_run_flag

CONVENTION = """Without the JSON, the input comes from standard input. The output is JSON.
Exit code 2 means that the input was wrong, and 1 that the skill failed."""


def skill_help():
    listed = "\n".join(f"  {name}: {capability['summary']}" for name, capability in CAPABILITIES.items())
    return f"Usage: run.py <capability> ['<json>'] [--help]\n\nCapabilities:\n{listed}\n\n{CONVENTION}"


def capability_help(capability):
    flag = dry_run_flag(capability)
    usage = f"Usage: run.py {capability['id']} ['<json>']" + (f" [{flag}]" if flag else "")
    parts = [usage, capability["summary"], CONVENTION]
    if flag:
        effects = capability["dry_run"].get("effects")
        remains = f"still has these effects: {', '.join(effects)}" if effects else "changes nothing"
        parts.append(f"With {flag}, it says what it would do, and {remains}.")
    parts.append("Input: " + json.dumps(capability.get("inputs", {"type": "object"}), indent=2, ensure_ascii=False))
    if "outputs" in capability:
        parts.append("Output: " + json.dumps(capability["outputs"], indent=2, ensure_ascii=False))
    return "\n\n".join(parts)
