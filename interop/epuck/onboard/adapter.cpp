#include "interop/epuck/onboard/adapter.hpp"

#include <argos3/core/utility/math/rng.h>
#include <stdlib.h>

namespace swarmsmith {
namespace onboard {

Adapter::Adapter()
    : proximity_(),
      light_(),
      ground_(),
      receiver_(),
      sender_(),
      wheels_(),
      missionTicks_(0),
      listens_(true),
      stream_(0, 0),
      robot_(kProgram, 0, 0) {}

void Adapter::Init(argos::TConfigurationNode& parameters) {
  proximity_ = GetSensor<argos::CCI_EPuckProximitySensor>("epuck_proximity");
  light_ = GetSensor<argos::CCI_EPuckLightSensor>("epuck_light");
  ground_ = GetSensor<argos::CCI_EPuckGroundSensor>("epuck_ground");
  receiver_ = GetSensor<argos::CCI_EPuckRangeAndBearingSensor>("epuck_range_and_bearing");
  sender_ = GetActuator<argos::CCI_EPuckRangeAndBearingActuator>("epuck_range_and_bearing");
  wheels_ = GetActuator<argos::CCI_EPuckWheelsActuator>("epuck_wheels");
  argos::GetNodeAttribute(parameters, "ticks", missionTicks_);
  argos::GetNodeAttributeOrDefault(parameters, "listens", listens_, true);

  stream_ = Stream(freshSeed(), identify());
  Adapter::Reset();
}

void Adapter::Reset() {
  robot_ = Robot(kProgram, identify(), missionTicks_);
  send(robot_.rest());
}

void Adapter::ControlStep() {
  const argos::CCI_EPuckRangeAndBearingSensor::TPackets& packets = receiver_->GetPackets();
  for (size_t index = 0; listens_ && index < packets.size(); ++index) {
    const argos::CCI_EPuckRangeAndBearingSensor::SReceivedPacket& received = *packets[index];
    Packet packet = {static_cast<float>(received.Range),
                     static_cast<float>(received.Bearing.GetValue()),
                     {{received.Data[0], received.Data[1], received.Data[2], received.Data[3]}}};
    disturbPacket(packet);
    robot_.receive(packet);
  }
  receiver_->ClearPackets();
  scalar::Readings readings = read();
  disturbReadings(readings);
  Command command = robot_.step(readings, stream_);
  disturbCommand(command);
  send(command);
}

int Adapter::identify() const {
  const std::string& name = GetId();
  const size_t digits = name.find_first_of("0123456789");
  const int id = digits == std::string::npos ? kIds : atoi(name.c_str() + digits);
  // Robots that shared an id would silently ignore each other.
  if (id < 0 || id >= kIds)
    throw argos::CARGoSException("The robot's name, " + name + ", needs a number from 0 to 255");
  return id;
}

uint32_t Adapter::freshSeed() {
  return argos::CRandom::CreateRNG("argos")->Uniform(argos::CRange<argos::UInt32>(0, 1U << 30U));
}

scalar::Readings Adapter::read() const {
  const argos::CCI_EPuckGroundSensor::SReadings& ground = ground_->GetReadings();
  scalar::Readings readings = {{0},
                               {0},
                               {static_cast<float>(ground.Left), static_cast<float>(ground.Center),
                                static_cast<float>(ground.Right)}};
  for (size_t sensor = 0; sensor < static_cast<size_t>(epuck::kRingSensors); ++sensor) {
    readings.proximity[sensor] = static_cast<float>(proximity_->GetReadings()[sensor].Value);
    readings.light[sensor] = static_cast<float>(light_->GetReadings()[sensor].Value);
  }
  return readings;
}

void Adapter::send(const Command& command) {
  wheels_->SetLinearVelocity(command.leftCmps, command.rightCmps);
  sender_->SetData(command.payload.bytes);
}

}  // namespace onboard
}  // namespace swarmsmith

// ARGoS's macro needs its own namespace, and a plain name.
namespace argos {
typedef swarmsmith::onboard::Adapter SwarmsmithAdapter;
REGISTER_CONTROLLER(SwarmsmithAdapter, "swarmsmith_controller")
}  // namespace argos
