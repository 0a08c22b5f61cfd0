#pragma once
#include <memory>

#include "logs/deck_stream.hpp"
#include "riffle/command.hpp"

namespace riffle::commands {
/// The log that the request holds, or else the file that its operand names. The request and the
/// context's stop flag must outlive the stream. @throws as open_log
[[nodiscard]] std::unique_ptr<DeckStream> open_given_log(const Request& request,
                                                         const ReadOptions& options,
                                                         const Context& context);
}  // namespace riffle::commands
