#pragma once

#include "core/record.h"
#include "core/text_file.h"

namespace parlor {

constexpr int mostReplaySteps = 500'000;

/// A .parlor file, as docs/replays.md describes it.
std::string replayText(const Record& record);

/// Checks only the syntax; `flawOf` checks the moves. Throws InputError.
Record readReplay(const TextFile& file);

/// The verified game in a .parlor file, or in another program's replay. Throws InputError.
Record replayIn(const RawFile& file, std::span<const GameKind> kinds);
/// Whether the file's name or first words mark it as a replay.
bool isReplay(const TextFile& file);

} // namespace parlor
