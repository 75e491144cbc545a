#pragma once

#include <functional>
#include <string>

namespace swarmsmith {

/// Tells the user something about their input that is no mistake. Each text is told once, however
/// often its file is read.
void note(const std::string& text);

/// Until this is called, notes go nowhere.
void sendNotesTo(std::function<void(const std::string&)> listener);

}  // namespace swarmsmith
