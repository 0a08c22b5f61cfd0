// Debian ships fmt only as a shared library, which would load the shared C++ runtime and double the
// tool's start-up time. So the tool holds its own copy of the functions behind fmt::format and
// fmt::join. Should it ever need more of fmt, the linker still finds that in the shared library.
#define FMT_HEADER_ONLY
#include <fmt/format.h>

namespace riffle::cli {
extern std::string (*const embedded_format)(fmt::string_view, fmt::format_args);
std::string (*const embedded_format)(fmt::string_view, fmt::format_args) = &fmt::vformat;

#if FMT_VERSION < 100000  // These are internals, as Debian 12's version has them.
[[gnu::used]] const auto embedded_is_printable =
    static_cast<bool (*)(std::uint32_t)>(&fmt::detail::is_printable);
[[gnu::used]] const auto embedded_separator = &fmt::detail::thousands_sep_impl<char>;
[[gnu::used]] const auto embedded_failure = &fmt::detail::assert_fail;
[[gnu::used]] const auto embedded_error = &fmt::detail::throw_format_error;
#endif
}  // namespace riffle::cli
