#include "cli/command.hpp"

namespace riffle::cli {
#define RIFFLE_COMMAND(define) Command define();
#include "commands.inc"
#undef RIFFLE_COMMAND

const std::vector<Command>& commands() {
  static const std::vector<Command> all{
#define RIFFLE_COMMAND(define) define(),
#include "commands.inc"
#undef RIFFLE_COMMAND
  };
  return all;
}
}  // namespace riffle::cli
