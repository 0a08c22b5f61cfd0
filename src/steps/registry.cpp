#include "steps/builtin.hpp"

namespace riffle {
const std::vector<StepType>& step_types() {
  static const std::vector<StepType> types = [] {
    std::vector<StepType> all = riffle_step_types();
    all.insert(all.end(), {
                              cut_type(),
                              binomial_cut_type(),
                              overhand_type(),
                              strip_type(),
                              shelf_type(),
                              top_to_random_type(),
                              random_transposition_type(),
                              faro_out_type(),
                              faro_in_type(),
                              pile_type(),
                              reverse_type(),
                              uniform_type(),
                              fisher_yates_type(),
                              rejection_type(),
                              random_keys_type(),
                              tie_redraw_type(),
                              unrank_type(),
                              insertion_type(),
                          });
    return all;
  }();
  return types;
}
}  // namespace riffle
