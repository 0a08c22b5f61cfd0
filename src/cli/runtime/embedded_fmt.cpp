// Debian ships fmt only as a shared library, which would load the shared C++ runtime and double the
// tool's start-up time. So the tool holds its own copy of the function behind fmt::format. Should
// it ever need more of fmt, the linker still finds that in the shared library.
#define FMT_HEADER_ONLY
#include <fmt/format.h>

namespace riffle::cli {
extern std::string (*const embedded_format)(fmt::string_view, fmt::format_args);
std::string (*const embedded_format)(fmt::string_view, fmt::format_args) = &fmt::vformat;
}  // namespace riffle::cli
