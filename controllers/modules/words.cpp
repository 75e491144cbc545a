#include "controllers/modules/words.hpp"

#include <fmt/core.h>

#include <cmath>

#include "robots/epuck.hpp"

namespace swarmsmith {
namespace {

std::string signalWords(double signal) {
  if (signal == epuck::kNoSignal) return "no signal";
  return signal == epuck::kAnySignal ? "any signal" : fmt::format("signal {}", signal);
}

}  // namespace

std::string describe(const BehaviourSpec& behaviour) {
  const double parameter = std::floor(behaviour.parameter);
  const std::string_view name = infoOf(behaviour).name;
  const double fewest = std::floor(behaviour.fewestNeighbours);
  const double most = std::floor(behaviour.mostNeighbours);
  const std::string signal = signalWords(behaviour.signal);
  switch (behaviour.id) {
    case kExploration:
      return fmt::format("{}: drive straight, and at an obstacle turn for {}", name,
                         parameter > 2 ? fmt::format("1 to {} ticks", parameter - 1) : "1 tick");
    case kPhototaxis:
      return fmt::format("{}: drive towards the light", name);
    case kAntiPhototaxis:
      return fmt::format("{}: drive away from the light", name);
    case kAttraction:
      return fmt::format("{}: drive towards other robots, with gain {}", name, parameter);
    case kRepulsion:
      return fmt::format("{}: drive away from other robots, with gain {}", name, parameter);
    case kGrouping:
      return fmt::format(
          "{}: drive towards other robots, with gain {}; succeed on hearing more than {}, fail on "
          "fewer than {}",
          name, parameter, most, fewest);
    case kIsolation:
      return fmt::format(
          "{}: drive away from other robots, with gain {}; succeed on hearing fewer than {}, fail "
          "on more than {}",
          name, parameter, fewest, most);
    case kEmitSignal:
      return fmt::format("{}: send {}, and succeed", name, signal);
    case kMeeting:
      return fmt::format(
          "{}: drive towards robots that send {}, with gain {}; succeed once their offsets sum to "
          "{} cm or less, fail if there are none",
          name, signal, parameter, std::floor(behaviour.nearCm));
    case kAcknowledgement:
      return fmt::format("{}: stand still{}; succeed on hearing {}, fail after waiting {} ticks",
                         name, behaviour.signal == epuck::kAnySignal ? "" : " and send " + signal,
                         signal, std::floor(behaviour.patienceTicks) + 1);
    default:
      return fmt::format("{}: stand still", name);
  }
}

std::string describe(const ConditionSpec& condition) {
  switch (condition.id) {
    case kBlackFloor:
    case kGrayFloor:
    case kWhiteFloor: {
      const std::string_view name = infoOf(condition).name;
      return fmt::format("on {} floor, with probability {}", name.substr(0, name.find('-')),
                         condition.p);
    }
    case kNeighbourCount:
    case kInvertedNeighbourCount: {
      if (condition.w == 0) return "with probability 0.5, whatever the neighbour count";
      const bool likesCrowds = (condition.id == kNeighbourCount) == (condition.w > 0);
      return fmt::format("when it hears {0} than {1} robots (an even chance at {1}, steepness {2})",
                         likesCrowds ? "more" : "fewer", condition.p, std::abs(condition.w));
    }
    case kReceivingSignal:
      return fmt::format("when it has heard {} in the last {} ticks", signalWords(condition.signal),
                         epuck::kMessageTicks);
    default:
      return fmt::format("at any time, with probability {}", condition.p);
  }
}

}  // namespace swarmsmith
