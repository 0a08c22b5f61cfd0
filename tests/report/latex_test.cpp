#include <gmock/gmock.h>

#include "report/formats/latex_escape.hpp"
#include "report/samples.hpp"
#include "support/files.hpp"

namespace riffle::testing {
namespace {
using ::testing::HasSubstr;
using ::testing::Not;

Table table_of_size(std::size_t rows, std::size_t columns, const std::string& digits) {
  Table table = table_of(std::vector<std::string>(columns, "k"),
                         std::vector<Row>(rows, Row(columns, number_cell(digits))));
  table.caption = "Caption";
  table.span_heading = "riffles";
  table.spanned_from = 1;
  return table;
}
}  // namespace

TEST(Latex, WritesABooktabsTable) {
  const std::string latex = written(report_of_blocks({small_table()}), "latex");
  for (const char* part :
       {"\\caption{Distances}\n\\label{tab:distances}", "\\begin{tabular}{lrr}\n\\toprule\n",
        "& \\multicolumn{2}{c}{riffles} \\\\\n\\cmidrule(lr){2-3}",
        "poker & 0.614 & \\textbf{0.334} \\\\", "Ideal riffles."}) {
    EXPECT_THAT(latex, HasSubstr(part));
  }
}

TEST(Latex, GivesEachTableOfAnAnswerItsOwnLabel) {
  const std::string latex = run_shell("riffle odds 3+3 hand --deal 3 -k 2 --format latex").out;
  ASSERT_EQ(occurrences(latex, "\\toprule"), 2U);
  EXPECT_EQ(occurrences(latex, "\\label{tab:the-chance-"), 2U);
  EXPECT_EQ(occurrences(latex, "-2}\\tablename"), 1U);
}

TEST(Latex, SpellsEveryCharacterInAscii) {
  EXPECT_EQ(latex_escaped("1.5·log₂ n ≥ 5%"), "1.5${\\cdot}$log$_{2}$ n ${\\geq}$ 5\\%");
  EXPECT_EQ(latex_escaped("é--漢"), "\\'{e}-{}-{[}U+6F22{]}");
  EXPECT_THAT(latex_escaped("·₂–≥≤√Σ∞−♠♥♦♣²χ×…"), Not(HasSubstr("U+")));
}

TEST(Latex, PiecesOfALargeTableHoldEveryCell) {
  const std::string latex = written(report_of_blocks({table_of_size(100, 30, "0.125")}), "latex");
  const std::size_t groups = occurrences(latex, "\\toprule") / 3;
  EXPECT_GT(groups, 1U);
  EXPECT_EQ(occurrences(latex, "0.125"), 100 * (29 + groups));
}

class CompiledLatex : public ::testing::Test {
 protected:
  void SetUp() override {
    if (run_shell("command -v pdflatex && kpsewhich booktabs.sty").exit_code != 0) {
      GTEST_SKIP() << "needs pdflatex and booktabs";
    }
  }

  static ToolRun compile(const std::vector<Block>& blocks) {
    const ScratchFolder folder;
    folder.write("paper.tex", "\\documentclass{article}\\usepackage{booktabs}\\begin{document}\n" +
                                  written(report_of_blocks(blocks), "latex") + "\\end{document}\n");
    return run_shell("cd '" + folder.path().string() +
                     "' && pdflatex -halt-on-error -no-shell-escape paper.tex");
  }
};

TEST_F(CompiledLatex, TakesAnyText) {
  std::vector<Block> blocks = blocks_saying(awkward_text);
  blocks.emplace_back(Paragraph{"· ₂ – ≥ ≤ √ Σ ∞ − ♠ ♥ ♦ ♣ ² χ × ½ ß ø ç ő … “a”"});
  const ToolRun run = compile(blocks);
  EXPECT_EQ(run.exit_code, 0) << run.out;
}

TEST_F(CompiledLatex, FitsThePage) {
  const std::string digits(3000, '1');
  const ToolRun run = compile({small_table(), Verbatim{digits}, table_of_size(100, 30, "0.125"),
                               table_of_size(6, 13, "0.125"), table_of_size(2, 3, digits)});
  EXPECT_EQ(run.exit_code, 0) << run.out;
  EXPECT_THAT(run.out, Not(HasSubstr("Overfull")));
}
}  // namespace riffle::testing
