"""Runs rowduel-cli arena for the scripts beside this one."""
import json
import os
import subprocess
from pathlib import Path

BIN = Path(os.environ.get("ROWDUEL_BIN", Path(__file__).resolve().parents[2] / "build" / "bin"))


def arena(*args):
    command = [BIN / "rowduel-cli", "arena", "--json", *map(str, args)]
    return json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)
