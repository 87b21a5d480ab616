#include "games/mines/view/file_actions.h"

#include "games/mines/formats/board_link.h"
#include "games/mines/formats/mbf.h"
#include "games/mines/formats/position_file.h"
#include "games/mines/formats/rawvf.h"
#include "ui/widgets/dialog.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>

namespace parlor::mines {

using namespace ui;

FileActions::FileActions(GamePage& page, const Handler& analyse)
    : page_(page), play_(page.controller().play<MinesPlay>()) {
    const auto position = [this] { return positionText(positionOf(play_.game())); };
    onPosition_ = {makePositionAction(qsay("Analysis &Board"), {Qt::CTRL | Qt::Key_B}, analyse),
                   makePositionAction(qsay("&Copy Position"), {Qt::CTRL | Qt::SHIFT | Qt::Key_C},
                                      [=] { QGuiApplication::clipboard()->setText(qtext(position())); }),
                   makePositionAction(qsay("Save &Position…"), {}, [=, this] {
                       page_.services().saveAs(&page_, qsay("Save Position"),
                                               qsay("Minesweeper positions (*.mine)"), "position.mine",
                                               position);
                   })};
    saveBoard_ = makeAction(this, qsay("Save &Board as MBF…"), {}, [this] {
        page_.withHelp(qsay("Save Board"), [this] {
            page_.services().saveAs(&page_, qsay("Save Board"), qsay("Minesweeper boards (*.mbf)"),
                                    "board.mbf", [this] { return mbfBytes(layMines(play_.game().deal())); });
        });
    });
    copyLink_ = makeAction(this, qsay("Copy Board as a &ZiNi Link"), {}, [this] {
        page_.withHelp(qsay("Copy Link"), [this] {
            QGuiApplication::clipboard()->setText(qtext(ziniLink(layMines(play_.game().deal()))));
            page_.services().notify(qsay("The link is copied."), Tone::Accent);
        });
    });
    saveReplay_ = makeAction(this, qsay("Save &Replay as RAWVF…"), {}, [this] {
        page_.services().saveAs(&page_, qsay("Save Replay"), qsay("RAW videos (*.rawvf)"), "replay.rawvf",
                                [this] { return rawvfText(page_.controller().record()); });
    });
    auto* menu = new QMenu(qsay("Boards and Files"), &page);
    menu->addActions(
        {onPosition_[1], copyLink_, makeSeparator(this), onPosition_[2], saveBoard_, saveReplay_});
    menu_ = menu->menuAction();
}

/// A position is all that a solver needs, so taking it out of a running game is help too.
QAction* FileActions::makePositionAction(const QString& text, const QList<QKeySequence>& keys,
                                         const Handler& use) {
    return makeAction(this, text, keys,
                      [this, use] { play_.game().started() ? page_.withHelp(qsay("Go On"), use) : use(); });
}

void FileActions::updateActions() {
    const play::GameController& controller = page_.controller();
    for (QAction* action : onPosition_)
        action->setEnabled(!play_.session().paused() && controller.mode() != play::Mode::Practising);
    const bool laid = play_.game().deal().first || !play_.game().deal().mines.empty();
    saveBoard_->setEnabled(laid);
    copyLink_->setEnabled(laid);
    saveReplay_->setEnabled(laid && (controller.watching() || play_.session().over()));
}

} // namespace parlor::mines
