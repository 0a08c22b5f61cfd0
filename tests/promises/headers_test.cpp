#include <gmock/gmock.h>

#include <filesystem>

#include "support/files.hpp"

namespace riffle::testing {
TEST(Promises, EveryPublicHeaderIsPinned) {
  std::string programs;
  for (const auto& file : std::filesystem::directory_iterator(source_path("tests/promises"))) {
    if (file.path().extension() == ".cpp") programs += read_file(file.path());
  }
  for (const auto& header : std::filesystem::directory_iterator(source_path("include/riffle"))) {
    EXPECT_NE(programs.find("#include <riffle/" + header.path().filename().string() + ">"),
              std::string::npos)
        << header.path();
  }
}
}  // namespace riffle::testing
