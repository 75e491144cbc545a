#pragma once

// The shared controller text, for one robot. C++98, so that it builds for the robots.

#include "controllers/modules/ids.hpp"
#include "robots/perception.hpp"

namespace swarmsmith {
namespace scalar {

#include "controllers/modules/behaviours.inl"
#include "controllers/modules/conditions.inl"
#include "controllers/state_machine/exits.inl"
#include "controllers/state_machine/step.inl"

}  // namespace scalar
}  // namespace swarmsmith
