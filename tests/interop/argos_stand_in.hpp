#pragma once

// Just enough of ARGoS's interface to build, lint and drive the adapter and the loop function where
// ARGoS is not installed. CMake makes each of their ARGoS includes lead here.

#include <any>
#include <array>
#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <pugixml.hpp>
#include <sstream>
#include <stdexcept>
#include <string>
#include <vector>

// NOLINTBEGIN(readability-identifier-naming): the names are ARGoS's.
namespace argos {

using UInt32 = std::uint32_t;
using std::any_cast;

class CARGoSException : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

struct TConfigurationNode {
  pugi::xml_node node;

  std::string GetAttribute(const char* name) const { return node.attribute(name).value(); }
};

inline TConfigurationNode& GetNode(TConfigurationNode& parent, const char* name) {
  static std::map<pugi::xml_node, TConfigurationNode> nodes;
  const pugi::xml_node child = parent.node.child(name);
  if (child.empty()) throw CARGoSException(name);
  return nodes[child] = {child};
}

template <typename Value>
void GetNodeAttribute(TConfigurationNode& element, const char* name, Value& value) {
  std::istringstream text(element.GetAttribute(name));
  if (!(text >> std::boolalpha >> value)) throw CARGoSException(name);
}

template <typename Value>
void GetNodeAttributeOrDefault(TConfigurationNode& element, const char* name, Value& value,
                               Value fallback) {
  value = fallback;
  if (!element.GetAttribute(name).empty()) GetNodeAttribute(element, name, value);
}

class TConfigurationNodeIterator {
 public:
  explicit TConfigurationNodeIterator(const char* name, pugi::xml_node node = {})
      : name_(name), current_{node} {}

  TConfigurationNodeIterator begin(const TConfigurationNode* parent) const {
    return TConfigurationNodeIterator(name_, parent->node.child(name_));
  }
  TConfigurationNodeIterator end() const { return TConfigurationNodeIterator(name_); }
  bool operator==(const TConfigurationNodeIterator& other) const {
    return current_.node == other.current_.node;
  }
  void operator++() { current_.node = current_.node.next_sibling(name_); }
  TConfigurationNode& operator*() { return current_; }
  TConfigurationNode* operator->() { return &current_; }

 private:
  const char* name_;
  TConfigurationNode current_;
};

template <typename Value>
struct CRange {
  CRange(Value /*low*/, Value /*high*/) {}
};

/// Every robot gets the same seed, as real ones that start together may.
struct CRandom {
  std::uint32_t seed = 7;

  static CRandom* CreateRNG(const char* /*category*/) {
    static CRandom only;
    return &only;
  }
  UInt32 Uniform(CRange<UInt32> /*range*/) const { return seed; }
};

struct RingSensor {
  struct SReading {
    double Value = 0;
  };
  std::array<SReading, 8> readings{};

  const auto& GetReadings() const { return readings; }
};
struct CCI_EPuckProximitySensor : RingSensor {};
struct CCI_EPuckLightSensor : RingSensor {};

struct CCI_EPuckGroundSensor {
  struct SReadings {
    double Left = 0.5;
    double Center = 0.5;
    double Right = 0.5;
  };
  SReadings readings;

  const SReadings& GetReadings() const { return readings; }
};

struct CCI_EPuckRangeAndBearingSensor {
  struct SReceivedPacket {
    struct Angle {
      double radians = 0;
      double GetValue() const { return radians; }
    };
    double Range = 0;
    Angle Bearing;
    std::array<std::uint8_t, 4> Data{};
  };
  using TPackets = std::vector<SReceivedPacket*>;
  TPackets packets;

  const TPackets& GetPackets() const { return packets; }
  void ClearPackets() { packets.clear(); }
};

struct CCI_EPuckRangeAndBearingActuator {
  std::vector<int> data;

  void SetData(const std::uint8_t* bytes) { data.assign(bytes, bytes + 4); }
};

struct CCI_EPuckWheelsActuator {
  std::array<double, 2> speeds{};

  void SetLinearVelocity(double left, double right) { speeds = {left, right}; }
};

struct Plugin {
  Plugin() = default;
  Plugin(const Plugin&) = delete;
  Plugin& operator=(const Plugin&) = delete;
  virtual ~Plugin() = default;

  virtual void Init(TConfigurationNode& settings) = 0;
  virtual void Reset() = 0;
};

struct CCI_Controller : Plugin {
  std::string robotName;
  std::tuple<CCI_EPuckProximitySensor, CCI_EPuckLightSensor, CCI_EPuckGroundSensor,
             CCI_EPuckRangeAndBearingSensor, CCI_EPuckRangeAndBearingActuator,
             CCI_EPuckWheelsActuator>
      devices;

  virtual void ControlStep() = 0;
  const std::string& GetId() const { return robotName; }
  template <typename Device>
  Device* GetSensor(const char* /*name*/) {
    return &std::get<Device>(devices);
  }
  template <typename Device>
  Device* GetActuator(const char* /*name*/) {
    return &std::get<Device>(devices);
  }
};

struct CVector3 {
  double x = 0;
  double y = 0;
  double z = 0;

  double GetX() const { return x; }
  double GetY() const { return y; }
};
using CVector2 = CVector3;

struct CQuaternion {
  double w = 1;
  double x = 0;
  double y = 0;
  double z = 0;

  double GetW() const { return w; }
  double GetZ() const { return z; }
};

enum class CColor : std::uint8_t { BLACK, GRAY50, WHITE };

struct SAnchor {
  CVector3 Position;
  CQuaternion Orientation;
};

struct CEmbodiedEntity {
  SAnchor anchor;

  const SAnchor& GetOriginAnchor() const { return anchor; }
  CEmbodiedEntity& GetEmbodiedEntity() { return *this; }
};

struct CBoxEntity : CEmbodiedEntity {
  CVector3 size;

  const CVector3& GetSize() const { return size; }
};

struct CEPuckEntity : CEmbodiedEntity {
  CEPuckEntity(const std::string& /*id*/, const char* /*controller*/, CVector3 position,
               CQuaternion orientation)
      : CEmbodiedEntity{{position, orientation}} {}
};

/// It is its own space and simulator too.
struct CLoopFunctions : Plugin {
  std::map<std::string, std::any> boxes;
  std::vector<std::unique_ptr<CEPuckEntity>> robots;
  UInt32 randomSeed = 0;
  UInt32 clock = 0;

  virtual void PostStep() = 0;
  virtual void PostExperiment() = 0;
  virtual CColor GetFloorColor(const CVector2& point) = 0;

  CLoopFunctions& GetSpace() { return *this; }
  CLoopFunctions& GetSimulator() { return *this; }
  auto& GetEntitiesByType(const char* /*type*/) { return boxes; }
  UInt32 GetSimulationClock() const { return clock; }
  UInt32 GetRandomSeed() const { return randomSeed; }
  void AddEntity(CEPuckEntity& robot) { robots.emplace_back(&robot); }
};

template <typename Base>
std::map<std::string, std::function<std::unique_ptr<Base>()>>& registry() {
  static std::map<std::string, std::function<std::unique_ptr<Base>()>> makers;
  return makers;
}

template <typename Base, typename Class>
bool enrol(const char* label) {
  return registry<Base>().emplace(label, [] { return std::make_unique<Class>(); }).second;
}

}  // namespace argos
// NOLINTEND(readability-identifier-naming)

#define REGISTER_CONTROLLER(CLASS, LABEL) \
  const bool kIs##CLASS = enrol<CCI_Controller, CLASS>(LABEL);
#define REGISTER_LOOP_FUNCTIONS(CLASS, LABEL) \
  const bool kIs##CLASS = enrol<CLoopFunctions, CLASS>(LABEL);
