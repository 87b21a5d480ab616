#include "app/opener.h"

#include "core/replay_file.h"
#include "core/text.h"
#include "play/routing.h"
#include "ui/widgets/dialog.h"

#include <QFileInfo>
#include <QMimeData>
#include <QUrl>

namespace parlor::app {

namespace {

using namespace ui;

bool isNamedAsReplay(const std::string& path) {
    return QStringList{"parlor", "avf", "rmv", "mvf", "evf", "rawvf"}.contains(
        QFileInfo(qtext(path)).suffix().toLower());
}

} // namespace

void Opener::open(const std::string& word) {
    const bool isChallenge = play::hasResultToBeat(word);
    if (const std::optional<std::size_t> game = games_.indexOf(lowerCase(trimmed(word)))) {
        games_.play(*game);
    } else if (QFileInfo::exists(qtext(word)) || word == "-") {
        openFile(word);
    } else if (GameId::resembles(word) || word.find_first_of(" ?:./") != std::string::npos || isChallenge) {
        // A link, or a message with an ID in it. Otherwise it is a path, whose reader says that it is
        // missing.
        const bool mayHoldMore =
            isChallenge || GameId::resembles(word) || word.find_first_of(" ?:") != std::string::npos;
        if (!mayHoldMore || !openContent({quotedText(word), word}))
            openFile(word);
    } else {
        std::vector<std::string> keys;
        std::ranges::transform(games_.kinds(), std::back_inserter(keys), &GameKind::key);
        throw InputError(say("{} is not a game ID, a file or one of the games: {}.", quotedText(word),
                             joined(keys, ", ")));
    }
}

void Opener::openId(const GameId& id, std::string_view message) {
    const std::optional<std::size_t> game = games_.indexOf(id.game());
    if (!game)
        throw InputError(
            say("The game ID {} belongs to a game that this Parlor does not have.", quotedText(id.text())));
    if (const std::optional<play::Challenge> challenge = play::challengeIn(message, id))
        games_.page(*game).accept(*challenge);
    else
        games_.page(*game).controller().openId(id);
}

void Opener::race(const std::string& path) {
    const Record record = replayIn(readRawFile(path), games_.kinds());
    games_.pageFor(record).accept(play::raceAgainst(record));
}

void Opener::askWhichGame(const RawFile& file, const std::vector<std::size_t>& games) {
    auto* dialog = new Dialog(&window_, qsay("Which game is it for?"));
    dialog->body()->addWidget(
        makeParagraph(qsay("This board can be read in more than one game."), Tone::Plain));
    dialog->addButton(qsay("Cancel"), Role::Normal, [dialog] { dialog->reject(); });
    for (const std::size_t game : games)
        dialog->addButton(qtext(games_.kinds().at(game).title),
                          game == games.front() ? Role::Primary : Role::Normal, [=, this] {
                              dialog->accept();
                              services_.reportErrors([&] { games_.page(game).view().openFile(file); });
                          });
    dialog->open();
}

bool Opener::openContent(const RawFile& file) {
    const std::optional<TextFile> text = asText(file);
    if (text && isReplay(*text)) {
        watch(readReplay(*text), {file.name});
        return true;
    }
    const play::Destination found = play::destinationOf(file, games_.kinds(), onScreen_());
    if (found.id)
        openId(*found.id, text.value().text);
    else if (found.games.size() > 1)
        askWhichGame(file, found.games);
    else if (!found.games.empty())
        games_.page(found.games.front()).view().openFile(file);
    return found.id || !found.games.empty();
}

void Opener::openFile(const std::string& path) {
    if (QFileInfo(qtext(path)).isDir()) {
        import_({path});
        return;
    }
    const RawFile file = readRawFile(path);
    if (openContent(file))
        return;
    decodeText(file.name, file.bytes); // It names a picture or a binary file.
    throw InputError({file.name},
                     file.bytes.empty()
                         ? say("The file is empty.")
                         : say("There is no board, level, replay or game ID in it that Parlor can read."));
}

void Opener::paste(const QMimeData& data) {
    if (const QList<QUrl> urls = data.urls(); !urls.isEmpty() && urls.first().isLocalFile()) {
        std::vector<std::string> paths;
        for (const QUrl& url : urls)
            paths.push_back(url.toLocalFile().toStdString());
        // A Tiled map may come with its tilesets.
        const bool replays = paths.size() > 1 && std::ranges::all_of(paths, isNamedAsReplay);
        replays ? import_(paths) : openFile(paths.front());
        return;
    }
    const std::string text = data.text().toStdString();
    if (trimmed(text).empty())
        throw InputError(data.hasImage() ? pictureRefusal() : say("There is no text to paste."));
    if (text.size() > largestTextFile)
        refuseAsTooLarge(say("The pasted text"));
    if (const std::optional<std::size_t> game = onScreen_(); game && games_.page(*game).view().paste(text))
        return;
    if (!openContent({say("The pasted text"), text}))
        throw InputError(
            say("{} is no game ID, board, level or replay that Parlor can read.", quotedText(trimmed(text))));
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
    patterns.removeDuplicates();
    return patterns;
}

} // namespace parlor::app
