#pragma once
#include <cstddef>

// The weights and thresholds of the guessing. A reading's score runs from 0 to 1: the trust in its
// set of cards, times the square of the share of cards that fit, times each factor that applies.
namespace riffle::logs::scores {
// Trust in a set of cards; their order is what matters. Drawing with replacement scores 0.40, and
// must still be refused as damaged decks: so all that is unconfirmed lies below that.
inline constexpr double set_with_extras = 0.96, drops = 0.95, every_pairing = 0.95;
inline constexpr double several_packs = 0.92, confirmed_names = 0.9, hands = 0.85;
inline constexpr double part_of_a_table = 0.6, unmoved_names = 0.45, placed_names = 0.395;
inline constexpr double unknown_hands = 0.38, disputed_names = 0.35, lone_names = 0.3;
inline constexpr double unknown_pairs = 0.2, unlikely = 0.1;
// The least share of cards that must fit several packs, and drops; the most that fit in hands.
inline constexpr double fit_of_packs = 0.95, fit_of_drops = 0.75, fit_of_hands = 0.9;

// Factors for names, by how they were found: of two readings with equal decks, the likelier wins.
inline constexpr double whole_lines = 0.99, in_columns = 0.99, delimited = 0.98, packed = 0.97;
inline constexpr double loose_in_brackets = 0.96, aligned = 0.95, wrapped_rows = 0.95;
inline constexpr double spaced = 0.94, rare_brackets = 0.9, mixed_separators = 0.85;
inline constexpr double spelt_out = 0.8, rare_separator = 0.7;
// Factors for hands.
inline constexpr double packed_hands = 0.99, inferred_hands = 0.9, hands_in_columns = 0.6;
inline constexpr double joined_hands = 0.4, spelt_hands = 0.5, hands_of_one = 0.7;
// Factors for what a reading leaves unexplained, and for decks that labels would make too.
inline constexpr double some_numbers_unused = 0.97, most_numbers_unused = 0.85;
inline constexpr double split_names = 0.8, odd_names = 0.8;
inline constexpr double stray_token = 0.5, wrong_positions = 0.4;
inline constexpr double counter = 0.33, label = 0.3, title = 0.2, least_share_kept = 0.2;

// The power to which the share of the text that a lone deck holds is raised.
inline constexpr double weight_of_text_held = 0.08;

// The score that ends the search of rarer syntaxes, or of all others once lists make fair decks.
inline constexpr double good = 0.8, fair_lists = 0.55, fair_lists_alone = 0.25;
// The least score of a tally; and below what a fault in splitting explains the text better.
inline constexpr double tally = 0.7, poor = 0.35;

// The share of neighbours that may differ in a new deck; one built rank by rank has 12 in 52.
inline constexpr double breaks_in_new_deck = 0.25;

// The least share of all orders that a tally holds, where little or nothing else shows it.
inline constexpr double orders_in_marked_tally = 0.125, orders_in_tally = 0.8;

// How much is tried. The cells are more than R prints of one matrix.
inline constexpr std::size_t sampled_bytes = 1 << 20, sampled_cells = 130'000;
inline constexpr std::size_t sampled_records = 24'000, least_sampled_records = 4;
inline constexpr std::size_t tried_decks = 64, tried_cells = 8'000, tried_rows = 200;
inline constexpr std::size_t tried_tally_entries = 5'040;
inline constexpr std::size_t tried_packed_cells = 20'000, tried_scattered_rows = 6'000;

// With so many cards, or rows, an order is seldom chance. Fewer drops are a tiny deck gone wrong.
inline constexpr std::size_t telling_cards = 8, telling_rows = 4, least_drops = 6;
inline constexpr double odds_against_chance = 20, odds_to_refuse = 1000;
// The most columns: of labels, beside a packed cell, and in a long table with and without names.
inline constexpr std::size_t label_columns = 12, packed_columns = 16;
inline constexpr std::size_t named_columns = 32, unnamed_columns = 5;
// The longest title and remark in tokens, footer in lines, and name and word in bytes.
inline constexpr std::size_t longest_remark = 16, longest_footer = 20;
inline constexpr std::size_t longest_name = 150, longest_word = 24;
}  // namespace riffle::logs::scores
