#pragma once

#include <fmt/core.h>
#include <algorithm>
#include <numeric>
#include <string>
#include <vector>

#include "controllers/modules/catalogue.hpp"
#include "core/text.hpp"
#include "design/settings.hpp"
#include "design/space/parameter_space.hpp"

namespace swarmsmith {

inline std::vector<int> wholeNumbers(int first, int last) {
  std::vector<int> values(static_cast<std::size_t>(std::max(0, last - first + 1)));
  std::iota(values.begin(), values.end(), first);
  return values;
}

inline int wholeAt(const Configuration& configuration, std::size_t slot) {
  return static_cast<int>(configuration[slot].value_or(0));
}

inline int readDigits(Settings& settings, int fallback) {
  return settings.integer("digits", fallback, 1, 15, "Decimals of real parameters.");
}

/// The behaviours or the conditions that a method may use.
template <typename Spec>
struct ModuleSet {
  std::vector<int> ids;
  int digits = 2;

  /// Chocolate's six by default.
  static ModuleSet read(Settings& settings, std::string_view key, Modules<Spec> known, int digits) {
    std::vector<std::size_t> six(kChocolateModules);
    std::iota(six.begin(), six.end(), std::size_t{0});
    ModuleSet set{{}, digits};
    for (const std::size_t position :
         settings.choices(key, namesOf(known), six, fmt::format("The {} to choose from.", key))) {
      set.ids.push_back(known[position].id);
    }
    return set;
  }

  [[nodiscard]] Spec withId(int id, Random& random) const {
    Spec spec{id};
    for (const ModuleParameter<Spec>& parameter : infoOf(spec).parameters) {
      spec.*parameter.field = drawUniform(parameter.tuned, digits, random);
    }
    if constexpr (std::same_as<Spec, BehaviourSpec>) {
      if (spec.fewestNeighbours > spec.mostNeighbours)
        std::swap(spec.fewestNeighbours, spec.mostNeighbours);
    }
    return spec;
  }

  [[nodiscard]] Spec sample(Random& random) const { return withId(random.pick(ids), random); }

  /// With a different module, if there is one.
  void replace(Spec& spec, Random& random) const {
    std::vector<int> others = ids;
    std::erase(others, spec.id);
    if (!others.empty()) spec = withId(random.pick(others), random);
  }

  /// Draws one parameter anew, if it has any.
  void retune(Spec& spec, Random& random) const {
    const std::vector<ModuleParameter<Spec>>& parameters = infoOf(spec).parameters;
    if (parameters.empty()) return;
    const ModuleParameter<Spec>& parameter = random.pick(parameters);
    spec.*parameter.field = drawUniform(parameter.tuned, digits, random);
  }
};

/// Where one module's id and parameters are in a configuration.
template <typename Spec>
class ModuleSlots {
 public:
  ModuleSlots() = default;

  /// Named as in AutoMoDe's strings, with the id of the module after each parameter.
  ModuleSlots(ParameterSpace& space, const ModuleSet<Spec>& modules, std::string_view letter,
              std::string_view place, const Activation& exists)
      : id_(space.add({fmt::format("{}{}", letter, place), modules.ids, {}, exists, {}})) {
    // The conditions that take just a probability share it, so it survives a change among them.
    std::vector<int> sharing;
    for (const int id : modules.ids) {
      const auto& parameters = infoOf(Spec{id}).parameters;
      if (parameters.size() == 1 && parameters[0].flag == "p") {
        sharing.push_back(id);
      } else {
        addParameters(space, place, {id});
      }
    }
    if (!sharing.empty()) addParameters(space, place, sharing);
  }

  [[nodiscard]] std::size_t id() const { return id_; }

  [[nodiscard]] Spec read(const Configuration& configuration) const {
    Spec spec{wholeAt(configuration, id_)};
    for (const Slot& slot : slots_)
      spec.*slot.field = configuration[slot.position].value_or(spec.*slot.field);
    return spec;
  }

  void write(const Spec& spec, Configuration& configuration) const {
    configuration[id_] = spec.id;
    for (const Slot& slot : slots_) {
      if (std::ranges::count(slot.ids, spec.id) > 0)
        configuration[slot.position] = spec.*slot.field;
    }
  }

 private:
  struct Slot {
    std::size_t position;
    double Spec::* field;
    std::vector<int> ids;
  };

  void addParameters(ParameterSpace& space, std::string_view place, const std::vector<int>& ids) {
    std::vector<ModuleParameter<Spec>> parameters = infoOf(Spec{ids.front()}).parameters;
    // `min` may not exceed `max`, so it has to follow it.
    if (!parameters.empty() && parameters[0].flag == "min") std::swap(parameters[0], parameters[1]);
    for (const ModuleParameter<Spec>& parameter : parameters) {
      Parameter added{fmt::format("{}{}_{}", parameter.flag, place, ids.front()),
                      {},
                      parameter.tuned,
                      Activation{id_, ids},
                      {}};
      if (parameter.flag == "min") added.ceiling = Ceiling{slots_.back().position, 0};
      slots_.push_back({space.add(added), parameter.field, ids});
    }
  }

  std::size_t id_ = 0;
  std::vector<Slot> slots_;
};

}  // namespace swarmsmith
