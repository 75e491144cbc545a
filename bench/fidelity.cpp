#include <fmt/core.h>

#include <algorithm>

#include "bench/bench.hpp"
#include "sim/box2d/box2d_engine.hpp"
#include "tests/reference/reference.hpp"

namespace swarmsmith::bench {

namespace {

void compare(const Engine& engine, const std::vector<reference::Case>& cases, std::size_t episodes,
             std::string_view title) {
  fmt::print("{}: {} cases of {} episodes\n", title, cases.size(), episodes);
  if (cases.empty()) return;
  fmt::print("case {:<15} {:<15} {:>9} {:>9} {:>9} {:>9} {:>6}\n", "mission", "model", "ARGoS",
             "ours", "ARGoS sd", "our sd", "z");
  double squares = 0;
  double worst = 0;
  for (const reference::Case& each : cases) {
    const Moments ours(engine.scores(each.batch(episodes)));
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

void compareFolder(const Engine& engine, const std::filesystem::path& folder,
                   std::size_t episodes) {
  const std::string name = folder.filename().string();
  compare(engine, reference::casesOf<StateMachine>(folder), episodes, name + ", state machines");
  compare(engine, reference::casesOf<BehaviourTree>(folder), episodes, name + ", trees");
  compare(engine, reference::casesOf<Network>(folder), episodes, name + ", networks");
}

}  // namespace

void fidelity() {
  for (const auto& folder : {reference::folder() / "argos", reference::publishedFolder()})
    compareFolder(FastEngine(), folder, 4000);
}

void box2dFidelity() { compareFolder(Box2dEngine(), reference::folder() / "argos", 200); }

}  // namespace swarmsmith::bench
