#pragma once

#include "core/day.h"
#include "core/record.h"
#include "store/store.h"

namespace parlor::play {

/// How one try at a deal ended.
struct Showing {
    Outcome outcome = Outcome::Playing;
    std::int64_t score = 0;
    Milliseconds time{};
    bool assisted = false;

    friend bool operator==(const Showing&, const Showing&) = default;
};
Showing showingOf(const Record& record);
Showing showingOf(const store::DailyTry& tried);

/// "48.2 s", "Lost", "812, with help". It tells nothing about the deal.
std::string showingText(const Showing& showing, const GameKind& kind);

/// A deal, and a friend's result to beat.
struct Challenge {
    GameId id;
    Showing toBeat;
    /// In a race against a replay.
    std::optional<Record> game;

    /// One word: the deal's ID, a hyphen, and the result with a check character of its own.
    std::string code() const;
};

/// Whether a message has what follows an ID in a challenge.
bool hasResultToBeat(std::string_view message);
/// The challenge that goes with this ID in a message. Throws InputError if it is mistyped.
std::optional<Challenge> challengeIn(std::string_view message, const GameId& id);
/// Throws InputError if the game is not over.
Challenge raceAgainst(const Record& record);

/// The last challenge of each game is kept, so that its try can be continued.
void storeChallenge(store::Store& store, const Challenge& challenge);
std::optional<Challenge> storedChallenge(const store::Store& store, const GameId& id);

std::string toBeatText(const Challenge& challenge, const GameKind& kind);
/// The player's result and the friend's.
std::vector<NamedText> sideBySide(const Showing& own, const Challenge& challenge, const GameKind& kind);
/// Who has done better.
std::string standingText(const Showing& own, const Challenge& challenge, const GameKind& kind);

struct Sharing {
    /// The day's try that the game was.
    std::optional<store::DailyTry> daily;
    int streak = 0;
    /// Makes a link of a code, where the site's address is known.
    std::function<std::optional<std::string>(const std::string&)> linkTo;
};
/// A few lines about a finished game that spoil nothing, and its challenge.
std::string shareText(const Record& record, const GameKind& kind, const Sharing& sharing);

/// Two games of one deal, move by move.
struct Comparison {
    /// Each move with its time.
    std::vector<std::string> own;
    std::vector<std::string> other;
    /// From 0. Nothing if the games have the same moves.
    std::optional<std::size_t> parting;

    std::string summary() const;
};
Comparison compareMoves(const Record& own, const Record& other, const GameKind& kind);

} // namespace parlor::play
