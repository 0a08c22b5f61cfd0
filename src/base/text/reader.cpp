#include "base/text/reader.hpp"

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <istream>
#include <memory>
#include <system_error>
#include <utility>

#include "base/limits.hpp"
#include "base/text/inputs.hpp"
#include "base/text/strings.hpp"
#include "base/work.hpp"

namespace riffle::logs {
namespace {
[[noreturn]] void refuse_unreadable(const std::string& name, int error) {
  throw InvalidInput(
      fmt::format("cannot read {}: {}", name, std::generic_category().message(error)));
}

ByteSource open_file_bytes(const std::shared_ptr<std::FILE>& file, const std::string& name) {
  return {name, [file, name](char* buffer, std::size_t size) {
            const std::size_t count = std::fread(buffer, 1, size, file.get());
            if (std::ferror(file.get()) == 0) return count;
            if (errno == EINTR) throw Interrupted();
            refuse_unreadable(name, errno);
          }};
}
}  // namespace

ByteSource file_bytes(const std::string& path) {
  InputWatch::announce(path);
  std::error_code error;
  if (std::filesystem::is_directory(path, error)) {
    throw InvalidInput(fmt::format("{} is a folder; name a file in it", path));
  }
  std::FILE* const file = std::fopen(path.c_str(), "rb");
  if (file == nullptr) refuse_unreadable(path, errno);
  ByteSource source = open_file_bytes({file, [](std::FILE* open) { std::fclose(open); }}, path);
  const std::uintmax_t size = std::filesystem::file_size(path, error);
  source.size = error ? 0 : size;
  return source;
}

ByteSource standard_input_bytes() {
  InputWatch::announce("-");
  return open_file_bytes({stdin, [](std::FILE*) {}}, "<stdin>");
}

ByteSource stream_bytes(std::istream& input, std::string_view name) {
  return {std::string(name), [&input, name = std::string(name)](char* buffer, std::size_t size) {
            input.read(buffer, static_cast<std::streamsize>(size));
            if (input.bad()) refuse_unreadable(name, EIO);
            return static_cast<std::size_t>(input.gcount());
          }};
}

TextReader::TextReader(ByteSource source, std::string_view encoding, Context context,
                       std::string wanted)
    : source_(std::move(source)),
      decoder_(source_.name, encoding),
      context_(std::move(context)),
      wanted_(std::move(wanted)) {}

TextReader::TextReader(std::string_view text, std::string name, std::int64_t line)
    : source_{std::move(name)}, decoder_({}, {}), text_(text), line_(line), ended_(true) {}

double TextReader::progress() const {
  if (source_.size == 0) return 0;
  return std::min(1.0, static_cast<double>(bytes_read_) / static_cast<double>(source_.size));
}

bool TextReader::extend() {
  if (ended_) return false;
  constexpr std::size_t piece = 1 << 16;
  text_.erase(0, std::exchange(at_, 0));
  const std::size_t before = text_.size();
  while (!ended_ && text_.size() == before) {
    check_stop(context_);
    const std::size_t held = bytes_.size();
    bytes_.resize(held + piece);
    const std::size_t count = source_.read(bytes_.data() + held, piece);
    bytes_.resize(held + count);
    bytes_read_ += count;
    ended_ = count < piece;
    const bool by_lines = !wanted_.empty() || edit_ != nullptr;
    decoder_.decode(bytes_, ended_, by_lines ? unsearched_ : text_);
    if (by_lines) add_wanted_lines();
  }
  return text_.size() > before;
}

void TextReader::edit_lines(Edit edit) {
  edit_ = edit;
  unsearched_.insert(0, window());
  text_.resize(at_);
  add_wanted_lines();
}

void TextReader::add_wanted_lines() {
  const std::size_t end = ended_ ? unsearched_.size() : unsearched_.rfind('\n') + 1;
  for (const std::string_view line : split({unsearched_.data(), end}, "\n")) {
    if (holds(line, wanted_)) text_ += edit_ != nullptr ? edit_(line) : line;
    text_ += '\n';
  }
  text_.pop_back();
  require_short(unsearched_.erase(0, end).size());
}

void TextReader::require_short(std::size_t length) const {
  if (length <= limits::log_line_bytes) return;
  refuse_at<LimitExceeded>(name(), line_,
                           "the line is longer than the limit of {} bytes; write one deck a line",
                           with_commas(limits::log_line_bytes));
}

char TextReader::peek_further(std::size_t ahead) {
  require_short(ahead);
  while (window().size() <= ahead) {
    if (!extend()) return '\0';
  }
  return window()[ahead];
}

std::optional<std::string_view> TextReader::peek_line() {
  std::size_t searched = 0;
  do {
    const std::size_t end = window().find('\n', searched);
    searched = std::min(end, window().size());
    require_short(searched);
    if (end != std::string_view::npos) return window().substr(0, end);
  } while (extend());
  if (window().empty()) return std::nullopt;
  return window();
}

std::optional<std::string_view> TextReader::take_line() {
  const auto line = peek_line();
  if (line) pass(std::min(line->size() + 1, window().size()), 1);
  return line;
}
}  // namespace riffle::logs

namespace riffle {
std::string decode_text(std::string_view bytes, std::string_view name) {
  std::string pending(bytes);
  std::string text;
  logs::Decoder(std::string(name), {}).decode(pending, true, text);
  return text;
}

std::string read_text_file(const std::string& path, std::size_t most_bytes) {
  logs::TextReader reader(logs::file_bytes(path), {}, {});
  while (reader.extend()) {
    if (reader.window().size() > most_bytes) {
      throw LimitExceeded(fmt::format("{} is longer than the limit of {} bytes", path,
                                      with_commas(static_cast<std::int64_t>(most_bytes))));
    }
  }
  return std::string(reader.window());
}
}  // namespace riffle
