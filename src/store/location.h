#pragma once

#include <filesystem>
#include <optional>

namespace parlor::store {

/// PARLOR_DATA_DIR, or else "parlor" in the XDG data directory.
std::filesystem::path dataDirectory();

std::filesystem::path storeFile(const std::filesystem::path& directory);

/// Renames a store and its log to a name not yet taken. Nothing if the directory refuses.
std::optional<std::filesystem::path> setAside(const std::filesystem::path& file);

} // namespace parlor::store
