// The robots' adapter, with the kinds of noise that ARGoS's e-puck lacks. Each is a <noise> element
// among the controller's parameters.

#include <algorithm>
#include <map>
#include <span>
#include <string>

#include "core/random.hpp"
#include "interop/epuck/onboard/adapter.hpp"
#include "robots/noise_model.hpp"
#include "sim/mission/geometry.hpp"

namespace swarmsmith {

class SimulatedRobot final : public onboard::Adapter {
 public:
  void Init(argos::TConfigurationNode& parameters) override {
    argos::GetNodeAttributeOrDefault(parameters, "anonymous", isAnonymous_, false);
    argos::TConfigurationNodeIterator element("noise");
    for (element = element.begin(&parameters); element != element.end(); ++element) {
      Noise& noise = noises_[element->GetAttribute("on")];
      argos::GetNodeAttribute(*element, "level", noise.level);
      if (element->GetAttribute("distribution") == "gaussian")
        noise.distribution = Distribution::kGaussian;
    }
    random_ = Random(freshSeed());
    leftGain_ = 1 + draw("wheel_bias");
    rightGain_ = 1 + draw("wheel_bias");
    Adapter::Init(parameters);
  }

 protected:
  [[nodiscard]] int identify() const override {
    return isAnonymous_ ? onboard::kAnonymous : Adapter::identify();
  }

  void disturbReadings(scalar::Readings& readings) override {
    disturb(readings.proximity, "proximity");
    disturb(readings.light, "light");
    disturb(readings.ground, "ground");
  }

  void disturbPacket(onboard::Packet& packet) override {
    packet.rangeCm += onboard::kCmPerM * draw("message_range");
    packet.bearingRad += static_cast<float>(toRadians(draw("message_bearing")));
  }

  void disturbCommand(onboard::Command& command) override {
    command.leftCmps *= leftGain_ + draw("wheels");
    command.rightCmps *= rightGain_ + draw("wheels");
  }

 private:
  float draw(std::string_view source) {
    const auto found = noises_.find(source);
    if (found == noises_.end()) return 0;
    const auto [level, distribution] = found->second;
    const bool isGaussian = distribution == Distribution::kGaussian;
    return static_cast<float>(level * (isGaussian ? random_.normal() : random_.uniform(-1, 1)));
  }

  void disturb(std::span<float> readings, std::string_view source) {
    for (float& reading : readings) reading = std::clamp(reading + draw(source), 0.0F, 1.0F);
  }

  bool isAnonymous_ = false;
  std::map<std::string, Noise, std::less<>> noises_;
  Random random_{0};
  float leftGain_ = 1;
  float rightGain_ = 1;
};

}  // namespace swarmsmith

namespace argos {
using swarmsmith::SimulatedRobot;
REGISTER_CONTROLLER(SimulatedRobot, "swarmsmith_simulated_controller")
}  // namespace argos
