#include "publish/run_line.hpp"

#include <iomanip>
#include <sstream>
#include <stdexcept>

#include "cli/arguments.hpp"

namespace riffle::publish {
namespace {
class CapturedRun final : public cli::Invocation {
 public:
  CapturedRun(cli::Arguments arguments, const std::function<void(const Report&)>& use)
      : arguments_(std::move(arguments)), use_(use) {}

  [[nodiscard]] const std::vector<std::string>& operands() const override {
    return arguments_.operands;
  }
  [[nodiscard]] const std::vector<std::string>& values(std::string_view option) const override {
    return arguments_.values_of(option);
  }
  [[nodiscard]] const Context& context() const override { return context_; }
  [[nodiscard]] std::string_view format() const override { return "html"; }

  void write(const Report& report) override { use_(report); }
  void write(const std::function<void(std::ostream&)>& /*produce*/) override {
    throw std::logic_error("only a report can be published");
  }
  void tell(std::string_view message) override { throw std::logic_error(std::string(message)); }

 private:
  cli::Arguments arguments_;
  const std::function<void(const Report&)>& use_;
  Context context_;
};
}  // namespace

void run_line(std::string_view line, const std::function<void(const Report&)>& use) {
  std::istringstream text{std::string(line)};
  std::vector<std::string> words;
  for (std::string word; text >> std::quoted(word);) words.push_back(word);
  const cli::Command& command = cli::find_command(words.at(1));
  CapturedRun run(cli::parse_arguments(command, {words.begin() + 2, words.end()}), use);
  command.run(run);
}
}  // namespace riffle::publish
