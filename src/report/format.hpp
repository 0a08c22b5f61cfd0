#pragma once
#include <iosfwd>
#include <span>
#include <string_view>

#include "report/report.hpp"

namespace riffle {
struct Format {
  std::string_view name;
  /// The endings of file names that choose it, split by spaces: ".md .markdown".
  std::string_view extensions;
  void (*write)(const Report& report, std::ostream& out);
};

[[nodiscard]] std::span<const Format> formats();

/// The format that a file's name asks for, in any letter case, or null.
[[nodiscard]] const Format* format_for_extension(std::string_view extension);

/// @throws InvalidInput if there is no such format, or SVG is asked of a report with no figure.
void write_report(const Report& report, std::string_view format, std::ostream& out);

/// The report's document; for a report that has none, its results as one table.
[[nodiscard]] Document document_of(const Report& report);
}  // namespace riffle
