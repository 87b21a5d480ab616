#pragma once

#include "core/text_file.h"

#include <string>

namespace parlor::mice {

struct Progress {
    int maxUnlockedLevel = 1;
    int highScore = 0;

    friend bool operator==(const Progress&, const Progress&) = default;
};

/// Reads {"maxUnlockedLevel": N, "highScore": H}. Throws InputError.
Progress readSaveJson(const TextFile& file);

std::string saveJson(const Progress& progress);

} // namespace parlor::mice
