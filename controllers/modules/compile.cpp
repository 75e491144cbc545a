#include "controllers/modules/compile.hpp"

#include <cmath>

namespace swarmsmith {

scalar::Behaviour motionOf(const BehaviourSpec& behaviour, const ModuleSettings& settings) {
  int id = behaviour.id;
  if (id == kGrouping || id == kMeeting) id = kAttraction;
  if (id == kIsolation) id = kRepulsion;
  if (id == kEmitSignal || id == kAcknowledgement) id = kStop;
  float parameter = static_cast<float>(std::floor(behaviour.parameter));
  if (behaviour.id == kRepulsion && settings.squaresRepulsionGain) parameter *= parameter;
  return {id, parameter, settings.obstacle, settings.slowestInner};
}

Action actionOf(const BehaviourSpec& behaviour, double successChance) {
  return {behaviour.id,
          static_cast<float>(successChance),
          static_cast<int>(behaviour.fewestNeighbours),
          static_cast<int>(behaviour.mostNeighbours),
          static_cast<int>(behaviour.signal),
          static_cast<float>(std::floor(behaviour.nearCm)),
          static_cast<int>(behaviour.patienceTicks)};
}

scalar::Condition compile(const ConditionSpec& condition, const ModuleSettings& settings) {
  return {condition.id, static_cast<float>(condition.p), static_cast<float>(condition.w),
          settings.wrapsNeighbourCount};
}

Colours coloursWhere(const ConditionSpec& condition, bool value) {
  if ((infoOf(condition).senses & kRadioSenses) != 0) return kAllColours;
  Colours colours = 0;
  for (int colour = 0; colour < epuck::kColours; ++colour) {
    const float chance = chanceOf(compile(condition, kStandardModules), colour, 0);
    if (value ? chance > 0 : chance < 1) colours |= 1U << colour;
  }
  return colours;
}

}  // namespace swarmsmith
