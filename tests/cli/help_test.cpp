#include <gmock/gmock.h>

#include <string>
#include <vector>

#include "base/text/unicode.hpp"
#include "support/files.hpp"

namespace riffle::testing {
namespace {
using ::testing::HasSubstr;

/// The lines of a section of the help that start an entry, without their indent.
std::vector<std::string> help_entries(const std::string& help, const std::string& section) {
  std::vector<std::string> entries;
  for (const std::string& line : printable_lines(help.substr(help.find('\n' + section) + 1))) {
    if (line.empty()) break;
    if (line.find_first_not_of(' ') == 2) entries.push_back(line.substr(2));
  }
  return entries;
}

std::vector<std::string> listed_commands() {
  std::vector<std::string> names = help_entries(run_shell("riffle --help").out, "Commands:");
  for (std::string& name : names) name.erase(name.find(' '));
  return names;
}

bool has_program(const std::string& name) { return run_shell("command -v " + name).exit_code == 0; }

/// What bash offers for the last of the words.
std::string bash_offers(const std::string& words) {
  return run_shell("bash", "eval \"$(riffle help --completions bash)\"; COMP_WORDS=(riffle " +
                               words +
                               "); COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _riffle; "
                               "echo -n \"${COMPREPLY[*]}\"")
      .out;
}
}  // namespace

TEST(Help, EveryExampleRunsSlow) {
  const std::vector<std::string> names = listed_commands();
  ASSERT_THAT(names, ::testing::Contains("table"));
  for (const std::string& name : names) {
    const auto examples = help_entries(run_shell("riffle help " + name).out, "Examples:");
    EXPECT_FALSE(examples.empty()) << name;
    const ScratchFolder folder;
    for (const std::string& example : examples) {
      const ToolRun run = run_shell("cd '" + folder.path().string() + "' && " + example);
      const bool verdict = run.exit_code == 1 && example.find("riffle check") != std::string::npos;
      EXPECT_TRUE(run.exit_code == 0 || verdict) << example << '\n' << run.err;
      EXPECT_THAT(run.err, ::testing::Not(HasSubstr("riffle: "))) << example;
    }
  }
}

TEST(Help, IsTheSameHoweverItIsAsked) {
  for (const std::string& name : listed_commands()) {
    const ToolRun run = run_shell("riffle " + name + " --nonsense -h");
    EXPECT_EQ(run.exit_code, 0);
    EXPECT_THAT(run.out, ::testing::StartsWith("Usage: riffle " + name));
    EXPECT_EQ(run.out, run_shell("riffle help " + name).out);
  }
}

TEST(Manual, HoldsEveryCommandAndOption) {
  if (!has_program("groff")) GTEST_SKIP() << "needs groff";
  const ToolRun run = run_shell("riffle help --manual | groff -man -ww -Tutf8 -P-cbou -rLL=200n");
  EXPECT_EQ(run.err, "");
  for (const std::string& name : listed_commands()) {
    const std::string help = run_shell("riffle help " + name).out;
    for (const std::string& entry : help_entries(help, "Options:")) {
      EXPECT_THAT(run.out, HasSubstr(entry.substr(0, entry.find("  "))));
    }
    EXPECT_THAT(run.out, HasSubstr(help_entries(help, "Examples:").at(0)));
  }
}

TEST(Completions, Bash) {
  EXPECT_EQ(bash_offers("reco"), "recommend");
  EXPECT_EQ(bash_offers("recommend comm"), "commander");
  EXPECT_EQ(bash_offers("table --sig"), "--significant");
  EXPECT_EQ(bash_offers("table --format l"), "latex");
  EXPECT_EQ(bash_offers("table --format = l"), "latex");
  EXPECT_EQ(bash_offers("table -o /dev/nul"), "/dev/null");
  EXPECT_EQ(bash_offers("list st"), "steps");
  EXPECT_EQ(bash_offers("table --digits ''"), "");
}

TEST(Completions, Fish) {
  if (!has_program("fish")) GTEST_SKIP() << "needs fish";
  const ToolRun run = run_shell("fish --no-config",
                                "riffle help --completions fish | source\n"
                                "complete -C 'riffle recommend comma'\n"
                                "complete -C 'riffle table --format lat'\n");
  EXPECT_THAT(run.out, ::testing::MatchesRegex("commander.*\nlatex.*\n"));
  EXPECT_EQ(run.err, "");
}

TEST(Completions, ZshParses) {
  if (!has_program("zsh")) GTEST_SKIP() << "needs zsh";
  const ToolRun run = run_shell("riffle help --completions zsh");
  EXPECT_THAT(run.out, ::testing::StartsWith("#compdef riffle\n"));
  EXPECT_EQ(run_shell("zsh -n", run.out).exit_code, 0);
}
}  // namespace riffle::testing
