#include "report/format.hpp"

#include <array>

#include "base/text.hpp"
#include "riffle/error.hpp"

namespace riffle {
void write_text(const Report& report, std::ostream& out);
void write_markdown(const Report& report, std::ostream& out);
void write_csv(const Report& report, std::ostream& out);
void write_json(const Report& report, std::ostream& out);
void write_latex(const Report& report, std::ostream& out);
void write_html(const Report& report, std::ostream& out);
void write_svg(const Report& report, std::ostream& out);

std::span<const Format> formats() {
  static constexpr std::array all{
      Format{"text", ".txt .text", write_text},
      Format{"markdown", ".md .markdown", write_markdown},
      Format{"csv", ".csv", write_csv},
      Format{"json", ".json", write_json},
      Format{"latex", ".tex .latex", write_latex},
      Format{"html", ".html .htm", write_html},
      Format{"svg", ".svg", write_svg},
  };
  return all;
}

const Format* format_for_extension(std::string_view extension) {
  const std::string lower = lowercase(extension);
  for (const Format& format : formats()) {
    for (const std::string_view known : split(format.extensions, " ")) {
      if (known == lower) return &format;
    }
  }
  return nullptr;
}

void write_report(const Report& report, std::string_view format, std::ostream& out) {
  for (const Format& known : formats()) {
    if (known.name == format) return known.write(report, out);
  }
  throw InvalidInput("there is no format " + in_quotes(format));
}

Document document_of(const Report& report) {
  Document document = report.document ? report.document() : Document{.blocks = {report.results}};
  if (document.title.empty()) document.title = "riffle " + report.command;
  return document;
}
}  // namespace riffle
