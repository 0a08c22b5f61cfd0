#include <algorithm>

#include "commands/fit_job.hpp"

namespace riffle::commands {
Plot end_card_plot(const HandOutlook& outlook) {
  const auto curve = [](std::string name, const std::vector<double>& chances, Plot::Style style) {
    Plot::Series series{std::move(name), {}, style};
    for (const double chance : chances) {
      series.points.push_back({static_cast<double>(series.points.size()), chance});
    }
    return series;
  };
  const HandNeed& fitted = outlook.needs.front();
  return {"The chance that an end card is still in place",
          "riffles",
          "chance",
          {curve("your top card", fitted.top_in_place, Plot::Style::line),
           curve("your bottom card", fitted.bottom_in_place, Plot::Style::line),
           curve("ideal riffles", outlook.needs.back().top_in_place, Plot::Style::dashed)}};
}

std::vector<Block> run_plots(const fit::FitResult& fit) {
  std::vector<Block> plots;
  for (const fit::ModelCheck& check : fit.checks) {
    if (check.name != "runs") continue;
    Plot plot{"How long the runs from one packet were",
              "cards in the run (4: or more)",
              "runs",
              {{"recorded", {}, Plot::Style::bars}, {"fitted model", {}, Plot::Style::points}}};
    for (const fit::ModelCheck::Group& group : check.groups) {
      const auto length = static_cast<double>(group.index + 1);
      plot.series[0].points.push_back({length, group.recorded});
      plot.series[1].points.push_back({length, group.expected});
    }
    plots.emplace_back(std::move(plot));
  }
  return plots;
}

Plot cut_plot(const fit::FitResult& fit) {
  Plot plot{"Where the cut fell",
            "cards in the top packet",
            "riffles",
            {{"recorded", {}, Plot::Style::bars}, {"fitted model", {}, Plot::Style::line}}};
  const auto matters = [](const fit::CutCount& count) {
    return count.recorded > 0 || count.expected > 0.01;
  };
  const auto end = std::find_if(fit.cuts.rbegin(), fit.cuts.rend(), matters).base();
  for (auto count = std::ranges::find_if(fit.cuts, matters); count < end; ++count) {
    const auto cut = static_cast<double>(count - fit.cuts.begin());
    plot.series[0].points.push_back({cut, static_cast<double>(count->recorded)});
    plot.series[1].points.push_back({cut, count->expected});
  }
  return plot;
}
}  // namespace riffle::commands
