#pragma once

#include <filesystem>
#include <functional>
#include <ostream>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

#include "core/limits.hpp"

namespace swarmsmith {

/// `error` is a value of errno.
[[noreturn]] void failOnFile(std::string_view action, const std::filesystem::path& path, int error);

/// A UTF-8 file or pipe, without its byte-order mark.
std::string readTextFile(const std::filesystem::path& path,
                         std::size_t mostBytes = limits::kFileBytes);

/// Refuses a path that cannot be written, leaving what is there untouched. Called before long work.
void checkWritable(const std::filesystem::path& path);

using FileFiller = std::function<void(std::ostream&)>;

/// Replaces the file in one step, so that a failure keeps its old content.
void writeTextFile(const std::filesystem::path& path, std::string_view text);
void writeFile(const std::filesystem::path& path, const FileFiller& fill);

/// Refuses to replace a file that has other content.
void checkNothingLost(const std::filesystem::path& path, std::string_view text);

/// Fills `draft` and renames that to `path`, both durably.
std::error_code replaceFile(const std::filesystem::path& path, const std::filesystem::path& draft,
                            const FileFiller& fill);

std::error_code copyFile(const std::filesystem::path& from, const std::filesystem::path& to);

/// Waits until a file's content, or a folder's names, would survive a power cut.
std::error_code syncToDisk(const std::filesystem::path& path);

/// The folder that TMPDIR names.
std::filesystem::path temporaryPlace();

/// None if the folder is not there.
std::vector<std::filesystem::path> pathsIn(const std::filesystem::path& folder);

}  // namespace swarmsmith
