"""The command line: run.py [capability] [json]. Without the JSON, the input comes from standard input."""

import json
import sys
from pathlib import Path

# Bytecode in the skill's folder would not match its hashes.
sys.dont_write_bytecode = True

from handlers import HANDLERS  # noqa: E402
from schema import problems  # noqa: E402


def refuse(message):
    print(message, file=sys.stderr)
    sys.exit(2)


def main(args):
    contract = json.loads((Path(__file__).resolve().parent.parent / "skill.contract.json").read_bytes())
    capabilities = {capability["id"]: capability for capability in contract["capabilities"]}
    if args and args[0] in capabilities:
        name = args.pop(0)
    elif len(capabilities) == 1:
        [name] = capabilities
    else:
        refuse(f"name a capability: {', '.join(capabilities)}")

    try:
        given = json.loads(args[0] if args else "" if sys.stdin.isatty() else sys.stdin.buffer.read())
    except ValueError as error:
        refuse(f"give the input as JSON, in one argument or on standard input ({error})")
    found = list(problems(given, capabilities[name].get("inputs", {"type": "object"})))
    if found:
        refuse("; ".join(found))
    print(json.dumps(HANDLERS[name](given)))


if __name__ == "__main__":
    main(sys.argv[1:])
