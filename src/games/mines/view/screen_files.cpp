#include "games/mines/formats/mbf.h"
#include "games/mines/formats/position_file.h"
#include "games/mines/formats/rawvf.h"
#include "games/mines/view/files.h"
#include "games/mines/view/position_dialog.h"
#include "games/mines/view/screen.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>

// The screen's part in opening and saving other programs' files.
namespace parlor::mines {

using namespace ui;

void Screen::openFile(const RawFile& file) {
    const std::variant<Record, Deal> content = contentOf(file, services().newSeed());
    if (const Record* replay = std::get_if<Record>(&content)) {
        watch(*replay);
        return;
    }
    openDeal(idOf(std::get<Deal>(content)));
    if (game().started()) {
        services().notify(
            qsay("A position does not say where the mines lie, so they are laid at random to fit it."),
            Tone::Accent);
        chances_->setChecked(true);
        showChances();
    }
}

void Screen::saveAs(const QString& title, const QString& filter, const QString& name,
                    const std::function<std::string()>& content) {
    services().noticing([&] {
        chooseFile(this, FileUse::Save, title, filter, name,
                   [this, bytes = content()](const std::string& path) {
                       services().noticing([&] {
                           writeTextFile(path, bytes);
                           services().notify(qsay("Wrote {}.", path), Tone::Accent);
                       });
                   });
    });
}

void Screen::makeFileActions() {
    const auto position = [this] { return positionText(positionOf(game())); };
    // A position is all that a solver needs, so taking it out of a running game is help too.
    const auto onPosition = [this](const QString& text, const QList<QKeySequence>& keys, const Handler& use) {
        return makeAction(this, text, keys,
                          [this, use] { game().started() ? withHelp(qsay("Go On"), use) : use(); });
    };
    savePosition_ = onPosition(qsay("Save &Position…"), {}, [=, this] {
        saveAs(qsay("Save Position"), qsay("Minesweeper positions (*.mine)"), "position.mine", position);
    });
    copyPosition_ = onPosition(qsay("&Copy Position"), {Qt::CTRL | Qt::SHIFT | Qt::Key_C},
                               [=] { QGuiApplication::clipboard()->setText(qtext(position())); });
    typePosition_ = onPosition(qsay("&Type a Position…"), {}, [=, this] {
        askForPosition(this, qtext(position()), [this](const std::string& text) {
            openFile({say("The position"), text});
        });
    });
    saveBoard_ = makeAction(this, qsay("Save &Board as MBF…"), {}, [this] {
        withHelp(qsay("Save Board"), [this] {
            saveAs(qsay("Save Board"), qsay("Minesweeper boards (*.mbf)"), "board.mbf",
                   [this] { return mbfBytes(layMines(game().deal())); });
        });
    });
    saveReplay_ = makeAction(this, qsay("Save &Replay as RAWVF…"), {}, [this] {
        saveAs(qsay("Save Replay"), qsay("RAW videos (*.rawvf)"), "replay.rawvf",
               [this] { return rawvfText(record()); });
    });
    auto* menu = new QMenu(qsay("Boards and Files"), this);
    menu->addActions(
        {typePosition_, copyPosition_, makeSeparator(this), savePosition_, saveBoard_, saveReplay_});
    addToBothMenus(menu->menuAction());
}

} // namespace parlor::mines
