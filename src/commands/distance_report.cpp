#include "commands/distance_report.hpp"

#include <fmt/format.h>

#include <array>

#include "base/text/strings.hpp"
#include "commands/answer.hpp"
#include "commands/phrases.hpp"
#include "commands/sampling_options.hpp"
#include "commands/shared_options.hpp"
#include "number/parse.hpp"

namespace riffle::commands {
namespace {
constexpr std::array likely_fields{"likely_lower", "likely_upper", "likely_confidence",
                                   "likely_seed"};

std::string_view kind_name(Kind kind) {
  return kind == Kind::exact ? "exact" : kind == Kind::bounds ? "bounds" : "estimate";
}

/// A cell is mostly as long as the one above it, and then a copy is quicker than `assign`.
void overwrite(std::string& cell, std::string_view text) {
  if (cell.size() != text.size()) cell.resize(text.size());
  text.copy(cell.data(), text.size());
}

class RowWriter {
 public:
  explicit RowWriter(Row& row, std::size_t first = 0) : next_(row.data() + first) {}

  void put(Cell::Type type, std::string_view text) {
    next_->type = type;
    overwrite(next_++->text, text);
  }
  void put_null() {
    next_->type = Cell::Type::null;
    next_++->text.clear();
  }
  void skip() { ++next_; }
  void put_number(const std::optional<std::string>& digits) {
    digits ? put(Cell::Type::number, *digits) : put_null();
  }
  void put_count(std::optional<std::int64_t> count) {
    count ? put(Cell::Type::literal, std::to_string(*count)) : put_null();
  }
  void put_seed(std::optional<std::uint64_t> seed) {
    seed ? put(Cell::Type::integer, std::to_string(*seed)) : put_null();
  }

 private:
  Cell* next_;
};

/// Says which of the sampling options that were given cannot affect this request.
void tell_of_idle_sampling(Invocation& invocation, const DistanceOptions& options) {
  if (options.samples > 0 && invocation.has("confidence")) {
    invocation.tell("--confidence is for what --effort samples; it does not apply to --samples.");
  }
  const bool asked = invocation.has("effort") || invocation.has("confidence");
  if (asked && options.effort > 0 && find_measure(options.measure) != total_variation_measure) {
    invocation.tell(fmt::format(
        "Only total variation is sampled, so --effort and --confidence play no part with {}.",
        options.measure));
  }
}
}  // namespace

std::vector<Option> distance_options() {
  Option measure{"measure", "NAME", "the distance to use (default: tv)"};
  for (const Measure* known : measures()) measure.choices.emplace_back(known->name);
  const Option samples{"samples", "N", "simulate N decks for a lower confidence bound"};
  const Option seed{"seed", "SEED",
                    "a whole number that repeats the run (default: 0; drawn with --samples)"};
  return joined(
      {{measure}, precision_options(), sampling_options(), {samples, seed, explain_option()}});
}

DistanceOptions read_distance_options(Invocation& invocation, int default_places) {
  DistanceOptions options;
  options.measure = find_measure(invocation.value("measure").value_or("tv")).name;
  options.precision = read_precision(invocation, default_places);
  const Sampling sampling = read_sampling(invocation);
  options.effort = sampling.effort;
  options.confidence = sampling.confidence;
  if (const auto samples = invocation.value("samples")) {
    options.samples = parse_whole(*samples, 1, most_samples, "--samples");
  }
  options.seed = options.samples > 0 ? read_or_draw_seed(invocation) : read_seed(invocation);
  tell_of_idle_sampling(invocation, options);
  const ViewOptions view = read_view_options(invocation);
  options.start = view.start;
  options.deal = view.deal;
  options.dealing = view.dealing;
  return options;
}

DistanceOptions for_distinct_cards(DistanceOptions options) {
  options.start.clear();
  options.effort = 0;
  return options;
}

std::vector<std::string> with_later_fields(std::vector<std::string> fields) {
  for (std::string& field : view_fields()) fields.push_back(std::move(field));
  fields.insert(fields.end(), likely_fields.begin(), likely_fields.end());
  return fields;
}

void add_later_cells(Row& row, const DistanceOptions& options, const Distance& distance) {
  for (Cell& cell : view_cells(view_in(options))) row.push_back(std::move(cell));
  row.resize(row.size() + likely_fields.size());
  fill_likely_cells(row, distance);
}

void fill_likely_cells(Row& row, const Distance& distance) {
  RowWriter cells(row, row.size() - likely_fields.size());
  cells.put_number(distance.likely_lower);
  cells.put_number(distance.likely_upper);
  cells.put_number(distance.likely_confidence);
  cells.put_seed(distance.likely_seed);
}

std::vector<std::string> distance_fields(const DistanceOptions& options) {
  std::vector<std::string> fields{"deck",  "cards", "routine", "shuffles", "measure",    "kind",
                                  "value", "lower", "upper",   "method",   "confidence", "seed"};
  if (options.precision.fraction) fields.emplace_back("fraction");
  return fields;
}

void fill_distance_row(Row& row, const Deck& deck, const Routine& routine,
                       std::optional<std::int64_t> shuffles, const DistanceOptions& options,
                       const Distance& distance) {
  RowWriter cells(row);
  cells.put(Cell::Type::text, deck.name());
  cells.put_count(deck.cards());
  cells.put(Cell::Type::text, routine.text());
  cells.skip();
  cells.put(Cell::Type::text, options.measure);
  refill_distance_row(row, shuffles, options, distance);
}

void refill_distance_row(Row& row, std::optional<std::int64_t> shuffles,
                         const DistanceOptions& options, const Distance& distance) {
  constexpr std::size_t shuffles_field = 3;
  RowWriter cells(row, shuffles_field);
  cells.put_count(shuffles);
  cells.skip();
  cells.put(Cell::Type::text, kind_name(distance.kind));
  cells.put_number(distance.value);
  cells.put(Cell::Type::number, distance.lower);
  cells.put(Cell::Type::number, distance.upper);
  cells.put(Cell::Type::text, distance.method);
  cells.put_number(distance.confidence);
  cells.put_seed(distance.seed);
  if (options.precision.fraction) cells.put_number(distance.fraction);
}

bool rounds_to_one(const Distance& distance, const DistanceOptions& options) {
  return distance.value && find_measure(options.measure).at_most_one &&
         distance.value == to_decimal(1, options.precision).value;
}

std::string distance_phrase(const Distance& distance) {
  return distance.value.value_or(fmt::format("{} to {}",
                                             distance.likely_lower.value_or(distance.lower),
                                             distance.likely_upper.value_or(distance.upper)));
}

std::string fraction_phrase(const Distance& distance) {
  if (!distance.fraction) return distance_phrase(distance);
  return fmt::format("{} ({})", *distance.fraction, distance_phrase(distance));
}

std::string measure_name(const DistanceOptions& options) {
  const Measure& measure = find_measure(options.measure);
  return std::string(measure == total_variation_measure ? "distance" : measure.title);
}

std::string scale_phrase(const DistanceOptions& options) {
  const Measure& measure = find_measure(options.measure);
  if (measure == total_variation_measure) return std::string(distance_scale);
  return fmt::format("{}0 is perfectly mixed, {}",
                     measure == relative_entropy_measure ? "in bits; " : "",
                     measure.at_most_one ? "1 is the worst" : "larger is worse");
}

std::string meaning_note(const DistanceOptions& options) {
  const Measure& measure = find_measure(options.measure);
  return fmt::format(
      "The measure is {}, {}, where P is the chance of an order and U is its chance in a perfectly "
      "mixed deck. A value of d means that {}.",
      measure.title, measure.formula, fmt::format(fmt::runtime(measure.meaning), "d"));
}

std::string likely_note(const DistanceOptions& options) {
  return fmt::format(
      "Where nothing better is proved, figures are estimates from sampling (seed {}). Those of "
      "each row hold together with {}.",
      options.seed, confidence_phrase(options.confidence));
}

std::string estimate_note(const Distance& distance, const DistanceOptions& options) {
  return fmt::format(
      "Lower bounds are estimates from {} (seed {}), and each holds with confidence {}.",
      counted(options.samples, "simulated deck"), distance.seed.value(),
      distance.confidence.value());
}

std::string start_phrase(const DistanceOptions& options) {
  return options.start.empty() || options.start == "sorted" ? "a deck that starts sorted by kind"
                                                            : "this start alone";
}
}  // namespace riffle::commands
