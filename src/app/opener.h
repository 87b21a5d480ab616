#pragma once

#include "app/game_pages.h"

class QMimeData;

namespace parlor::app {

/// Takes a word, a game ID, a file or a pasted text to the game that it belongs to. Each call throws
/// InputError, and then changes nothing.
class Opener {
public:
    using Import = std::function<void(const std::vector<std::string>& paths)>;

    /// `onScreen` gives the game that is showing, which gets the first try at a file or a text. `import` gets
    /// a folder, or several files at once.
    Opener(QWidget& window, const ui::Services& services, GamePages& games,
           std::function<std::optional<std::size_t>()> onScreen, Import import)
        : window_(window), services_(services), games_(games), onScreen_(std::move(onScreen)),
          import_(std::move(import)) {}

    /// A game's key, a game ID or a file's path.
    void open(const std::string& word);
    void openFile(const std::string& path);
    /// Plays the deal of a replay, without showing it.
    void race(const std::string& path);
    /// What is pasted or dropped: a text, a link or a file.
    void paste(const QMimeData& data);
    /// `source` names the record in the message if it does not verify.
    void watch(const Record& record, const Place& source);
    void review(const Record& record, const Place& source);

    /// Wildcards for all the files that it opens.
    QStringList filePatterns() const;

private:
    /// `message` is the text that it stood in, which may make it a challenge.
    void openId(const GameId& id, std::string_view message);
    /// False if it is nothing that Parlor knows.
    bool openContent(const RawFile& file);
    void askWhichGame(const RawFile& file, const std::vector<std::size_t>& games);

    QWidget& window_;
    const ui::Services& services_;
    GamePages& games_;
    std::function<std::optional<std::size_t>()> onScreen_;
    Import import_;
};

} // namespace parlor::app
