"""Checks the examples in a Markdown page.

Usage: examples.py run PAGE TOOL_FOLDER   runs the ```console blocks
       examples.py extract PAGE PREFIX    writes the ```cpp blocks to PREFIX_1.cpp and so on

A console block holds lines `$ COMMAND`, each followed by its exact output and messages, where a
line `...` stands for any lines. A command may go on after a backslash or in a here-document. One
shell runs a page's commands in order, in a scratch folder.
"""

import os
import re
import subprocess
import sys
import tempfile
from dataclasses import dataclass, field
from pathlib import Path

FENCED_BLOCK = re.compile(r"^( *)(`{3,})(\w*)[^\n]*\n(.*?)^\1\2 *$", re.MULTILINE | re.DOTALL)
HERE_DOCUMENT = re.compile(r"<<-? *['\"]?(\w+)")
END_OF_OUTPUT = "\x1e"


@dataclass
class Example:
    line: int
    command: list[str]
    expected: list[str] = field(default_factory=list)

    def unfinished(self) -> bool:
        opening = HERE_DOCUMENT.search(self.command[0])
        return opening[1] not in self.command if opening else self.command[-1].endswith("\\")


def blocks(page: str, language: str) -> list[tuple[int, list[str]]]:
    """The number of the first line, and the lines, of each block in the language."""
    return [(page.count("\n", 0, block.start(4)) + 1,
             [line.removeprefix(block[1]) for line in block[4].splitlines()])
            for block in FENCED_BLOCK.finditer(page) if block[3] == language]


def console_examples(page: str) -> list[Example]:
    examples: list[Example] = []
    for first, lines in blocks(page, "console"):
        if not lines or not lines[0].startswith("$ "):
            sys.exit(f"line {first}: a console block must start with '$ '")
        for number, line in enumerate(lines, first):
            if number > first and examples[-1].unfinished():
                examples[-1].command.append(line)
            elif line.startswith("$ "):
                examples.append(Example(number, [line[2:]]))
            else:
                examples[-1].expected.append(line)
    return examples


def matches(expected: list[str], output: str) -> bool:
    """Blank lines at the end do not count, so that a page may set its commands apart."""
    lines = "\n".join(expected).rstrip("\n").splitlines()
    pattern = "".join(r"(?:.*\n)*?" if line == "..." else re.escape(line) + r"\n" for line in lines)
    output = output.rstrip("\n")
    return re.fullmatch(pattern, output + "\n" if output else "") is not None


def outputs_of(examples: list[Example], tool_folder: str) -> list[str]:
    # The status is put back, for an example that shows $?.
    epilogue = f"\nlast_status=$?; printf '{END_OF_OUTPUT}'; (exit $last_status)\n"
    script = "".join("\n".join(example.command) + epilogue for example in examples)
    path = os.path.abspath(tool_folder) + os.pathsep + os.environ["PATH"]
    with tempfile.TemporaryDirectory() as folder:
        shell = subprocess.run(
            ["sh", "-c", script], cwd=folder, env={**os.environ, "PATH": path},
            stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, check=False)
    return shell.stdout.decode(errors="replace").split(END_OF_OUTPUT)


def run(page: Path, tool_folder: str) -> int:
    examples = console_examples(page.read_text(encoding="utf-8"))
    *outputs, rest = outputs_of(examples, tool_folder)
    wrong = [pair for pair in zip(examples, outputs) if not matches(pair[0].expected, pair[1])]
    for example, output in wrong:
        print(f"{page}:{example.line}: $ {example.command[0]}", "--- the page says:",
              *example.expected, "--- it printed:", output, sep="\n")
    if len(outputs) < len(examples):
        print(f"{page}:{examples[len(outputs)].line}: the shell stopped here: {rest}")
    print(f"{len(outputs) - len(wrong)} of {len(examples)} examples hold")
    return 0 if not wrong and len(outputs) == len(examples) else 1


def extract(page: Path, prefix: str) -> int:
    """Prints the files' names. One that has not changed is left alone, and so is not rebuilt."""
    for number, (first, lines) in enumerate(blocks(page.read_text(encoding="utf-8"), "cpp"), 1):
        file = Path(f"{prefix}_{number}.cpp")
        program = "\n".join([f'#line {first} "{page}"', *lines, ""]).encode()
        if not file.exists() or file.read_bytes() != program:
            file.write_bytes(program)
        print(file)
    return 0


if __name__ == "__main__":
    sys.exit({"run": run, "extract": extract}[sys.argv[1]](Path(sys.argv[2]), sys.argv[3]))
