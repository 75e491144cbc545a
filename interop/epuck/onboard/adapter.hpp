#pragma once

// Connects a `Robot` to the e-puck's ARGoS interface, on the robot or in the simulator.

#include <argos3/core/control_interface/ci_controller.h>
#include <argos3/plugins/robots/e-puck/control_interface/ci_epuck_ground_sensor.h>
#include <argos3/plugins/robots/e-puck/control_interface/ci_epuck_light_sensor.h>
#include <argos3/plugins/robots/e-puck/control_interface/ci_epuck_proximity_sensor.h>
#include <argos3/plugins/robots/e-puck/control_interface/ci_epuck_range_and_bearing_actuator.h>
#include <argos3/plugins/robots/e-puck/control_interface/ci_epuck_range_and_bearing_sensor.h>
#include <argos3/plugins/robots/e-puck/control_interface/ci_epuck_wheels_actuator.h>

#include "interop/epuck/onboard/stream.hpp"

namespace swarmsmith {
namespace onboard {

// NOLINTBEGIN(modernize-use-override): C++98
class Adapter : public argos::CCI_Controller {
 public:
  Adapter();

  /// The parameter `ticks` is the mission's length. Unless it `listens`, it ignores all packets.
  virtual void Init(argos::TConfigurationNode& parameters);
  virtual void ControlStep();
  virtual void Reset();

 protected:
  /// The number in the robot's name, which on a real one is its host name.
  virtual int identify() const;

  // Where a simulation adds the kinds of noise that ARGoS lacks.
  virtual void disturbReadings(scalar::Readings& /*readings*/) {}
  virtual void disturbPacket(Packet& /*packet*/) {}
  virtual void disturbCommand(Command& /*command*/) {}

  /// From ARGoS's seed.
  static uint32_t freshSeed();

 private:
  scalar::Readings read() const;
  void send(const Command& command);

  argos::CCI_EPuckProximitySensor* proximity_;
  argos::CCI_EPuckLightSensor* light_;
  argos::CCI_EPuckGroundSensor* ground_;
  argos::CCI_EPuckRangeAndBearingSensor* receiver_;
  argos::CCI_EPuckRangeAndBearingActuator* sender_;
  argos::CCI_EPuckWheelsActuator* wheels_;
  int missionTicks_;
  bool listens_;
  Stream stream_;
  Robot robot_;
};
// NOLINTEND(modernize-use-override)

}  // namespace onboard
}  // namespace swarmsmith
