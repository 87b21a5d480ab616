#pragma once

#include "core/record.h"
#include "core/text_file.h"

namespace parlor {

constexpr int mostReplaySteps = 500'000;

/// A .parlor file, as docs/replays.md describes it.
std::string replayText(const Record& record);

/// Checks the form only; `flawOf` checks the game. Throws InputError.
Record readReplay(const TextFile& file);

/// By its name or its first word.
bool isReplay(const TextFile& file);

} // namespace parlor
