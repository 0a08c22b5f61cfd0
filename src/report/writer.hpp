#pragma once
#include <array>
#include <cstring>
#include <ostream>
#include <string_view>

namespace riffle {
/// Gathers small pieces for a stream, at a fraction of the cost of the stream's own operators.
/// Only flush() writes the last of them, so a result that fails early writes nothing.
class Writer {
 public:
  explicit Writer(std::ostream& out) : out_(out) {}

  Writer& operator<<(char letter) {
    if (used_ == buffer_.size()) flush();
    buffer_[used_++] = letter;
    return *this;
  }

  [[gnu::always_inline]] Writer& operator<<(std::string_view text) {
    if (text.size() > buffer_.size() - used_) {
      flush();
      out_.write(text.data(), static_cast<std::streamsize>(text.size()));
    } else if (!text.empty()) {
      std::memcpy(buffer_.data() + used_, text.data(), text.size());
      used_ += text.size();
    }
    return *this;
  }

  void flush() {
    out_.write(buffer_.data(), static_cast<std::streamsize>(used_));
    used_ = 0;
  }

 private:
  std::ostream& out_;
  std::size_t used_ = 0;
  std::array<char, 1 << 16> buffer_;
};
}  // namespace riffle
