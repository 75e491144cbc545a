#include <doctest/doctest.h>

#include <algorithm>
#include <set>

#include "core/digest.hpp"
#include "design/study/backlog.hpp"
#include "design/study/grid.hpp"
#include "design/study/selection.hpp"
#include "sim/mission/read_mission.hpp"
#include "tests/support/methods.hpp"

namespace swarmsmith::test {
namespace {

Axis modelAxis(const std::string& key, const std::string& values) {
  return readAxis({"model", key, values, key});
}

}  // namespace

TEST_CASE("a range has its ends, and exact steps") {
  CHECK(modelAxis("light", "-0.3:0.3:0.1").values ==
        std::vector<std::string>{"-0.3", "-0.2", "-0.1", "0", "0.1", "0.2", "0.3"});
  CHECK(modelAxis("light", "[0, 1], [0.5, 1]").values ==
        std::vector<std::string>{"[0, 1]", "[0.5, 1]"});
}

TEST_CASE("a Latin hypercube has one point in each part of each axis") {
  for (const std::size_t points : {1U, 12U, 300U}) {
    const std::vector<Coupling> couplings{{{"light", "ground"}, ""}};
    const SettingGrid grid(
        {modelAxis("light", "0:1"), modelAxis("wheels", "2:4"), modelAxis("ground", "0:10")},
        couplings, LatinHypercube{points, points});
    std::set<int> lightParts;
    std::set<int> wheelParts;
    std::size_t alike = 0;
    for (std::size_t index = 0; index < grid.size(); ++index) {
      const Changes point = grid.point(index);
      const auto light = static_cast<int>(std::stod(point[0].value) * static_cast<double>(points));
      const auto wheels =
          static_cast<int>((std::stod(point[1].value) - 2) / 2 * static_cast<double>(points));
      lightParts.insert(light);
      wheelParts.insert(wheels);
      alike += light == wheels ? 1 : 0;
      CHECK(std::stod(point[2].value) == doctest::Approx(10 * std::stod(point[0].value)));
    }
    CHECK(lightParts.size() == points);
    CHECK(wheelParts == lightParts);
    CHECK(alike < 6);
  }
}

TEST_CASE("shards share all tasks evenly") {
  for (const std::size_t count : {1U, 2U, 7U}) {
    std::vector<int> sizes(count);
    for (std::size_t task = 0; task < 100; ++task) {
      int owners = 0;
      for (std::size_t index = 0; index < count; ++index) {
        if (!Shard{index, count}.has(task)) continue;
        ++owners;
        ++sizes[index];
      }
      CHECK(owners == 1);
    }
    CHECK(std::ranges::max(sizes) - std::ranges::min(sizes) <= 1);
  }
}

TEST_CASE("each episode draws its model from a family, uniformly and independently") {
  const NoiseModel family =
      readNoiseModel({"light = [0.2, 0.6]\nmessage_loss = [0, 1]\nground = 0.1", "family"});
  const Mission mission = loadMission("aac");
  const Controller controller = parseController("--nstates 1 --s0 1");
  const auto drawn = [&](auto level) {
    const FunctionEngine engine([&](const Episode& episode) { return level(*episode.model); });
    return Moments(assess({{&mission, 1}, &family, &engine}, controller, 4000, 1));
  };
  const Moments light = drawn([](const NoiseModel& model) { return model.light.level; });
  CHECK(std::abs(light.mean() - 0.4) < 0.01);
  CHECK(std::abs(light.sd() - 0.4 / std::sqrt(12)) < 0.005);
  CHECK(drawn([](const NoiseModel& model) { return model.ground.level; }).mean() ==
        doctest::Approx(0.1));
  const Moments covariance = drawn([](const NoiseModel& model) {
    return (model.light.level - 0.4) * (model.messageLoss - 0.5);
  });
  CHECK(std::abs(covariance.mean()) < 4 * covariance.standardError());
}

TEST_CASE("choosing the best of equal controllers does not inflate its reported score") {
  const Mission mission = loadMission("aac");
  const NoiseModel reality = loadNoiseModel("pseudo-reality");
  const NoiseModel design = loadNoiseModel("design");
  std::vector<Nominee> nominees;
  for (int turn = 1; turn <= 50; ++turn)
    nominees.push_back(
        {parseController(fmt::format("--nstates 1 --s0 0 --rwm0 {}", turn)), &design});
  const FunctionEngine engine([&](const Episode& episode) {
    const double luck = Random(episode.seed + digestOf(toText(episode.controllers[0]))).normal();
    return episode.model == &design ? luck + 10 : luck;
  });
  Moments reported;
  Moments inDesign;
  for (std::uint64_t seed = 0; seed < 100; ++seed) {
    const Leader best = findLeaders({{&mission, 1}, &reality, &engine}, nominees, 4, seed).front();
    reported.add(best.inWorld.mean());
    inDesign.add(best.inDesignModel.mean());
  }
  // The winner's mean on the seeds that chose it is about 1.1.
  CHECK(std::abs(reported.mean()) < 0.2);
  CHECK(std::abs(inDesign.mean() - 10) < 0.2);
}

}  // namespace swarmsmith::test
