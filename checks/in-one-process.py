"""Runs a Python command many times in one process. Reads a JSON list of argument lists; prints each exit code and output."""

import contextlib
import io
import json
import sys
from importlib.metadata import entry_points

[command] = entry_points(group="console_scripts", name=sys.argv[1])
main = command.load()
results = []
for args in json.load(sys.stdin):
    sys.argv[1:] = args
    output = io.StringIO()
    with contextlib.redirect_stdout(output), contextlib.redirect_stderr(output):
        try:
            status = main()
        except SystemExit as ending:
            status = ending.code
        except Exception as crash:
            status = repr(crash)
    results.append({"status": status or 0, "output": output.getvalue()})
json.dump(results, sys.stdout)
