// Writes tables/: each table of the catalogue, their README, and the page.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cstdio>
#include <fstream>
#include <map>
#include <sstream>

#include "publish/answers.hpp"
#include "publish/page.hpp"
#include "report/format.hpp"
#include "riffle/error.hpp"

namespace riffle::publish {
namespace {
using Files = std::map<std::string, std::string>;

constexpr std::string_view readme_opening = R"(# Tables

[index.html](index.html) answers "how many shuffles?" for any deck of up to 1,000 cards, and shows
every table below. It is one file, and works from disk or from any static host.

Every file here is written by `cmake --build build --target tables`, and CI fails if one is stale.
To make one yourself, run its command; the ending of the name after `-o` picks the format.
)";

std::string file_name(const Entry& entry, std::string_view extension) {
  return fmt::format("{}.{}", entry.name, extension);
}

std::string readme_section(const Entry& entry) {
  std::vector<std::string> links;
  links.reserve(entry.extensions.size());
  for (const std::string_view extension : entry.extensions) {
    links.push_back(fmt::format("[{0}]({0})", file_name(entry, extension)));
  }
  return fmt::format("\n## {}\n\n{}\n\n```sh\n{} -o {}.csv\n```\n", entry.title,
                     fmt::join(links, ", "), entry.command, entry.name);
}

/// Adds the table's files, and gives its section of the page.
std::string add_table(const Entry& entry, Files& files) {
  const Context context;
  const commands::Outcome& outcome = outcome_of_line(entry.command);
  Document document = outcome.document({"html", context});
  const commands::Writing as_rows{"csv", context};
  const Report report{{}, outcome.results(as_rows), [&] { return document; }};
  for (const std::string_view extension : entry.extensions) {
    std::ostringstream text;
    write_report(report, format_for_extension(fmt::format(".{}", extension))->name, text);
    files[file_name(entry, extension)] = text.str();
  }
  return page_section(entry, document, files.at(file_name(entry, "csv")));
}

Files published_files(const std::filesystem::path& templates, bool may_sample) {
  Files files{{"README.md", std::string(readme_opening)}};
  std::string sections;
  for (const Entry& entry : catalogue()) {
    files["README.md"] += readme_section(entry);
    if (may_sample || !entry.samples()) sections += add_table(entry, files);
  }
  if (may_sample) files["index.html"] = page(templates, sections);
  return files;
}
}  // namespace
}  // namespace riffle::publish

int main(int argc, char** argv) {
  try {
    if (argc != 3 && (argc != 4 || std::string_view(argv[3]) != "--unsampled")) {
      throw riffle::InvalidInput("usage: riffle_publish TEMPLATES OUTPUT [--unsampled]");
    }
    std::filesystem::create_directories(argv[2]);
    for (const auto& [name, content] : riffle::publish::published_files(argv[1], argc == 3)) {
      std::ofstream file(std::filesystem::path(argv[2]) / name, std::ios::binary);
      if (!(file << content << std::flush)) throw riffle::Error("cannot write " + name);
    }
    return 0;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "riffle_publish: %s\n", error.what());
    return 2;
  }
}
