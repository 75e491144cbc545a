#include <fmt/core.h>
#include <tbb/parallel_for.h>

#include <array>

#include "bench/bench.hpp"
#include "core/config.hpp"
#include "design/design.hpp"
#include "interop/argos/argos_run.hpp"
#include "sim/fast/fast_engine.hpp"
#include "sim/generator/mg1.hpp"
#include "sim/mission/read_mission.hpp"
#include "tests/reference/reference.hpp"

namespace swarmsmith::bench {
namespace {

/// Every kind of noise that ARGoS lacks, and the plug-in therefore adds.
constexpr std::string_view kOtherNoise = R"(
light = 0.2
ground = 0.03
proximity = 0.02
wheels = 0.2
wheel_bias = 0.1
message_loss = 0.7
message_range = 0.02
message_bearing = 30
distribution = { light = "gaussian", ground = "gaussian", proximity = "gaussian", wheels = "uniform" }
)";

constexpr std::string_view kSignallingTree =
    "selector(sequence(black-floor(p=1), emit-signal(sig=5)), meeting(sig=5, dmin=5, att=5), "
    "exploration(rwm=5))";

void compareOnArgos(reference::Case each, std::string_view title) {
  constexpr std::size_t kEpisodes = 100;
  const std::vector<Episode> batch = each.batch(kEpisodes);
  std::vector<double> scores(kEpisodes);
  tbb::parallel_for(std::size_t{0}, kEpisodes,
                    [&](std::size_t index) { scores[index] = scoreInArgos(batch[index]); });
  const Moments argos(scores);
  each.episodes = kEpisodes;
  each.mean = argos.mean();
  each.sd = argos.sd();
  const Moments ours(FastEngine().scores(each.batch(4000)));
  const reference::Agreement agreement(each, ours);
  fmt::print("{:<24} {:<10} {:<11} {:9.5g} {:9.5g} {:9.4g} {:9.4g} {:6.2f} {:8.0f}%\n",
             each.mission.name, title, each.model.name, argos.mean(), ours.mean(), argos.sd(),
             ours.sd(), agreement.z(),
             100 * std::abs(agreement.difference) / agreement.tolerance());
  static_cast<void>(std::fflush(stdout));
}

}  // namespace

void argos() {
  fmt::print("{:<24} {:<10} {:<11} {:>9} {:>9} {:>9} {:>9} {:>6} tolerance\n", "mission",
             "controller", "model", "ARGoS", "ours", "ARGoS sd", "our sd", "z");
  const FastEngine engine;
  const NoiseModel usual = loadNoiseModel("design-mg1");
  const NoiseModel other = readNoiseModel({kOtherNoise, "other"});
  for (std::uint64_t index = 0; index < mg1::kClassNames.size(); ++index) {
    const auto [name, text] = mg1::generate(1, index, static_cast<mg1::MissionClass>(index));
    const Mission mission = resolveMission({text, name});
    for (const char* method : {"chocolate", "maple", "evostick"}) {
      const Controller controller =
          designController({{&mission, 1}, &usual, &engine}, loadMethod(method), {10'000})
              .controller();
      compareOnArgos({0, mission, usual, controller}, method);
      if (method == std::string_view("chocolate"))
        compareOnArgos({0, mission, other, controller}, method);
    }
  }
  compareOnArgos({0, loadMission("marker-aggregation"), loadNoiseModel("design"),
                  parseController(kSignallingTree)},
                 "signals");
}

}  // namespace swarmsmith::bench
