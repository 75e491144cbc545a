#include <iostream>
#include <map>
#include <string_view>

#include "bench/bench.hpp"

int main(int argc, char** argv) {
  namespace bench = swarmsmith::bench;
  try {
    const std::map<std::string_view, void (*)()> benchmarks{
        {"speed", bench::speed},
        {"architectures", bench::architectures},
        {"fidelity", bench::fidelity},
        {"box2d-speed", bench::box2dSpeed},
        {"box2d-fidelity", bench::box2dFidelity},
        {"scaling", bench::scaling},
        {"designs", bench::designs},
        {"methods", bench::methods},
        {"optimisers", bench::optimisers},
        {"irace", bench::irace},
        {"smac", bench::smac},
        {"exports", bench::exports},
        {"argos", bench::argos},
        {"studies", bench::studies}};
    const auto chosen = benchmarks.find(argc > 1 ? argv[1] : "speed");
    if (argc > 2 || chosen == benchmarks.end()) {
      std::cerr << "usage: swarmsmith-bench [NAME], one of:";
      for (const auto& benchmark : benchmarks) std::cerr << ' ' << benchmark.first;
      std::cerr << '\n';
      return 2;
    }
    chosen->second();
    return 0;
  } catch (const std::exception& error) {
    std::cerr << "swarmsmith-bench: " << error.what() << '\n';
    return 1;
  }
}
