"""Lets the tests import from scripts/, and leaves no bytecode: a skill that holds any cannot be hashed."""

import shutil
import sys
from pathlib import Path

sys.dont_write_bytecode = True
shutil.rmtree(Path(__file__).parent / "__pycache__", ignore_errors=True)
sys.path.insert(0, str(Path(__file__).resolve().parent.parent / "scripts"))
