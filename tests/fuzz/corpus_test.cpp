#include <gtest/gtest.h>

#include <filesystem>

#include "base/random.hpp"
#include "fuzz/targets.hpp"
#include "support/files.hpp"

namespace riffle::fuzz {
namespace {
/// Calls `visit` with each target, and each of its seeds and past finds.
template <class Visit>
void for_each_input(Visit visit) {
  for (const Target& target : targets()) {
    const auto folder = testing::source_path("tests/fuzz/corpus") / target.name;
    EXPECT_FALSE(std::filesystem::is_empty(folder));
    for (const auto& entry : std::filesystem::directory_iterator(folder)) {
      SCOPED_TRACE(entry.path().string());
      visit(target, entry.path().filename().string(), testing::read_file(entry.path()));
    }
  }
}
}  // namespace

TEST(FuzzCorpus, SeedsAreAcceptedAndFindsDoNoHarm) {
  for_each_input([](const Target& target, const std::string& name, const std::string& bytes) {
    const bool accepted = run(target, bytes);
    EXPECT_TRUE(accepted || !name.starts_with("seed"));
  });
}

TEST(FuzzCorpus, InputsWithAByteChangedDoNoHarm) {
  for_each_input([](const Target& target, const std::string&, const std::string& bytes) {
    Random random(bytes.size());
    for (int round = 0; round < 20 && !bytes.empty(); ++round) {
      std::string changed = bytes;
      changed[random.below(bytes.size())] = bytes[random.below(bytes.size())];
      EXPECT_NO_THROW(run(target, changed)) << changed;
    }
  });
}
}  // namespace riffle::fuzz
