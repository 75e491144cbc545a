#pragma once

#include "core/folders.hpp"

// The sources that exports carry: the very files that this program is built from, under `src/`,
// with a Makefile and a README.

namespace swarmsmith {

FileSet epuckKit();
FileSet argosKit();

}  // namespace swarmsmith
