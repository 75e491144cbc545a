#include <doctest/doctest.h>

#include <bit>
#include <deque>
#include <numeric>

#include "controllers/controller.hpp"
#include "design/design.hpp"
#include "sim/mission/read_mission.hpp"
#include "sim/objective/parse_formula.hpp"
#include "tests/support/worlds.hpp"

namespace swarmsmith::test {
namespace {

/// Episodes that differ in everything, in runs of up to 30 that share a mission and a model.
struct MixedBatch {
  std::deque<Mission> missions;
  std::deque<Controller> controllers;
  std::array<NoiseModel, 2> models{loadNoiseModel("design"), loadNoiseModel("pseudo-reality")};
  std::vector<Episode> episodes;

  MixedBatch() {
    Random random(5);
    models[1].wheelBias.level = 0.1;
    models[1].messageBearingDegrees.level = 5;
    models[1].proximity.distribution = Distribution::kGaussian;
    for (const char* name : {"aac", "guided-shelter", "sca", "hexagon-homing", "foraging"}) {
      missions.push_back(loadMission(name));
    }
    for (const int robots : {1, 2, 5, 7, 10, 13, 16, 25, 33, 48, 90}) {
      missions.push_back(randomMission(random, robots, 500));
      missions.back().objective =
          parseFormula({"sum(count(inside(disc, hidden, box)) + average(nearest) + "
                        "count(colliding) + cluster(0.3)) + final(gap(box, moving, 2))"},
                       missions.back());
    }
    for (const Mission& mission : missions) {
      for (const NoiseModel& model : models) {
        for (std::size_t left = 1 + random.below(30); left > 0; --left) {
          controllers.emplace_back(randomController(random));
          episodes.push_back({&mission, &model, {&controllers.back(), 1}, random.bits()});
        }
      }
    }
  }
};

/// The targets that round alike, because they fuse multiplication and addition.
std::vector<SimdTarget> fusingTargets() {
  std::vector<SimdTarget> targets = supportedSimdTargets();
  std::erase(targets, SimdTarget::kSse4);
  return targets;
}

std::uint64_t hashOf(const std::vector<double>& scores) {
  std::uint64_t hash = 0;
  for (const double score : scores) hash = branchSeed(hash, std::bit_cast<std::uint64_t>(score));
  return hash;
}

}  // namespace

// The two constants change whenever scores do. Users' seeds then mean something new, so update
// them only together with the changelog and the engine's revision.
TEST_CASE("a seed gives the same scores and design for any threads, batch and vector width") {
  constexpr std::uint64_t kScoresHash = 0xFC748D914F4C3668U;
  REQUIRE(FastEngine(SimdTarget::kAvx2).revision() == "1");
  const std::string kDesigned =
      "--nstates 3 --s0 0 --rwm0 36 --n0 4 --n0x0 1 --c0x0 0 --p0x0 0.17 --n0x1 0 --c0x1 2 --p0x1 "
      "0.81 --n0x2 0 --c0x2 4 --p0x2 10 --w0x2 15.06 --n0x3 0 --c0x3 2 --p0x3 0.59 --s1 0 --rwm1 "
      "82 --n1 3 --n1x0 0 --c1x0 0 --p1x0 0.09 --n1x1 0 --c1x1 1 --p1x1 0.05 --n1x2 1 --c1x2 4 "
      "--p1x2 2 --w1x2 4.66 --s2 0 --rwm2 37 --n2 4 --n2x0 0 --c2x0 2 --p2x0 0.56 --n2x1 1 --c2x1 "
      "0 --p2x1 0.32 --n2x2 1 --c2x2 5 --p2x2 0.81 --n2x3 1 --c2x3 4 --p2x3 5 --w2x3 2.57";

  const MixedBatch batch;
  const Mission foraging = loadMission("foraging");
  const Method chocolate = loadMethod("chocolate");
  for (const SimdTarget target : fusingTargets()) {
    INFO(std::string(nameOf(target)));
    const FastEngine engine(target);
    for (const int threads : {1, 2, 7}) {
      CHECK(hashOf(withThreads(threads, [&] { return engine.scores(batch.episodes); })) ==
            kScoresHash);
      const World world{{&foraging, 1}, batch.models.data(), &engine};
      const Design design =
          withThreads(threads, [&] { return designController(world, chocolate, {2000, 7}); });
      CHECK(toText(design.controller()) == kDesigned);
    }

    std::vector<double> alone;
    alone.reserve(batch.episodes.size());
    for (const Episode& episode : batch.episodes)
      alone.push_back(engine.scores({&episode, 1}).front());
    CHECK(hashOf(alone) == kScoresHash);

    std::vector<double> backwards =
        engine.scores(std::vector(batch.episodes.rbegin(), batch.episodes.rend()));
    std::ranges::reverse(backwards);
    CHECK(hashOf(backwards) == kScoresHash);
  }
}

TEST_CASE("on every target, robots in a crowd end in the same place alone as in a batch") {
  const Mission mission = changedMission("guided-shelter", {{"duration", "40"}});
  const NoiseModel model = loadNoiseModel("design");
  const std::array crowders{parseController("--nstates 1 --s0 4 --att0 5"),
                            parseController("--nstates 1 --s0 2")};
  std::vector<Episode> episodes(9);
  for (std::size_t seed = 0; seed < episodes.size(); ++seed) {
    episodes[seed] = {&mission, &model, {&crowders.at(seed % 2), 1}, seed, true};
  }
  for (const SimdTarget target : supportedSimdTargets()) {
    const std::vector<Outcome> together =
        withThreads(1, [&] { return FastEngine(target).run(episodes, {}); });
    for (const Episode& episode : episodes) {
      const Outcome alone = traced(mission, model, episode.controllers, episode.seed, target);
      CHECK(posesOf(alone.trace.back()) == posesOf(together[episode.seed].trace.back()));
    }
  }
}

}  // namespace swarmsmith::test
