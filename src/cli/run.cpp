#include "cli/run.hpp"

#include <unistd.h>

#include <ostream>
#include <utility>

#include "base/limits.hpp"
#include "cli/arguments.hpp"
#include "cli/format_choice.hpp"
#include "cli/help_text.hpp"
#include "cli/output.hpp"
#include "cli/process.hpp"
#include "cli/progress.hpp"
#include "number/parse.hpp"
#include "report/format.hpp"
#include "riffle/version.hpp"

namespace riffle::cli {
namespace {
class ProcessInvocation final : public Invocation {
 public:
  ProcessInvocation(const Command& command, Arguments arguments)
      : arguments_(std::move(arguments)) {
    if (const auto threads = value("threads")) {
      context_.threads = static_cast<int>(parse_whole(*threads, 1, limits::threads, "--threads"));
    }
    const FormatChoice choice = choose_format(command, value("format"), value("output"));
    format_ = choice.name;
    remark_ = choice.remark;
    output_.emplace(value("output"));
    if (isatty(STDERR_FILENO) == 0) return;
    context_.progress = [this](std::string_view task, double done) {
      if (output_->on_screen()) return;
      if (const auto line = progress_.line(task, done, Progress::Clock::now())) show_status(*line);
    };
  }

  [[nodiscard]] const std::vector<std::string>& operands() const override {
    return arguments_.operands;
  }
  [[nodiscard]] const std::vector<std::string>& values(std::string_view option) const override {
    return arguments_.values_of(option);
  }
  [[nodiscard]] const Context& context() const override { return context_; }
  [[nodiscard]] std::string_view format() const override { return format_; }

  void write(const Report& report) override {
    write([&](std::ostream& out) { write_report(report, format_, out); });
  }
  void write(const std::function<void(std::ostream&)>& produce) override {
    std::ostream out(&*output_);
    out.exceptions(std::ios::badbit);  // So that what Output throws comes through.
    produce(out);
    out.flush();
  }
  void tell(std::string_view message) override { write_message(std::string(message) + '\n'); }

  void finish() {
    output_->commit();
    erase_status();
    if (!remark_.empty()) tell(remark_);
  }

 private:
  Arguments arguments_;
  std::string_view format_;
  std::string remark_;
  std::optional<Output> output_;
  Progress progress_{Progress::Clock::now()};
  Context context_;
};

int print_and_succeed(const std::string& text) {
  Output output(std::nullopt);
  output.sputn(text.data(), std::ssize(text));
  output.commit();
  return 0;
}
}  // namespace

int run(std::vector<std::string> words) {
  if (words.empty()) {
    write_message(overview());
    return exit_failed;
  }
  const std::string name = words.front();
  words.erase(words.begin());
  if (name == "--version" || name == "-V") {
    return print_and_succeed("riffle " + std::string(version()) + '\n');
  }
  const Command& command = find_command(name == "--help" || name == "-h" ? "help" : name);
  Arguments arguments = parse_arguments(command, words);
  if (arguments.values.contains("help")) return print_and_succeed(help_for(command));

  ProcessInvocation invocation(command, std::move(arguments));
  const int exit_code = command.run(invocation);
  invocation.finish();
  return exit_code;
}
}  // namespace riffle::cli
