#include "core/simd_target.hpp"

#include <array>
#include <cstdlib>
#include <stdexcept>

#include "core/error.hpp"
#include "core/text.hpp"

namespace swarmsmith {

std::string_view nameOf(SimdTarget target) {
  constexpr std::array<std::string_view, 4> kNames{"avx512", "avx2", "sse4", "neon"};
  return kNames.at(static_cast<std::size_t>(target));
}

// Highway's own detection lives in its shared library, whose loading costs 5 ms per process.
std::vector<SimdTarget> supportedSimdTargets() {
  std::vector<SimdTarget> targets;
#if defined(__x86_64__)
  const bool sse4 = __builtin_cpu_supports("sse4.2");
  const bool avx2 = sse4 && __builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma") &&
                    __builtin_cpu_supports("bmi2");
  const bool avx512 = avx2 && __builtin_cpu_supports("avx512vl") &&
                      __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512bw");
  if (avx512) targets.push_back(SimdTarget::kAvx512);
  if (avx2) targets.push_back(SimdTarget::kAvx2);
  if (sse4) targets.push_back(SimdTarget::kSse4);
#elif defined(__aarch64__)
  targets.push_back(SimdTarget::kNeon);
#endif
  return targets;
}

SimdTarget defaultSimdTarget() {
  const std::vector<SimdTarget> targets = supportedSimdTargets();
  if (targets.empty()) throw std::runtime_error("swarmsmith needs a processor with SSE4 or NEON");
  const char* wanted = std::getenv("SWARMSMITH_SIMD");
  if (wanted == nullptr || *wanted == '\0') return targets.front();
  std::vector<std::string_view> names;
  for (const SimdTarget target : targets) {
    if (nameOf(target) == wanted) return target;
    names.push_back(nameOf(target));
  }
  throw InputError("SWARMSMITH_SIMD: {} is not a target of this processor; {}", inQuotes(wanted),
                   suggest(wanted, names));
}

}  // namespace swarmsmith
