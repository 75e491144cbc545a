#pragma once

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <concepts>
#include <string>
#include <string_view>

#include "controllers/flags.hpp"
#include "controllers/modules/catalogue.hpp"

// A module in AutoMoDe's strings: `--c0x1 3 --p0x1 2 --w0x1 5`, where c is its letter and 0x1 its
// place.

namespace swarmsmith {

template <typename Spec>
Spec takeModule(Flags& flags, std::string_view letter, std::string_view place,
                Modules<Spec> known) {
  std::string meaning =
      std::same_as<Spec, BehaviourSpec> ? "a behaviour module" : "a condition module";
  for (const ModuleInfo<Spec>& each : known) {
    meaning += fmt::format("{} {} {}", each.id == 0 ? ":" : ",", each.id, each.name);
  }
  const std::string flag = fmt::format("{}{}", letter, place);
  Spec spec;
  spec.id = flags.takeWhole(flag, 0, known.back().id, meaning);
  const auto info = std::ranges::find(known, spec.id, &ModuleInfo<Spec>::id);
  if (info == known.end()) {
    constexpr std::array kBehaviours{"straight", "rotation", "curve"};
    constexpr std::array kConditions{"light", "obstacle-in-front", "close-to-neighbours"};
    const auto& extras = std::same_as<Spec, BehaviourSpec> ? kBehaviours : kConditions;
    flags.fail(
        flag, fmt::format("found {} ({}), an experiment that no published method uses; expected {}",
                          spec.id, extras.at(static_cast<std::size_t>(spec.id - kChocolateModules)),
                          meaning));
  }
  for (const ModuleParameter<Spec>& parameter : info->parameters) {
    spec.*parameter.field =
        flags.take(fmt::format("{}{}", parameter.flag, place), parameter.allowed,
                   fmt::format("a parameter of {}", info->name));
  }
  return spec;
}

/// With a space before each flag.
template <typename Spec>
std::string moduleFlags(const Spec& spec, std::string_view letter, std::string_view place) {
  std::string text = fmt::format(" --{}{} {}", letter, place, spec.id);
  for (const ModuleParameter<Spec>& parameter : infoOf(spec).parameters) {
    text += fmt::format(" --{}{} {}", parameter.flag, place, spec.*parameter.field);
  }
  return text;
}

}  // namespace swarmsmith
