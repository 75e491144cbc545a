#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

namespace swarmsmith {

/// `error` is a value of errno.
[[noreturn]] void failOnFile(std::string_view action, const std::filesystem::path& path, int error);

/// A small UTF-8 file or pipe, without its byte-order mark.
std::string readTextFile(const std::filesystem::path& path);

/// Refuses a path that cannot be written, leaving what is there untouched. Called before long work.
void checkWritable(const std::filesystem::path& path);

/// Replaces the file in one step, so that a failure keeps its old content.
void writeTextFile(const std::filesystem::path& path, std::string_view text);

/// Writes the bytes to `draft` and renames that to `path`, both durably.
std::error_code replaceFile(const std::filesystem::path& path, const std::filesystem::path& draft,
                            std::string_view bytes);

/// Waits until a file's content, or a folder's names, would survive a power cut.
std::error_code syncToDisk(const std::filesystem::path& path);

/// None if the folder is not there.
std::vector<std::filesystem::path> pathsIn(const std::filesystem::path& folder);

}  // namespace swarmsmith
