#include <doctest/doctest.h>

#include <algorithm>

#include "tests/reference/reference.hpp"
#include "tests/support/worlds.hpp"

namespace swarmsmith::test {
namespace {

/// The root mean square of z.
template <typename Architecture>
double checkAgainstArgos(const std::filesystem::path& folder, std::size_t count) {
  const std::vector<reference::Case> cases = reference::casesOf<Architecture>(folder);
  REQUIRE(cases.size() == count);
  double squares = 0;
  for (const reference::Case& each : cases) {
    CAPTURE(each.id);
    const reference::Agreement agreement(each, Moments(FastEngine().scores(each.batch(1000))));
    CHECK(std::abs(agreement.difference) <= agreement.tolerance());
    squares += agreement.z() * agreement.z();
  }
  return std::sqrt(squares / static_cast<double>(count));
}

bool hasPublishedData() {
  if (std::filesystem::exists(reference::publishedFolder())) return true;
  MESSAGE("SKIPPED: IRIDIA's published data is absent; see SWARMSMITH_PUBLISHED_DIR");
  return false;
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
  CHECK(checkAgainstArgos<StateMachine>(reference::folder() / "argos", 49) <= 1.4);
}

TEST_CASE("trees and networks score as on ARGoS") {
  checkAgainstArgos<BehaviourTree>(reference::folder() / "argos", 8);
  checkAgainstArgos<Network>(reference::folder() / "argos", 6);
}

TEST_CASE("published Chocolate designs score as on ARGoS") {
  if (hasPublishedData())
    CHECK(checkAgainstArgos<StateMachine>(reference::publishedFolder(), 40) <= 1.4);
}

TEST_CASE("published Maple designs score as on ARGoS") {
  if (hasPublishedData())
    CHECK(checkAgainstArgos<BehaviourTree>(reference::publishedFolder(), 40) <= 1.4);
}

TEST_CASE("published EvoStick designs score as on ARGoS") {
  if (hasPublishedData()) checkAgainstArgos<Network>(reference::publishedFolder(), 40);
}

TEST_CASE("robots drive as far as on ARGoS") {
  const auto episodes = reference::readRecords(reference::folder() / "argos/scores.csv");
  // One for each behaviour that moves, in the open and in a crowd.
  constexpr std::array kCases{1, 3, 5, 6, 8, 38};
  for (const reference::Case& each :
       reference::casesOf<StateMachine>(reference::folder() / "argos")) {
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
