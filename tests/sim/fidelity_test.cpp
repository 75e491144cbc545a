#include <doctest/doctest.h>

#include <algorithm>

#include "tests/reference/reference.hpp"
#include "tests/support/worlds.hpp"

namespace swarmsmith::test {
namespace {

void checkAgainstArgos(const std::vector<reference::Case>& cases) {
  double squares = 0;
  for (const reference::Case& each : cases) {
    CAPTURE(each.id);
    const reference::Agreement agreement(each, Moments(FastEngine().scores(each.batch(1000))));
    CHECK(std::abs(agreement.difference) <= agreement.tolerance());
    squares += agreement.z() * agreement.z();
  }
  CHECK(std::sqrt(squares / static_cast<double>(cases.size())) <= 1.4);
}

double meanPathM(const Trace& trace) {
  double sum = 0;
  for (std::size_t tick = 1; tick < trace.size(); ++tick) {
    for (std::size_t robot = 0; robot < trace[tick].size(); ++robot) {
      sum += length(trace[tick][robot].pose.position - trace[tick - 1][robot].pose.position);
    }
  }
  return sum / static_cast<double>(trace.front().size());
}

}  // namespace

TEST_CASE("state machines score as on ARGoS") {
  const auto cases = reference::stateMachineCases(reference::folder() / "argos");
  REQUIRE(cases.size() == 49);
  checkAgainstArgos(cases);
}

TEST_CASE("published Chocolate designs score as on ARGoS") {
  if (!std::filesystem::exists(reference::publishedFolder())) {
    MESSAGE("SKIPPED: IRIDIA's published data is absent; see SWARMSMITH_PUBLISHED_DIR");
    return;
  }
  const auto cases = reference::stateMachineCases(reference::publishedFolder());
  REQUIRE(cases.size() == 40);
  checkAgainstArgos(cases);
}

TEST_CASE("robots drive as far as on ARGoS") {
  const auto episodes = reference::readRecords(reference::folder() / "argos/scores.csv");
  // One for each behaviour that moves, in the open and in a crowd.
  constexpr std::array kCases{1, 3, 5, 6, 8, 38};
  for (const reference::Case& each : reference::stateMachineCases(reference::folder() / "argos")) {
    if (std::ranges::find(kCases, each.id) == kCases.end()) continue;
    Moments argos;
    for (const reference::Record& episode : episodes) {
      if (episode.whole("case") == each.id) argos.add(episode.number("path"));
    }
    Moments ours;
    for (std::uint64_t seed = 0; seed < 30; ++seed) {
      ours.add(meanPathM(traced(each.mission, each.model, {&each.controller, 1}, seed).trace));
    }
    CAPTURE(each.id);
    CHECK(std::abs(ours.mean() / argos.mean() - 1) < 0.015);
  }
}

}  // namespace swarmsmith::test
