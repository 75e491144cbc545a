#include <doctest/doctest.h>

#include <algorithm>
#include <complex>
#include <numeric>

#include "controllers/modules/compile.hpp"
#include "controllers/state_machine/interpreter.hpp"
#include "interop/epuck/onboard/stream.hpp"
#include "interop/epuck/program_tables.hpp"
#include "tests/support/worlds.hpp"

namespace swarmsmith::test {
namespace {

using Complex = std::complex<double>;

Complex toComplex(scalar::Vec a) { return {a.x, a.y}; }

/// With angles, as AutoMoDe computes it.
std::pair<double, double> steerByAngle(Complex way) {
  const double angle = std::abs(way) < 0.1 ? 0 : std::arg(way);
  const double inner = 0.12 * std::cos(angle);
  return angle > 0 ? std::pair(inner, 0.12) : std::pair(0.12, inner);
}

/// Each transition's chance of being the first true one, averaged over every order of testing.
std::vector<double> chancesByShuffling(const std::vector<float>& chances) {
  std::vector<std::size_t> order(chances.size());
  std::iota(order.begin(), order.end(), std::size_t{0});
  std::vector<double> first(chances.size());
  double orders = 0;
  for (bool hasNext = true; hasNext; hasNext = std::ranges::next_permutation(order).found) {
    double noneYet = 1;
    for (const std::size_t exit : order) {
      first[exit] += noneYet * chances[exit];
      noneYet *= 1 - chances[exit];
    }
    orders += 1;
  }
  for (double& chance : first) chance /= orders;
  return first;
}

}  // namespace

TEST_CASE("the steering behaviours follow their formulas") {
  Random random(10);
  const auto randomVec = [&](double size) {
    return scalar::vec(static_cast<float>(random.uniform(-size, size)),
                       static_cast<float>(random.uniform(-size, size)));
  };
  for (int round = 0; round < 1000; ++round) {
    const double size = round % 2 == 0 ? 0.7 : 0.02;
    const scalar::Percepts percepts{randomVec(size), randomVec(size), randomVec(size), 0,
                                    epuck::kGray};
    const Complex p = toComplex(percepts.proximity);
    const Complex l = toComplex(percepts.light);
    const Complex a = 3.0 * toComplex(percepts.neighbours);
    for (const auto& [id, way] :
         {std::pair(kPhototaxis, l - 5.0 * p), std::pair(kAntiPhototaxis, -l - 5.0 * p),
          std::pair(kAttraction, a - 6.0 * p), std::pair(kRepulsion, -3.0 * a - 5.0 * p)}) {
      const StateMachine machine{{{{id, 3.9}, {}}}};
      scalar::Turn turn{};
      const scalar::Wheels wheels =
          runBehaviour(MachineInterpreter(machine).behaviourOf(0), percepts, 0, turn);
      REQUIRE(std::abs(wheels.left - steerByAngle(way).first) < 1e-5);
      REQUIRE(std::abs(wheels.right - steerByAngle(way).second) < 1e-5);
    }
  }
}

TEST_CASE("exploration drives one more tick, then turns away for the drawn time") {
  const auto moves = [](scalar::Vec proximity, float draw) {
    scalar::Turn turn{};
    std::string letters;
    for (int tick = 0; tick < 6; ++tick) {
      const scalar::Wheels wheels = explore(motionOf({kExploration, 5}, kStandardModules),
                                            tick == 0 ? proximity : scalar::vec(0, 0), draw, turn);
      const char turning = wheels.left < wheels.right ? 'L' : 'R';
      letters += wheels.left == wheels.right ? '-' : turning;
    }
    return letters;
  };
  CHECK(moves({0.2F, -0.1F}, 0.99F) == "-LLLL-");
  CHECK(moves({0.2F, 0.1F}, 0.5F) == "-RR---");
  CHECK(moves({0.2F, 0}, 0) == "-R----");
  CHECK(moves({0.09F, 0}, 0.5F) == "------");
  CHECK(moves({-0.01F, 0.9F}, 0.5F) == "------");
}

TEST_CASE("the conditions have their stated chances") {
  CHECK(scalar::chanceOf({kBlackFloor, 0.3F, 0, false}, epuck::kBlack, 0) == 0.3F);
  CHECK(scalar::chanceOf({kBlackFloor, 0.3F, 0, false}, epuck::kGray, 0) == 0);
  CHECK(scalar::chanceOf({kGrayFloor, 0.3F, 0, false}, epuck::kGray, 0) == 0.3F);
  CHECK(scalar::chanceOf({kWhiteFloor, 0.3F, 0, false}, epuck::kWhite, 0) == 0.3F);
  CHECK(scalar::chanceOf({kFixedProbability, 0.3F, 0, false}, epuck::kWhite, 9) == 0.3F);
  CHECK(scalar::chanceOf({kNeighbourCount, 3, 2, false}, epuck::kGray, 4) ==
        doctest::Approx(0.880797));
  CHECK(scalar::chanceOf({kInvertedNeighbourCount, 3, 2, false}, epuck::kGray, 4) ==
        doctest::Approx(0.119203));
  CHECK(scalar::chanceOf({kNeighbourCount, 255, 1000, false}, epuck::kGray, 0) == 0);
}

TEST_CASE("the tree program's modules differ from the standard ones as its source does") {
  const auto run = [](const BehaviourSpec& spec, const ModuleSettings& settings,
                      scalar::Vec proximity, scalar::Vec neighbours) {
    scalar::Turn turn{};
    const scalar::Percepts percepts{proximity, {}, neighbours, 0, epuck::kGray};
    runBehaviour(motionOf(spec, settings), percepts, 0, turn);
    return runBehaviour(motionOf(spec, settings), percepts, 0, turn);
  };
  CHECK(run({kExploration, 5}, kStandardModules, {0.3F, 0.1F}, {}).right < 0);
  CHECK(run({kExploration, 5}, kAutomodeTreeModules, {0.3F, 0.1F}, {}).right > 0);
  CHECK(run({kExploration, 5}, kAutomodeTreeModules, {0.5F, 0.1F}, {}).right < 0);
  CHECK(run({kAttraction, 1}, kStandardModules, {}, {-4, 3}).left == doctest::Approx(-0.8 * 0.12));
  CHECK(run({kAttraction, 1}, kAutomodeTreeModules, {}, {-4, 3}).left ==
        doctest::Approx(-0.5 * 0.12));
  // The way is (3, 0) from the obstacle, and (0, 4) or (0, 8) from the neighbours.
  CHECK(run({kRepulsion, 2}, kAutomodeTreeModules, {-0.6F, 0}, {0, -2}).left ==
        doctest::Approx(0.6 * 0.12));
  CHECK(run({kIsolation, 2}, kStandardModules, {-0.6F, 0}, {0, -2}).left ==
        doctest::Approx(0.6 * 0.12));
  CHECK(run({kRepulsion, 2}, kStandardModules, {-0.6F, 0}, {0, -2}).left ==
        doctest::Approx(3 / std::sqrt(73) * 0.12));

  const auto chance = [](int id, int count) {
    return chanceOf(compile({id, 3, 2}, kAutomodeTreeModules), epuck::kGray, count);
  };
  CHECK(chance(kNeighbourCount, 2) == doctest::Approx(0.119203));
  CHECK(chance(kNeighbourCount, 3) == 0.5F);
  CHECK(chance(kNeighbourCount, 4) == 0);
  CHECK(chance(kInvertedNeighbourCount, 4) == 1);
}

TEST_CASE("one draw picks a transition as testing them in random order does") {
  Random random(11);
  for (int round = 0; round < 200; ++round) {
    std::vector<float> chances(1 + random.below(6));
    for (float& chance : chances)
      chance = static_cast<float>(std::clamp(random.uniform(-0.3, 1.3), 0.0, 1.0));
    ExitBounds bounds{};
    scalar::exitBounds(chances.data(), static_cast<int>(chances.size()), bounds.data());
    double expected = 0;
    std::size_t exit = 0;
    for (const double chance : chancesByShuffling(chances)) {
      expected += chance;
      REQUIRE(std::abs(bounds.at(exit++) - expected) < 1e-6);
    }
  }
}

TEST_CASE("no transition is tested on the tick that a state is entered") {
  const Controller flipFlop = parseController(
      "--nstates 2 --s0 1 --n0 1 --n0x0 0 --c0x0 5 --p0x0 1 --s1 1 --n1 1 --n1x0 0 --c1x0 5 --p1x0 "
      "1");
  const ProgramTables tables(flipFlop);
  onboard::MachineRunner runner;
  onboard::Stream stream(1, 1);
  std::string states;
  for (int tick = 0; tick < 8; ++tick)
    states += std::to_string(runner.step(tables.program(), {}, stream).module);
  CHECK(states == "00110011");
}

}  // namespace swarmsmith::test
