#include "core/random.hpp"

#include <cmath>
#include <numeric>

namespace swarmsmith {

// Marsaglia's polar method.
double Random::normal() {
  while (true) {
    const double x = uniform(-1, 1);
    const double y = uniform(-1, 1);
    const double square = x * x + y * y;
    if (square > 0 && square < 1) return x * std::sqrt(-2 * std::log(square) / square);
  }
}

std::size_t Random::weighted(std::span<const double> weights) {
  double rest = uniform() * std::accumulate(weights.begin(), weights.end(), 0.0);
  for (std::size_t index = 0; index + 1 < weights.size(); ++index) {
    rest -= weights[index];
    if (rest < 0) return index;
  }
  return weights.size() - 1;
}

}  // namespace swarmsmith
