#include "support/files.hpp"

#include <sys/wait.h>

#include <cstdlib>
#include <fstream>
#include <sstream>
#include <stdexcept>

namespace riffle::testing {
namespace {
std::vector<std::string> csv_fields(const std::string& line) {
  std::vector<std::string> fields(1);
  bool in_field_quotes = false;
  for (std::size_t i = 0; i < line.size(); ++i) {
    if (line[i] == '"' && in_field_quotes && line[i + 1] == '"') {
      fields.back() += line[++i];
    } else if (line[i] == '"') {
      in_field_quotes = !in_field_quotes;
    } else if (line[i] == ',' && !in_field_quotes) {
      fields.emplace_back();
    } else {
      fields.back() += line[i];
    }
  }
  return fields;
}
}  // namespace

std::filesystem::path source_path(const std::string& relative) {
  return std::filesystem::path(RIFFLE_SOURCE_DIR) / relative;
}

std::string read_file(const std::filesystem::path& path) {
  const std::ifstream file(path, std::ios::binary);
  if (!file) throw std::runtime_error("cannot read " + path.string());
  std::ostringstream content;
  content << file.rdbuf();
  return content.str();
}

std::vector<CsvRow> parse_csv(const std::string& text) {
  std::istringstream lines(text);
  std::vector<std::string> header;
  std::vector<CsvRow> rows;
  for (std::string line; std::getline(lines, line);) {
    if (line.empty() || line[0] == '#') continue;
    const std::vector<std::string> fields = csv_fields(line);
    if (header.empty()) {
      header = fields;
      continue;
    }
    if (fields.size() != header.size()) throw std::runtime_error("ragged CSV row: " + line);
    CsvRow& row = rows.emplace_back();
    for (std::size_t i = 0; i < fields.size(); ++i) row[header[i]] = fields[i];
  }
  return rows;
}

ScratchFolder::ScratchFolder() {
  std::string name = (std::filesystem::temp_directory_path() / "riffle-test-XXXXXX").string();
  if (mkdtemp(name.data()) == nullptr) throw std::runtime_error("cannot make " + name);
  path_ = name;
}

ScratchFolder::~ScratchFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

std::string ScratchFolder::write(const std::string& name, const std::string& content) const {
  std::ofstream(path_ / name, std::ios::binary) << content;
  return (path_ / name).string();
}

ToolRun run_shell(const std::string& line, const std::string& input) {
  const ScratchFolder folder;
  const std::string tool_folder = std::filesystem::path(RIFFLE_TOOL).parent_path().string();
  const std::string out = folder.write("out", "");
  const std::string err = folder.write("err", "");
  const std::string script = "PATH='" + tool_folder + "':$PATH; {\n" + line + "\n} <'" +
                             folder.write("in", input) + "' >'" + out + "' 2>'" + err + "'";
  const int status = std::system(script.c_str());
  return {WIFEXITED(status) ? WEXITSTATUS(status) : -1, read_file(out), read_file(err)};
}
}  // namespace riffle::testing
