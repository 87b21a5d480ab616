#pragma once

#include "app/game_pages.h"

namespace parlor::app {

/// Takes a word, a game ID, a file or a pasted text to the game that it belongs to. Each call throws
/// InputError, and then changes nothing.
class Opener {
public:
    explicit Opener(GamePages& games) : games_(games) {}

    /// A game's key, a game ID or a file's path.
    void open(const std::string& word);
    void openFile(const std::string& path);
    void paste(const std::string& text);
    /// `source` names the record in the message if it does not verify.
    void watch(const Record& record, const Place& source);
    void review(const Record& record, const Place& source);

    /// Wildcards for all the files that it opens.
    QStringList filePatterns() const;

private:
    void openId(const std::string& text);
    std::optional<std::size_t> gameRecognising(const RawFile& file) const;

    GamePages& games_;
};

} // namespace parlor::app
