#pragma once
#include <filesystem>
#include <map>
#include <string>
#include <vector>

namespace riffle::testing {
/// A path in the checkout, such as "tests/data/zar.csv".
std::filesystem::path source_path(const std::string& relative);
std::string read_file(const std::filesystem::path& path);

using CsvRow = std::map<std::string, std::string>;
/// The rows under the header, by column name. Lines that start with # are comments.
std::vector<CsvRow> parse_csv(const std::string& text);

/// A new folder, removed with the object.
class ScratchFolder {
 public:
  ScratchFolder();
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ~ScratchFolder();

  const std::filesystem::path& path() const { return path_; }
  /// Returns the file's path.
  std::string write(const std::string& name, const std::string& content) const;

 private:
  std::filesystem::path path_;
};

struct ToolRun {
  int exit_code;
  std::string out;
  std::string err;
};
/// Runs a shell line in which `riffle` is the built tool.
ToolRun run_shell(const std::string& line, const std::string& input = "");
}  // namespace riffle::testing
