#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace swarmsmith {

/// A small UTF-8 file or pipe, without its byte-order mark.
std::string readTextFile(const std::filesystem::path& path);

/// Refuses a path that cannot be written, leaving what is there untouched. Called before long work.
void checkWritable(const std::filesystem::path& path);

/// Replaces the file in one step, so that a failure keeps its old content.
void writeTextFile(const std::filesystem::path& path, std::string_view text);

}  // namespace swarmsmith
