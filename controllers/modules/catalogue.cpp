#include "controllers/modules/catalogue.hpp"

#include <algorithm>
#include <stdexcept>

#include "robots/epuck.hpp"

namespace swarmsmith {
namespace {

constexpr Range kByteRange = Range::real(0, 255);
constexpr Range kGainRange = Range::real(1, 5);
constexpr Range kCountRange = Range::integer(0, 10);
constexpr Range kHeardSignals = Range::integer(1, epuck::kAnySignal);

template <typename Spec>
const ModuleInfo<Spec>& findModule(int id) {
  const auto found = std::ranges::find(allModules<Spec>(), id, &ModuleInfo<Spec>::id);
  if (found == allModules<Spec>().end()) throw std::invalid_argument("no module has this id");
  return *found;
}

}  // namespace

template <>
Modules<BehaviourSpec> allModules() {
  using Spec = BehaviourSpec;
  using Parameter = ModuleParameter<Spec>;
  constexpr Range kSent = Range::integer(1, epuck::kAnySignal - 1);
  constexpr Parameter kRwm{"rwm", &Spec::parameter, Range::integer(0, 65535),
                           Range::integer(1, 100)};
  constexpr Parameter kAtt{"att", &Spec::parameter, kByteRange, kGainRange};
  constexpr Parameter kRep{"rep", &Spec::parameter, kByteRange, kGainRange};
  constexpr Parameter kMin{"min", &Spec::fewestNeighbours, kByteRange, kCountRange};
  constexpr Parameter kMax{"max", &Spec::mostNeighbours, kByteRange, kCountRange};
  constexpr Senses kFollowsOthers = kProximitySense | kNeighboursSense;
  static const std::vector<ModuleInfo<Spec>> kBehaviours{
      {kExploration, "exploration", kProximitySense, {kRwm}},
      {kStop, "stop", 0, {}},
      {kPhototaxis, "phototaxis", kProximitySense | kLightSense, {}},
      {kAntiPhototaxis, "anti-phototaxis", kProximitySense | kLightSense, {}},
      {kAttraction, "attraction", kFollowsOthers, {kAtt}},
      {kRepulsion, "repulsion", kFollowsOthers, {kRep}},
      {kGrouping, "grouping", kFollowsOthers | kCountSense, {kMin, kMax, kAtt}},
      {kIsolation, "isolation", kFollowsOthers | kCountSense, {kMin, kMax, kRep}},
      {kEmitSignal,
       "emit-signal",
       0,
       {{"sig", &Spec::signal, Range::integer(0, kSent.high), kSent}}},
      {kMeeting,
       "meeting",
       kProximitySense | kSignalSense,
       {{"sig", &Spec::signal, kHeardSignals, kHeardSignals},
        {"dmin", &Spec::nearCm, Range::real(0, 65535), Range::integer(1, 50)},
        {"att", &Spec::parameter, Range::real(1, kByteRange.high), kGainRange}}},
      {kAcknowledgement,
       "acknowledgement",
       kSignalSense,
       {{"sig", &Spec::signal, kHeardSignals, kSent},
        {"tmax", &Spec::patienceTicks, kByteRange, Range::integer(1, 100)}}},
  };
  return kBehaviours;
}

template <>
Modules<ConditionSpec> allModules() {
  using Spec = ConditionSpec;
  using Parameter = ModuleParameter<Spec>;
  constexpr Parameter kChance{"p", &Spec::p, Range::real(0, 1), Range::real(0, 1)};
  constexpr Parameter kHalfway{"p", &Spec::p, Range::integer(0, 255), Range::integer(1, 10)};
  constexpr Parameter kSteepness{"w", &Spec::w, Range::real(-1000, 1000), Range::real(0, 20)};
  static const std::vector<ModuleInfo<Spec>> kConditions{
      {kBlackFloor, "black-floor", kGroundSense, {kChance}},
      {kGrayFloor, "gray-floor", kGroundSense, {kChance}},
      {kWhiteFloor, "white-floor", kGroundSense, {kChance}},
      {kNeighbourCount, "neighbour-count", kCountSense, {kHalfway, kSteepness}},
      {kInvertedNeighbourCount, "inverted-neighbour-count", kCountSense, {kHalfway, kSteepness}},
      {kFixedProbability, "fixed-probability", 0, {kChance}},
      {kReceivingSignal,
       "receiving-signal",
       kSignalSense,
       {{"sig", &Spec::signal, kHeardSignals, kHeardSignals}}},
  };
  return kConditions;
}

const ModuleInfo<BehaviourSpec>& infoOf(const BehaviourSpec& behaviour) {
  return findModule<BehaviourSpec>(behaviour.id);
}

const ModuleInfo<ConditionSpec>& infoOf(const ConditionSpec& condition) {
  return findModule<ConditionSpec>(condition.id);
}

}  // namespace swarmsmith
