"""Holds the tool to what a release promised, as RELEASE/commands.json records it.

Usage: commands_test.py RELEASE TOOL_FOLDER

`flags` lists the flags of each command. Each of `runs` is a shell `command`, run in RELEASE, with
its `exit` code and any of: its whole `output`; its `json`; the first `columns` of its CSV form.
Later releases may add flags, fields, list entries and last columns.
"""

import csv
import json
import os
import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

# These stand for values that may improve, such as wording or a bound.
ANY_OF_TYPE: dict[str, tuple[type, ...]] = {
    "<string>": (str,), "<number>": (int, float), "<boolean>": (bool,), "<list>": (list,)}


def keeps(promised: Any, actual: Any) -> bool:
    if isinstance(promised, dict):
        return isinstance(actual, dict) and all(
            key in actual and keeps(value, actual[key]) for key, value in promised.items())
    if isinstance(promised, list):
        rest = iter(actual if isinstance(actual, list) else ())
        return isinstance(actual, list) and all(
            any(keeps(entry, candidate) for candidate in rest) for entry in promised)
    if promised in ANY_OF_TYPE:
        return type(actual) in ANY_OF_TYPE[promised]
    return type(promised) is type(actual) and bool(promised == actual)


def shell(command: str, folder: Path) -> subprocess.CompletedProcess[str]:
    return subprocess.run(command, shell=True, cwd=folder, stdin=subprocess.DEVNULL,
                          capture_output=True, encoding="utf-8", check=False)


def breaks_in_run(run: dict[str, Any], folder: Path) -> Iterator[str]:
    command = run["command"] + (" --format json" if "json" in run else "")
    result = shell(command, folder)
    if result.returncode != run["exit"]:
        yield f"{command}: exit code {result.returncode}, not {run['exit']}\n{result.stderr}"
        return
    if "output" in run and result.stdout.splitlines() != run["output"]:
        yield f"{command} printed\n{result.stdout}"
    if "json" in run and not keeps(run["json"], json.loads(result.stdout)):
        yield f"{command} printed\n{result.stdout}"
    if "columns" in run:
        table = shell(run["command"] + " --format csv", folder).stdout
        header = next(csv.reader(table.splitlines()))
        if header[:len(run["columns"])] != run["columns"]:
            yield f"{run['command']}: the CSV header is {header}"


def breaks(folder: Path) -> Iterator[str]:
    promises = json.loads((folder / "commands.json").read_text(encoding="utf-8"))
    for command, flags in promises["flags"].items():
        offered = re.findall(r"(?<![\w-])--?[a-z][a-z-]*",
                             shell(f"riffle {command} --help", folder).stdout)
        yield from (f"riffle {command} lacks {flag}" for flag in flags if flag not in offered)
    for run in promises["runs"]:
        yield from breaks_in_run(run, folder)


if __name__ == "__main__":
    os.environ["PATH"] = os.path.abspath(sys.argv[2]) + os.pathsep + os.environ["PATH"]
    sys.exit("\n".join(breaks(Path(sys.argv[1]))) or None)
