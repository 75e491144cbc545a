#include "interop/argos/read_devices.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "core/notes.hpp"
#include "core/text.hpp"
#include "interop/argos/labels.hpp"

namespace swarmsmith {
namespace {

constexpr double kUpstreamRadioRangeM = 0.8;
constexpr const char* kRadio = "epuck_range_and_bearing";

class DeviceReader {
 public:
  Devices read(const XmlElement& controller) && {
    if (controller.name().find("_bin_") != std::string_view::npos)
      controller.fail("swarmsmith has no networks with binary inputs");
    const XmlElement sensors = controller.at("sensors");
    const XmlElement actuators = controller.at("actuators");
    readLevel(sensors.at("epuck_proximity"), "default", "noise_level", "proximity");
    readLevel(sensors.at("epuck_light"), "default", "noise_level", "light");
    readLevel(sensors.at("epuck_ground"), "rot_z_only", "noise_level", "ground");
    readLevel(actuators.at("epuck_wheels"), "default", "noise_std_dev", "wheels");
    readReceiver(sensors.at(kRadio));
    const XmlElement sender = actuators.at(kRadio);
    accept(sender, "medium", {"implementation", "medium", "data_size", "range"});
    devices_.radioRangeM = sender.numberOr("range", kUpstreamRadioRangeM, Range::real(0, 120));
    // Signals need all four bytes, and the other controllers only the first.
    for (const XmlElement& radio : {sender, sensors.at(kRadio)}) {
      const bool hasSignals =
          controller.name().ends_with("_bt") || controller.name() == kOwnController;
      static_cast<void>(radio.numberOr("data_size", 4, Range::integer(hasSignals ? 4 : 1, 4)));
    }
    if (controller.name() == kOwnController) readOwnNoise(controller.at("params"));
    return std::move(devices_);
  }

 private:
  void accept(const XmlElement& device, std::string_view implementation,
              std::initializer_list<std::string_view> attributes) {
    if (device.text("implementation") != implementation) {
      device.fail(fmt::format("implementation: found {}; swarmsmith models {}",
                              inQuotes(device.text("implementation")), inQuotes(implementation)));
    }
    std::ranges::move(device.attributesBesides(attributes), std::back_inserter(devices_.ignored));
  }

  void setLevel(const XmlElement& device, const char* attribute, std::string_view key) {
    devices_.model.set(key, fmt::to_string(device.numberOr(attribute, 0, Range::real(0, 1))),
                       device.place());
  }

  void readLevel(const XmlElement& device, std::string_view implementation, const char* attribute,
                 std::string_view key) {
    accept(device, implementation, {"implementation", "show_rays", attribute});
    setLevel(device, attribute, key);
  }

  void readReceiver(const XmlElement& receiver) {
    accept(receiver, "medium",
           {"implementation", "medium", "data_size", "show_rays", "loss_probability",
            "noise_std_dev", "real_range_noise", "max_packets"});
    setLevel(receiver, "loss_probability", "message_loss");
    if (receiver.has("noise_std_dev") && receiver.numbers("noise_std_dev", 1).front() > 0) {
      receiver.fail(
          "noise_std_dev: swarmsmith cannot model this shift of a message's position in three "
          "dimensions; remove it, and use a model with message_range and message_bearing");
    }
    if (receiver.textOr("real_range_noise", "false") != "false")
      receiver.fail("real_range_noise: swarmsmith cannot model it");
    if (receiver.has("max_packets")) receiver.fail("max_packets: swarmsmith cannot model it");
  }

  void readOwnNoise(const XmlElement& parameters) {
    if (parameters.numbers("ticks", 1).front() < INT32_MAX ||
        parameters.textOr("listens", "true") != "true")
      parameters.fail(
          "swarmsmith cannot model robots that stop early or ignore packets; change the length or "
          "the range instead");
    for (const XmlElement& noise : parameters.children()) {
      const std::string key = noise.text("on");
      if (const auto native = devices_.model.root().find(key);
          native && native->inlineText() != "0")
        noise.fail(
            fmt::format("{} has noise on its device too; keep one of the two", inQuotes(key)));
      devices_.model.set(key, noise.text("level"), noise.place());
      devices_.model.set("distribution." + key, noise.text("distribution"), noise.place());
    }
  }

  Devices devices_;
};

/// AutoMoDe reads from the sixth letter on, and NEAT's controllers from the first digit.
int idIn(const std::string& name, bool isAutomode) {
  const std::size_t start = isAutomode ? 5 : name.find_first_of("0123456789");
  const std::string rest = name.substr(std::min(start, name.size()));
  return parseNumber<int>(rest.substr(0, rest.find_first_not_of("0123456789"))).value_or(0);
}

}  // namespace

Devices readDevices(const XmlElement& controller) { return DeviceReader().read(controller); }

bool shareOneId(const XmlElement& controller, const std::vector<std::string>& robotNames) {
  const bool isAutomode = controller.name().starts_with("automode");
  if (controller.name() == kOwnController) return false;
  if (!isAutomode && controller.name().find("nn_") == std::string_view::npos) {
    note(
        fmt::format("{}: swarmsmith does not know it, and takes it that all robots hear each other",
                    controller.place()));
    return false;
  }
  std::map<int, std::vector<const std::string*>> namesById;
  // A message has one byte for it.
  for (const std::string& name : robotNames)
    namesById[idIn(name, isAutomode) % 256].push_back(&name);
  if (namesById.size() == 1) return robotNames.size() > 1;
  for (const auto& [id, names] : namesById) {
    if (names.size() == 1) continue;
    controller.fail(fmt::format(
        "upstream gives the robots {} and {} the same id, {}, so only some robots would hear each "
        "other, which swarmsmith cannot model; name them epuck1, epuck2 and so on",
        inQuotes(*names[0]), inQuotes(*names[1]), id));
  }
  return false;
}

}  // namespace swarmsmith
