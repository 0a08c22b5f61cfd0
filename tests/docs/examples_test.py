"""The runner of examples must fail when a page is wrong."""

import tempfile
import unittest
from pathlib import Path

import examples


def holds(*lines: str) -> bool:
    with tempfile.TemporaryDirectory() as folder:
        page = Path(folder) / "page.md"
        page.write_text("\n".join(["Prose.", "```console", *lines, "```", ""]))
        return examples.run(page, folder) == 0


class ConsoleBlocks(unittest.TestCase):
    def test_output_must_match_exactly(self) -> None:
        self.assertTrue(holds("$ echo 0.334", "0.334"))
        self.assertFalse(holds("$ echo 0.334", "0.335"))
        self.assertFalse(holds("$ echo 0x334", "0.334"))
        self.assertFalse(holds("$ echo 0.334"))
        self.assertFalse(holds("$ true", "0.334"))

    def test_dots_stand_for_any_lines(self) -> None:
        self.assertTrue(holds("$ seq 5", "1", "...", "5", "..."))
        self.assertFalse(holds("$ seq 5", "1", "...", "4"))

    def test_messages_and_status_show(self) -> None:
        self.assertTrue(holds("$ echo no >&2; false", "no", "$ echo $?", "1"))

    def test_commands_share_a_folder_and_may_span_lines(self) -> None:
        self.assertTrue(holds("$ cat >log <<'END'", "1 2", "END", "$ cat \\", "  log", "1 2"))

    def test_a_shell_that_stops_early_fails(self) -> None:
        self.assertFalse(holds("$ exit", "$ true"))


if __name__ == "__main__":
    unittest.main()
