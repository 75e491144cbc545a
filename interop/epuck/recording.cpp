#include "interop/epuck/recording.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <memory>

#include "core/config.hpp"
#include "interop/epuck/onboard/agreement.hpp"
#include "interop/epuck/onboard/checksum.hpp"
#include "sim/fast/fast_engine.hpp"
#include "sim/mission/read_mission.hpp"

namespace swarmsmith {
namespace {

constexpr std::string_view kProvingGround = R"(
duration = 30
robots = 24
start = { circle = { center = [0, 0], radius = 0.6 } }
arena = { sides = 6, side = 0.65 }
lights = [{ position = [0.3, 0.4, 0.5], intensity = 1.5 }]
zones = [
  { name = "a", floor = "black", rectangle = { center = [-0.45, 0], size = [0.3, 2] } },
  { name = "b", floor = "white", rectangle = { center = [-0.15, 0], size = [0.3, 2] } },
  { name = "c", floor = "black", circle = { center = [0.25, 0.3], radius = 0.15 } },
  { name = "d", floor = "white", circle = { center = [0.3, -0.3], radius = 0.15 } },
]
objective = { kind = "time-in-zone", zones = ["a"] }
)";

/// An episode for each, so that robots have from no neighbours to a dozen.
constexpr std::array kMessageLosses{0.85, 0.0, 0.97, 0.5, 0.85, 1.0, 0.2, 0.7};
/// Each episode gives at least this many ticks, if it can.
constexpr int kTicksPerEpisode = 300;
/// Past this, no further take is kept for what it exercises.
constexpr std::size_t kLargestBytes = std::size_t{8} << 20;
constexpr int kTicksAfterMission = 2;

/// Gives the robot's code the simulator's draws, and notes what it does with them.
struct Witness {
  const RobotTick* tick;
  Deeds* deeds;
  std::vector<std::pair<int, float>> draws{};

  float draw(int purpose) {
    return draws.emplace_back(purpose, tick->draws.at(static_cast<std::size_t>(purpose))).second;
  }
  void tookExit(int exit) const { deeds->emplace(Deed::kExitTaken, exit); }
  void ticked(int node, bool succeeds, bool fails) const {
    const Deed ending = succeeds ? Deed::kLeafSucceeded : Deed::kLeafFailed;
    deeds->emplace(succeeds || fails ? ending : Deed::kLeafRan, node);
  }
  [[nodiscard]] scalar::Heard heard(int signal) const {
    return tick->heard.at(static_cast<std::size_t>(signal) - 1);
  }
};

onboard::Command commandOf(int id, scalar::Wheels wheels, int signal, int module) {
  return {onboard::kCmPerM * wheels.left, onboard::kCmPerM * wheels.right,
          onboard::payloadOf(id, signal), module};
}

/// As a real board reports them: with bearings in (0, 2 pi], and now and then an earlier packet of
/// the same sender, an echo of the robot's own, and a failed measurement.
std::vector<onboard::Packet> packetsOf(const RobotTick& tick, int id, int number) {
  std::vector<onboard::Packet> packets;
  for (const auto& [sender, message] : tick.links) {
    const onboard::Payload payload = onboard::payloadOf(sender, message.signal);
    if ((number + sender) % 16 == 0) packets.push_back({3, 1, payload});
    const auto turn = static_cast<float>(message.bearingRad > 0 ? 0 : kTurnRad);
    packets.push_back({message.rangeCm, message.bearingRad + turn, payload});
  }
  if (number % 7 == 0) packets.push_back({2, 4, onboard::payloadOf(id, 1)});
  if (number % 9 == 0) packets.push_back({5, 0, onboard::payloadOf(onboard::kIds - 1, 1)});
  return packets;
}

/// Up to the rounding of the engine's fixed-point sums.
bool areAlike(const scalar::Percepts& plain, const RobotTick& tick) {
  const auto isNear = [](scalar::Vec a, scalar::Vec b, float bound) {
    return dot(a - b, a - b) <= bound * bound;
  };
  // Readings that nearly cancel magnify the rounding of their sum's direction.
  scalar::Vec light = scalar::vec(0, 0);
  for (std::size_t sensor = 0; sensor < epuck::kRingSensors; ++sensor) {
    light = mulAdd(tick.readings.light[sensor],
                   scalar::vec(epuck::kNominalCos[sensor], epuck::kNominalSin[sensor]), light);
  }
  constexpr float kRounding = 5e-4F;
  const scalar::Percepts& engine = tick.percepts;
  return plain.floor == engine.floor && plain.neighbourCount == engine.neighbourCount &&
         isNear(plain.proximity, engine.proximity, kRounding) &&
         isNear(plain.neighbours, engine.neighbours, kRounding) &&
         isNear(plain.light, engine.light,
                kRounding / std::sqrt(std::min(1.0F, dot(light, light))));
}

struct RecordedTick {
  const RobotTick* sensed;
  std::vector<std::pair<int, float>> draws;
  onboard::Command command;
};

/// One robot's episode.
class Take {
 public:
  Take(const onboard::Program& program, const Outcome& outcome, int id) : id_(id) {
    const auto robot = std::make_unique<onboard::Robot>(program, id, std::ssize(outcome.trace));
    // Fed the engine's own percepts, it tells rounding from a fault.
    const auto twin = std::make_unique<onboard::Runner>(program);
    bool isOnlyRounding = true;
    Deeds fresh;
    Deeds ignored;
    for (const std::vector<RobotTick>& swarm : outcome.trace) {
      const RobotTick& tick = swarm[static_cast<std::size_t>(id)];
      const onboard::Command expected = commandOf(id, tick.wheels, tick.signal, tick.module);
      for (const onboard::Packet& packet : packetsOf(tick, id, length())) robot->receive(packet);
      Witness witness{&tick, &fresh};
      const onboard::Command found = robot->step(tick.readings, witness);
      Witness twinWitness{&tick, &ignored};
      const auto [wheels, signal, module] =
          twin->step(tick.readings, tick.percepts, twinWitness, twinWitness);
      isOnlyRounding = isOnlyRounding && areAlike(robot->percepts(), tick) &&
                       onboard::agrees(commandOf(id, wheels, signal, module), expected,
                                       onboard::kToleranceCmps / 10);
      // The other half is left for another processor's rounding.
      if (!onboard::agrees(found, expected, onboard::kToleranceCmps / 2)) {
        isShortened = isOnlyRounding;
        if (isShortened) return;
        agrees = false;
      }
      noteDeeds(program, *robot, tick);
      deeds.merge(fresh);
      ticks_.push_back({&tick, std::move(witness.draws), expected});
    }
  }

  [[nodiscard]] int length() const { return static_cast<int>(ticks_.size()); }

  /// The mission ends with the take, and some ticks follow in which the robot must stand.
  void appendTo(std::string& text) const {
    text += fmt::format("{} {} {}\n", id_, length(), length() + kTicksAfterMission);
    int number = 0;
    for (const RecordedTick& tick : ticks_) appendTick(tick, number++, text);
    const onboard::Command rest = commandOf(id_, {0, 0}, epuck::kNoSignal, onboard::kNoModule);
    for (int after = 0; after < kTicksAfterMission; ++after)
      appendTick({ticks_.back().sensed, {}, rest}, number++, text);
  }

  Deeds deeds;
  bool isShortened = false;
  bool agrees = true;

 private:
  void noteDeeds(const onboard::Program& program, const onboard::Robot& robot,
                 const RobotTick& tick) {
    if (program.architecture == onboard::kMachineProgram)
      deeds.emplace(Deed::kStateRan, tick.module);
    for (int input = 0; input < program.inputCount; ++input) {
      if (robot.runner().networkInputs()[input] != 0) deeds.emplace(Deed::kInputFed, input);
    }
    deeds.emplace(Deed::kFloorSeen, tick.percepts.floor);
    deeds.emplace(Deed::kSignalSent, tick.signal);
    for (const Link& link : tick.links) deeds.emplace(Deed::kSignalReceived, link.message.signal);
  }

  void appendTick(const RecordedTick& tick, int number, std::string& text) const {
    const auto out = std::back_inserter(text);
    const scalar::Readings& readings = tick.sensed->readings;
    const std::vector<onboard::Packet> packets = packetsOf(*tick.sensed, id_, number);
    fmt::format_to(out, "{} {} {}  {}", fmt::join(readings.proximity, " "),
                   fmt::join(readings.light, " "), fmt::join(readings.ground, " "), packets.size());
    for (const auto& [rangeCm, bearingRad, payload] : packets)
      fmt::format_to(out, " {} {} {}", rangeCm, bearingRad, fmt::join(payload.bytes, " "));
    fmt::format_to(out, "  {}", tick.draws.size());
    for (const auto& [purpose, value] : tick.draws) fmt::format_to(out, " {} {}", purpose, value);
    const auto& [left, right, payload, module] = tick.command;
    fmt::format_to(out, "  {} {} {} {}\n", left, right, fmt::join(payload.bytes, " "), module);
  }

  int id_;
  std::vector<RecordedTick> ticks_;
};

}  // namespace

SelfTestData recordSelfTest(const Controller& controller, const ProgramTables& tables) {
  Mission mission = readMission(Config(kProvingGround, "proving ground"));
  const std::vector<Light> lights = mission.lights;
  NoiseModel model = loadNoiseModel("design");
  SelfTestData data;
  for (std::uint64_t seed = 0; seed < kMessageLosses.size(); ++seed) {
    model.messageLoss = kMessageLosses.at(seed);
    mission.lights = seed % 3 == 2 ? std::vector<Light>() : lights;
    const Episode episode{&mission, &model, {&controller, 1}, seed, true};
    const Outcome outcome = std::move(FastEngine().run({&episode, 1}, {}).front());
    const int wanted = data.ticks + kTicksPerEpisode;
    for (int robot = 0; robot < mission.robots; ++robot) {
      Take take(tables.program(), outcome, robot);
      const bool addsDeeds =
          data.text.size() < kLargestBytes && !std::ranges::includes(data.deeds, take.deeds);
      const bool showsFault = data.agrees && !take.agrees;
      if (take.length() == 0 || (data.ticks >= wanted && !addsDeeds && !showsFault)) continue;
      take.appendTo(data.text);
      data.deeds.merge(take.deeds);
      ++data.takes;
      data.ticks += take.length();
      data.shortenedTakes += take.isShortened ? 1 : 0;
      data.agrees = data.agrees && take.agrees;
    }
  }
  data.text =
      fmt::format("{} {}\n{}", onboard::Checksum(tables.program()).value(), data.takes, data.text);
  return data;
}

}  // namespace swarmsmith
