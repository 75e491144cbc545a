#include <fmt/core.h>
#include <tbb/parallel_for.h>

#include <array>
#include <atomic>

#include "bench/bench.hpp"
#include "core/folders.hpp"
#include "interop/epuck/epuck_export.hpp"
#include "interop/epuck/recording.hpp"
#include "tests/support/random_controllers.hpp"

namespace swarmsmith::bench {
namespace {

void validateAll(std::span<const Controller> controllers, const Toolchain& toolchain,
                 std::string_view title) {
  std::atomic<int> passed = 0;
  const auto start = std::chrono::steady_clock::now();
  tbb::parallel_for(std::size_t{0}, controllers.size(), [&](std::size_t index) {
    try {
      exportForEpuck(controllers[index], {}, TemporaryFolder().path(), toolchain);
      ++passed;
    } catch (const std::runtime_error& error) {
      fmt::print("{}\n{}\n", toText(controllers[index]), error.what());
    }
  });
  fmt::print("  {}: {} of {} pass, in {:.0f} s\n", title, passed.load(), controllers.size(),
             std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
}

void validateArchitecture(std::string_view name, Controller (*draw)(Random&)) {
  Random random(1);
  std::vector<Controller> controllers(100);
  int takes = 0;
  int shortened = 0;
  int ticks = 0;
  for (Controller& controller : controllers) {
    controller = draw(random);
    const SelfTestData data = recordSelfTest(controller, ProgramTables(controller));
    takes += data.takes;
    shortened += data.shortenedTakes;
    ticks += data.ticks;
  }
  fmt::print("{}: {} ticks in {} takes, of which rounding ends {} early\n", name, ticks, takes,
             shortened);
  validateAll(controllers, {}, "natively");
  validateAll(std::span(controllers).first(20), {"arm-linux-gnueabi-g++ -static", "qemu-arm"},
              "on ARM");
}

}  // namespace

void exports() {
  validateArchitecture("State machines",
                       [](Random& random) -> Controller { return test::randomMachine(random); });
  validateArchitecture("Trees",
                       [](Random& random) -> Controller { return test::randomTree(random); });
  validateArchitecture("Networks",
                       [](Random& random) -> Controller { return test::randomNetwork(random); });
}

}  // namespace swarmsmith::bench
