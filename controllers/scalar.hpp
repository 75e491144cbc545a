#pragma once

// The shared controller text, for one robot. C++98, so that it builds for the robots.

#include "controllers/modules/action.hpp"
#include "controllers/modules/ids.hpp"
#include "controllers/modules/settings.hpp"
#include "controllers/network/gray_floor.hpp"
#include "controllers/network/wiring.hpp"
#include "controllers/tree/kinds.hpp"
#include "robots/perception.hpp"

namespace swarmsmith {
namespace scalar {

#include "controllers/modules/behaviours.inl"
#include "controllers/modules/conditions.inl"
#include "controllers/modules/verdicts.inl"
#include "controllers/network/inputs.inl"
#include "controllers/network/step.inl"
#include "controllers/state_machine/exits.inl"
#include "controllers/state_machine/step.inl"
#include "controllers/tree/walk.inl"

}  // namespace scalar
}  // namespace swarmsmith
