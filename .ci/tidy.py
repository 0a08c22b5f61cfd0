"""Runs clang-tidy on all the project's C++, one folder at a time.

Usage: tidy.py SOURCE_DIR BUILD_DIR JOBS

Most of clang-tidy's time goes on library headers, so a folder's files share one pass over them.
"""

import json
import re
import shlex
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ENTRY_POINT = re.compile(r"\bint (main|LLVMFuzzerTestOneInput)\(")


def project_flags(build: Path) -> list[str]:
    """Every include folder, definition and warning that the build uses, but with assertions on."""
    flags = {"-std=c++20": None}
    for entry in json.loads((build / "compile_commands.json").read_text()):
        for word in shlex.split(entry["command"]):
            if word.startswith(("-I", "-D", "-W")) and not word.startswith(("-DNDEBUG", "-Wno-")):
                flags[word] = None
    return list(flags)


def batches(source: Path) -> list[list[Path]]:
    """The files of each folder; but of several programs in a folder, each alone."""
    folders: dict[Path, list[Path]] = {}
    for top in ("src", "tests", "bench"):
        for file in sorted((source / top).rglob("*.cpp")):
            folders.setdefault(file.parent, []).append(file)
    result = []
    for files in folders.values():
        programs = [file for file in files if ENTRY_POINT.search(file.read_text())]
        result.append([file for file in files if file not in programs[1:]])
        result.extend([program] for program in programs[1:])
    # Largest first, so that the jobs end together.
    return sorted(result, key=lambda batch: -sum(file.stat().st_size for file in batch))


def main() -> int:
    source, build, jobs = Path(sys.argv[1]), Path(sys.argv[2]), int(sys.argv[3])
    flags = project_flags(build)

    def lint(number: int, files: list[Path]) -> bool:
        unit = build / f"batch{number}.cpp"
        unit.write_text("".join(f'#include "{file}"\n' for file in files))
        started = time.monotonic()
        run = subprocess.run(
            ["clang-tidy", "--quiet", f"--config-file={source}/.clang-tidy", unit, "--", *flags],
            stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, errors="replace",
            check=False)
        name = (files[0] if len(files) == 1 else files[0].parent).relative_to(source)
        findings = run.stdout if run.returncode != 0 else ""
        print(f"{name}: {time.monotonic() - started:.0f} s\n{findings}", end="", flush=True)
        return run.returncode == 0

    work = batches(source)
    with ThreadPoolExecutor(jobs) as pool:
        passed = list(pool.map(lint, range(len(work)), work))
    return 0 if passed and all(passed) else 1


if __name__ == "__main__":
    sys.exit(main())
