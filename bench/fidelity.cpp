#include <fmt/core.h>

#include <algorithm>

#include "bench/bench.hpp"
#include "sim/fast/fast_engine.hpp"
#include "tests/reference/reference.hpp"

namespace swarmsmith::bench {

namespace {

void compare(const std::vector<reference::Case>& cases, std::string_view title) {
  constexpr std::size_t kEpisodes = 4000;
  fmt::print("{}: {} cases of {} episodes\n", title, cases.size(), kEpisodes);
  if (cases.empty()) return;
  fmt::print("case {:<15} {:<15} {:>9} {:>9} {:>9} {:>9} {:>6}\n", "mission", "model", "ARGoS",
             "ours", "ARGoS sd", "our sd", "z");
  double squares = 0;
  double worst = 0;
  for (const reference::Case& each : cases) {
    const Moments ours(FastEngine().scores(each.batch(kEpisodes)));
    const reference::Agreement agreement(each, ours);
    squares += agreement.z() * agreement.z();
    worst = std::max(worst, std::abs(agreement.difference) / agreement.tolerance());
    fmt::print("{:>4} {:<15} {:<15} {:9.5g} {:9.5g} {:9.4g} {:9.4g} {:6.2f}\n", each.id,
               each.mission.name, each.model.name, each.mean, ours.mean(), each.sd, ours.sd(),
               agreement.z());
  }
  fmt::print("Root mean square of z: {:.2f}. The worst case uses {:.0f}% of its tolerance.\n\n",
             std::sqrt(squares / static_cast<double>(cases.size())), 100 * worst);
}

}  // namespace

void fidelity() {
  for (const auto& folder : {reference::folder() / "argos", reference::publishedFolder()}) {
    const std::string name = folder.filename().string();
    compare(reference::casesOf<StateMachine>(folder), name + ", state machines");
    compare(reference::casesOf<BehaviourTree>(folder), name + ", trees");
    compare(reference::casesOf<Network>(folder), name + ", networks");
  }
}

}  // namespace swarmsmith::bench
