#include "design/local/temperature.hpp"

#include "core/limits.hpp"

namespace swarmsmith {

Temperature::Temperature(Settings& settings)
    : initial_(settings.number("temperature", 125, Range::real(0, 1e12),
                               "At the start, in units of the score.")),
      cooling_(
          settings.number("cooling", 0.9782, Range::positive(1), "The factor by which it falls.")),
      length_(settings.integer("temperature_length", 1, 1, 1'000'000, "Steps between two falls.")),
      restart_(
          static_cast<Restart>(settings.choice("restart", {"fixed", "none", "reheat", "once"},
                                               "fixed: back to the start's every period; reheat: "
                                               "to that of the largest gain; once: halfway."))),
      period_(settings.integer("restart_period", 5000, 1, limits::kEpisodes,
                               "In episodes, for fixed and reheat.")) {}

void Temperature::advance(double gain, std::int64_t used, std::int64_t budget) {
  if (gain > bestGain_) {
    bestGain_ = gain;
    atBestGain_ = now_;
  }
  if (++steps_ % length_ == 0) now_ *= cooling_;
  if (restart_ == Restart::kNone) return;
  const std::int64_t due = restart_ == Restart::kOnce ? 2 * used / (budget + 1) : used / period_;
  if (due > restarts_) now_ = restart_ == Restart::kReheat ? atBestGain_ : initial_;
  restarts_ = due;
}

}  // namespace swarmsmith
