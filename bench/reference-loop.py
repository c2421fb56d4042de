"""Validates every skill in a folder with the skillpact reference, in one process."""

import sys
from pathlib import Path

from skillpact.core import validate

for folder in Path(sys.argv[1]).iterdir():
    validate(folder)
