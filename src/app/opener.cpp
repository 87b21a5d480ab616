#include "app/opener.h"

#include "core/replay_file.h"
#include "core/text.h"

#include <QFileInfo>

namespace parlor::app {

using namespace ui;

void Opener::open(const std::string& word) {
    if (const std::optional<std::size_t> game = games_.indexOf(lowerCase(trimmed(word)))) {
        games_.play(*game);
    } else if (QFileInfo::exists(qtext(word)) || word == "-" ||
               word.find_first_of("./") != std::string::npos) {
        openFile(word);
    } else if (GameId::resembles(word)) {
        openId(word);
    } else {
        std::vector<std::string> keys;
        std::ranges::transform(games_.kinds(), std::back_inserter(keys), &GameKind::key);
        throw InputError(say("{} is not a game ID, a file or one of the games: {}.", quotedText(word),
                             joined(keys, ", ")));
    }
}

void Opener::openId(const std::string& text) {
    const GameId id = GameId::parse(text);
    const std::optional<std::size_t> game = games_.indexOf(id.game());
    if (!game)
        throw InputError(
            say("The game ID {} belongs to a game that this Parlor does not have.", quotedText(id.text())));
    games_.page(*game).controller().openId(id);
}

std::optional<std::size_t> Opener::gameRecognising(const RawFile& file) const {
    const std::vector<GameEntry>& all = games_.entries();
    const auto game = std::ranges::find_if(
        all, [&](const GameEntry& each) { return each.recognises && each.recognises(file); });
    return game == all.end() ? std::nullopt : std::optional<std::size_t>(game - all.begin());
}

void Opener::openFile(const std::string& path) {
    const RawFile file = readRawFile(path);
    if (const std::optional<TextFile> text = asText(file); text && isReplay(*text)) {
        watch(readReplay(*text), {file.name});
        return;
    }
    // What no game recognises goes to one that takes any file, whose reader will say what is wrong.
    const std::vector<GameEntry>& all = games_.entries();
    const auto taker = std::ranges::find_if(
        all, [](const GameEntry& game) { return !game.filePatterns.isEmpty() && !game.recognises; });
    games_.page(gameRecognising(file).value_or(taker - all.begin())).view().openFile(file);
}

void Opener::paste(const std::string& text) {
    const RawFile pasted{say("The pasted text"), text};
    if (const std::optional<std::size_t> game =
            GameId::resembles(text) ? std::nullopt : gameRecognising(pasted))
        games_.page(*game).view().openFile(pasted);
    else
        openId(text);
}

void Opener::watch(const Record& record, const Place& source) {
    requireSound(record, games_.kinds(), source);
    games_.pageFor(record).controller().watch(record);
}

void Opener::review(const Record& record, const Place& source) {
    requireSound(record, games_.kinds(), source);
    games_.pageFor(record).review(record);
}

QStringList Opener::filePatterns() const {
    QStringList patterns{"*.parlor"};
    for (const GameEntry& game : games_.entries())
        patterns += game.filePatterns;
    return patterns;
}

} // namespace parlor::app
