#include "base/text/decoder.hpp"

#include <fmt/format.h>
#include <iconv.h>
#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <utility>

#include "base/text/strings.hpp"
#include "base/text/unicode.hpp"
#include "riffle/error.hpp"

namespace riffle::logs {
namespace {
using namespace std::string_view_literals;
constexpr char dos_end_of_file = '\x1a';
/// No character or colour code is longer.
constexpr std::size_t longest_sequence = 32;

void refuse_known_binary(std::string_view bytes, const std::string& name) {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 11> signatures{{
      {"<table", "an HTML table; save it as CSV"},
      {"<!DOCTYPE", "a web page; save its table as CSV"},
      {"<?xml", "an XML document; save decks as CSV or JSON, and export a deck list as text"},
      {"PK\x03\x04", "a spreadsheet (.xlsx, .ods) or a zip archive; save the sheet as CSV"},
      {"\xD0\xCF\x11\xE0", "an Excel workbook; save the sheet as CSV"},
      {"\x93NUMPY", "a NumPy binary file; write the decks with numpy.savetxt"},
      {"\x1F\x8B", "compressed; unpack it, or pipe it in with zcat and give - as the file"},
      {"PAR1\x15", "a Parquet file; write the decks with to_csv"},
      {"%PDF-", "a PDF document; give the decks as plain text"},
      {"\xFF\xFE\0\0"sv, "in UTF-32; save it as UTF-8"},
      {"\0\0\xFE\xFF"sv, "in UTF-32; save it as UTF-8"},
  }};
  for (const auto& [signature, kind] : signatures) {
    if (bytes.starts_with(signature)) throw InvalidInput(fmt::format("{} is {}", name, kind));
  }
}

[[noreturn]] void refuse_binary(const std::string& name) {
  throw InvalidInput(
      fmt::format("{} holds binary data; save it as text, in UTF-8 or UTF-16", name));
}

bool needs_tidying(char byte) {
  return (static_cast<signed char>(byte) < ' ') != (byte == '\n') && byte != '\t';
}

/// The length of the first stretch that can be copied as it is.
std::size_t tidy_length(std::string_view bytes) {
  // A count over a block of fixed size compiles to vector instructions; a search does not.
  constexpr std::size_t block = 32;
  std::size_t length = 0;
  for (; length + block <= bytes.size(); length += block) {
    std::uint8_t untidy = 0;
    for (std::size_t i = 0; i < block; ++i) untidy += needs_tidying(bytes[length + i]) ? 1 : 0;
    if (untidy > 0) break;
  }
  return std::find_if(bytes.begin() + length, bytes.end(), needs_tidying) - bytes.begin();
}

/// The length of the colour code at the start, or 0.
std::size_t colour_code_length(std::string_view bytes) {
  if (!bytes.starts_with("\x1b[")) return 0;
  const std::size_t end = bytes.substr(0, longest_sequence).find_first_not_of("0123456789;", 2);
  return end != std::string_view::npos && (bytes[end] == 'm' || bytes[end] == 'K') ? end + 1 : 0;
}
}  // namespace

Decoder::Decoder(std::string name, std::string_view encoding) : name_(std::move(name)) {
  std::string spelling = lowercase(encoding);
  std::erase(spelling, '-');
  if (spelling == "utf8") {
    encoding_ = Encoding::utf8;
  } else if (spelling == "utf16le") {
    encoding_ = Encoding::utf16le;
  } else if (spelling == "utf16be") {
    encoding_ = Encoding::utf16be;
  } else if (spelling == "windows1252" || spelling == "cp1252" || spelling == "latin1") {
    encoding_ = Encoding::windows;
  } else if (!spelling.empty() && spelling != "utf16") {
    throw InvalidInput(
        fmt::format("--encoding must be utf-8, utf-16le, utf-16be or windows-1252, not {}",
                    in_quotes(encoding)));
  }
}

void Decoder::detect(std::string_view bytes) {
  refuse_known_binary(bytes, name_);
  // In UTF-16 each digit, space and line end has a zero byte, always on the same side.
  std::array<std::size_t, 2> zeros{};
  std::size_t controls = 0;
  bytes = bytes.substr(0, 4096);
  for (std::size_t i = 0; i < bytes.size(); ++i) {
    zeros[i % 2] += bytes[i] == '\0' ? 1 : 0;
    controls += bytes[i] > '\0' && bytes[i] < '\t' ? 1 : 0;
  }
  const auto mostly = [&](std::size_t side) {
    return zeros[side] > 8 * zeros[1 - side] && zeros[side] * 256 >= bytes.size() &&
           (zeros[side] > 1 || bytes.size() <= 2 ||
            bytes.ends_with(side == 1 ? "\n\0"sv : "\0\n"sv));
  };
  if (bytes.starts_with("\xFF\xFE") || (mostly(1) && !bytes.starts_with("\xFE\xFF"))) {
    encoding_ = Encoding::utf16le;
  } else if (bytes.starts_with("\xFE\xFF") || mostly(0)) {
    encoding_ = Encoding::utf16be;
  } else {
    if (controls * 50 > bytes.size()) refuse_binary(name_);
    encoding_ = Encoding::utf8_or_windows;
    return;
  }
  guess_ = "UTF-16";
}

void Decoder::decode(std::string& bytes, bool last, std::string& text) {
  if (encoding_ == Encoding::unknown) detect(bytes);
  const bool wide = encoding_ == Encoding::utf16le || encoding_ == Encoding::utf16be;
  if (wide) widen(bytes, last);
  tidy(wide ? staged_ : bytes, last, text);
}

/// A `unit` of bytes that is no character becomes U+FFFD.
std::string Decoder::converted(std::string_view bytes, const char* from, std::size_t unit) {
  if (!converter_) {
    const iconv_t opened = iconv_open("UTF-8", from);
    if (reinterpret_cast<std::intptr_t>(opened) == -1)
      throw InvalidInput(fmt::format("this system cannot read {}; save {} as UTF-8", from, name_));
    converter_.reset(opened, iconv_close);
  }
  std::string text(3 * bytes.size(), '\0');
  char* in = const_cast<char*>(bytes.data());
  char* out = text.data();
  std::size_t room = text.size();
  std::size_t left = bytes.size();
  for (; iconv(converter_.get(), &in, &left, &out, &room) == SIZE_MAX; in += unit) {
    left -= unit;
    room -= 3;
    out = std::copy_n("\uFFFD", 3, out);
  }
  return {text.data(), out};
}

void Decoder::widen(std::string& bytes, bool last) {
  const bool little = encoding_ == Encoding::utf16le;
  std::size_t size = bytes.size() / 2 * 2;
  // The first half of a surrogate pair waits for the second.
  if (!last && size > 0 && (bytes[size - (little ? 1 : 2)] & 0xFC) == 0xD8) size -= 2;
  staged_ += converted({bytes.data(), size}, little ? "UTF-16LE" : "UTF-16BE", 2);
  if (std::ranges::any_of(staged_, [](unsigned char byte) { return byte < '\t'; }))
    refuse_binary(name_);
  bytes.erase(0, size);
  if (last && !bytes.empty()) {
    throw InvalidInput(fmt::format(
        "{} seems to be UTF-16, but ends inside a character: it is cut short, or is not text",
        name_));
  }
}

void Decoder::tidy(std::string& bytes, bool last, std::string& text) {
  std::string_view rest = bytes;
  while (true) {
    const std::size_t length = tidy_length(rest);
    text.append(rest.substr(0, length));
    rest.remove_prefix(length);
    if (rest.empty() || (!last && rest.size() < longest_sequence)) break;
    rest.remove_prefix(tidy_one(rest, text));
  }
  bytes.erase(0, bytes.size() - rest.size());
}

std::size_t Decoder::tidy_one(std::string_view bytes, std::string& text) {
  const auto first = static_cast<unsigned char>(bytes[0]);
  if (first == '\0') refuse_binary(name_);
  if (first == dos_end_of_file) return 1;
  if (first == '\r') {
    text += '\n';
    // Python's csv module, on Windows, ends lines with "\r\r\n".
    return bytes.starts_with("\r\r\n") ? 3 : bytes.starts_with("\r\n") ? 2 : 1;
  }
  if (const std::size_t length = colour_code_length(bytes)) return length;

  utf8proc_int32_t code = 0;
  auto length = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(bytes.data()),
                                 static_cast<utf8proc_ssize_t>(bytes.size()), &code);
  if (length < 0 || encoding_ == Encoding::windows) {
    if (encoding_ == Encoding::utf8) {
      throw InvalidInput(fmt::format("{} is not valid UTF-8; leave --encoding out", name_));
    }
    if (encoding_ != Encoding::windows) guess_ = "Windows-1252";
    const std::string character = converted(bytes.substr(0, 1), "WINDOWS-1252", 1);
    std::string_view rest = character;
    code = static_cast<utf8proc_int32_t>(take_character(rest));
    length = 1;
  }
  const bool invisible = code == 0xFEFF || code == 0x200B;
  const bool space = code == 0xA0 || code == 0x202F || code == 0x3000;
  if (!invisible) append_character(text, space ? U' ' : static_cast<char32_t>(code));
  return static_cast<std::size_t>(length);
}
}  // namespace riffle::logs
