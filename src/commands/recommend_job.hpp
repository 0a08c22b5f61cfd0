#pragma once
#include "commands/distance_report.hpp"
#include "recommend/advice.hpp"

namespace riffle::commands {
struct RecommendJob {
  std::vector<Deck> decks;
  Routine routine;
  std::string threshold;
  DistanceOptions options;
  bool step_ups;
  /// What has been worked out. A long CSV needs only the counts, which is a quarter of the work.
  mutable std::vector<Advice> known{};
  mutable Detail known_detail = Detail::count;

  [[nodiscard]] Threshold limit() const { return {threshold, find_measure(options.measure)}; }
  [[nodiscard]] const std::vector<Advice>& advice(const Writing& writing) const {
    const Detail full = step_ups ? Detail::neighbours : Detail::standards;
    const Detail detail = writing.in_full() ? full : Detail::count;
    if (known.empty() || known_detail < detail) {
      known = advise(decks, routine, limit(), options, detail, writing.context);
      known_detail = detail;
    }
    return known;
  }
};

/// Only ideal riffles of distinct cards have a cutoff, and a known count for every order.
[[nodiscard]] bool has_rules_of_thumb(const RecommendJob& job, const Deck& deck);
inline constexpr const char* every_order_rule = "every order is possible, however unlikely";

[[nodiscard]] Document recommend_document(const RecommendJob& job, const Writing& writing);
}  // namespace riffle::commands
