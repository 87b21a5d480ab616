#include "games/mice/view/editor/editor.h"

#include "games/mice/formats/level_file.h"
#include "games/mice/view/editor/edits.h"
#include "ui/widgets/dialog.h"

#include <QLineEdit>
#include <QMenu>
#include <QRegularExpression>
#include <QSpinBox>

namespace parlor::mice {
namespace {

using namespace ui;

constexpr std::size_t mostUndos = 500;

} // namespace

Editor::Editor(Services& services, std::function<void(const Level&)> test)
    : services_(services), test_(std::move(test)),
      canvas_(new Canvas({.edited = [this](const Level& tiles) { edit(tiles); },
                          .picked = [this](Tile tile) { choose(tile); },
                          .pointed = [this] { verdict_->showPlace(canvas_->pointed()); },
                          .refused = [this](const QString& text) { services_.notify(text, Tone::Danger); }})),
      palette_(new Palette([this](Tile tile) { choose(tile); })), verdict_(new VerdictBar(*canvas_)),
      title_(new QLineEdit) {
    constexpr int longestTitle = 60;
    title_->setMaxLength(longestTitle);
    title_->setAccessibleName(qsay("The level's name"));
    title_->setTextMargins(gap, 0, gap, 0);
    connect(title_, &QLineEdit::textEdited, this, [this] {
        const QString typed = title_->text().simplified();
        level_.draft.title = typed.isEmpty() ? freshDraft().title : typed.toStdString();
        keepDraft();
    });
    connect(title_, &QLineEdit::returnPressed, canvas_, [this] { canvas_->setFocus(); });
    makeActions();

    QBoxLayout* work = makeColumn(gap);
    work->addWidget(canvas_, 1);
    work->addWidget(verdict_);
    QBoxLayout* middle = makeRow(gap);
    middle->addWidget(palette_);
    middle->addLayout(work, 1);
    QBoxLayout* column = makeColumn(gap);
    setLayout(column);
    column->addLayout(makeToolbar());
    followWindowSize(this, [=] {
        const int margin = isCompact() ? gap : 2 * gap;
        column->setContentsMargins(margin, isCompact() ? 0 : gap, margin, isCompact() ? gap / 2 : margin);
        for (QBoxLayout* each : {column, middle, work})
            each->setSpacing(margin / 2);
    });
    column->addLayout(middle, 1);
    setFocusProxy(canvas_);
    choose(Tool::Brush);
}

void Editor::makeActions() {
    const auto addTool = [this](Tool tool, const QString& text, Qt::Key key, const QString& icon) {
        tools_.append(withIcon(makeAction(this, text, {key}, [this, tool] { choose(tool); }), icon));
        tools_.last()->setCheckable(true);
    };
    addTool(Tool::Brush, qsay("&Brush"), Qt::Key_F5, "pencil");
    addTool(Tool::Rectangle, qsay("Rect&angle"), Qt::Key_F6, "square");
    addTool(Tool::Fill, qsay("&Fill"), Qt::Key_F7, "paint-bucket");
    addTool(Tool::Select, qsay("Select and Mo&ve"), Qt::Key_F8, "bounding-box");
    undo_ = withIcon(
        makeAction(this, qsay("&Undo"), {Qt::CTRL | Qt::Key_Z}, [this] { travel(earlier_, later_); }),
        "arrow-90deg-left");
    redo_ = withIcon(makeAction(this, qsay("R&edo"), {Qt::CTRL | Qt::Key_Y, Qt::CTRL | Qt::SHIFT | Qt::Key_Z},
                                [this] { travel(later_, earlier_); }),
                     "arrow-90deg-right");
    save_ = makeAction(this, qsay("&Save"), {Qt::CTRL | Qt::Key_S}, [this] { save(); });
    export_ = makeAction(this, qsay("Export…"), {Qt::CTRL | Qt::ALT | Qt::Key_S}, [this] { exportFile(); });
    revert_ = makeAction(this, qsay("Revert to Saved"), {}, [this] { revert(); });
    scenery_ = makeAction(this, qsay("Scenery"), {Qt::Key_F9}, [this] { changeScenery(); });
    resize_ = makeAction(this, qsay("Resi&ze…"), {}, [this] { askForSize(); });
    testFromStart_ =
        makeAction(this, qsay("&Test"), {Qt::CTRL | Qt::Key_Return}, [this] { test(std::nullopt); });

    auto* editMenu = new QMenu(qsay("Selection"), this);
    editMenu->addActions(
        {makeAction(this, qsay("Select &All"), {Qt::CTRL | Qt::Key_A}, [this] { canvas_->selectAll(); }),
         makeAction(this, qsay("Cu&t\tCtrl+X"), {},
                    [this] {
                        canvas_->copy();
                        canvas_->clear();
                    }),
         makeAction(this, qsay("&Copy\tCtrl+C"), {}, [this] { canvas_->copy(); }),
         makeAction(this, qsay("&Paste\tCtrl+V"), {}, [this] { canvas_->paste(); }),
         makeAction(this, qsay("C&lear"), {Qt::Key_Delete}, [this] { canvas_->clear(); })});
    auto* toolMenu = new QMenu(qsay("Tool"), this);
    toolMenu->addActions(tools_);
    menuActions_ = {testFromStart_,
                    makeAction(this, qsay("Test from the &Pointer"), {Qt::CTRL | Qt::Key_T},
                               [this] { test(canvas_->pointed()); }),
                    save_,
                    revert_,
                    export_,
                    makeSeparator(this),
                    undo_,
                    redo_,
                    toolMenu->menuAction(),
                    editMenu->menuAction(),
                    resize_,
                    scenery_,
                    makeSeparator(this)};
}

QBoxLayout* Editor::makeToolbar() {
    QBoxLayout* tools = makeRow(gap / 2);
    for (QAction* tool : tools_)
        tools->addWidget(makeToggle(tool, Role::Normal, Face::Icon));
    tools->addStretch();
    for (QAction* action : {undo_, redo_})
        tools->addWidget(makeIconButton(action));
    QBoxLayout* level = makeRow(gap / 2);
    level->addWidget(title_, 1);
    for (QAction* action : {scenery_, resize_, export_, save_, testFromStart_}) {
        QPushButton* button = makeButton(action, action == testFromStart_ ? Role::Primary : Role::Normal);
        button->setParent(this);
        level->addWidget(button);
        foldAway(button, action == save_ || action == testFromStart_ ? Fold::Never : Fold::WhenCompact);
    }
    QBoxLayout* both = makeRow(gap);
    both->addLayout(tools);
    both->addLayout(level, 1);
    followWindowSize(this, [both] {
        both->setDirection(isNarrow() ? QBoxLayout::BottomToTop : QBoxLayout::LeftToRight);
        both->setSpacing(isCompact() ? gap / 2 : gap);
    });
    return both;
}

void Editor::open(const StoredLevel& level) {
    if (level_ != level.level || stored_.revision != level.revision) {
        earlier_.clear();
        later_.clear();
    }
    level_ = level.level;
    stored_ = level;
    untouched_ = level.revision.empty() ? std::optional(level_) : std::nullopt;
    title_->setText(qtext(level_.draft.title));
    choose(Tile::Wall);
    showLevel();
}

void Editor::choose(Tool tool) {
    for (int index = 0; index < tools_.size(); ++index)
        tools_[index]->setChecked(index == static_cast<int>(tool));
    canvas_->setTool(tool);
    canvas_->setFocus();
}

void Editor::choose(Tile tile) {

    palette_->showChoice(tile, level_.scenery);
    canvas_->setTile(tile);
    canvas_->setFocus();
    if (tools_[static_cast<int>(Tool::Select)]->isChecked())
        choose(Tool::Brush);
}

void Editor::edit(const Level& tiles) {
    if (tiles == level_.draft.tiles)
        return;
    earlier_.push_back(std::exchange(level_.draft.tiles, tiles));
    if (earlier_.size() > mostUndos)
        earlier_.pop_front();
    later_.clear();
    showLevel();
}

void Editor::travel(std::deque<Level>& from, std::deque<Level>& to) {
    to.push_back(std::exchange(level_.draft.tiles, from.back()));
    from.pop_back();
    showLevel();
}

void Editor::showLevel() {
    undo_->setEnabled(!earlier_.empty());
    redo_->setEnabled(!later_.empty());
    keepDraft();
    canvas_->showTiles(level_.draft.tiles, level_.scenery);
    verdict_->check(level_.draft);
}

void Editor::keepDraft() {
    if (std::exchange(stored_.level, level_) != level_)
        level_ == untouched_ ? forgetOwnLevel(services_.store, stored_)
                             : storeOwnLevel(services_.store, stored_);
    showSaving();
}

void Editor::showSaving() {
    revert_->setEnabled(stored_.saved && stored_.unsaved());
    save_->setEnabled(stored_.unsaved());
    save_->setText(stored_.unsaved() ? qsay("&Save") : qsay("Saved"));
}

void Editor::save() {
    stored_.saved = level_;
    untouched_.reset();
    storeOwnLevel(services_.store, stored_);
    showSaving();
}

void Editor::revert() {
    const OwnLevel saved = stored_.saved.value_or(level_);
    edit(saved.draft.tiles);
    level_ = saved;
    title_->setText(qtext(saved.draft.title));
    showLevel();
}

void Editor::changeScenery() {
    level_.scenery =
        static_cast<Scenery>((static_cast<int>(level_.scenery) + 1) % static_cast<int>(Scenery::Plain));
    choose(Tile::Wall);
    showLevel();
}

bool Editor::isPlayable(const Draft& draft) const {
    const std::optional<std::string> flaw = flawOf(draft);
    if (flaw)
        services_.notify(qtext(*flaw), Tone::Danger);
    return !flaw;
}

void Editor::test(std::optional<Cell> from) {
    Draft draft = level_.draft;
    if (from && (isSolid(draft.tiles[*from]) || draft.tiles[*from] == Tile::End)) {
        services_.notify(qsay("Point at a free tile to test from there."), Tone::Danger);
        return;
    }
    if (from)
        putTile(draft.tiles, *from, Tile::Start);
    if (isPlayable(draft))
        test_(draft.tiles);
}

void Editor::exportFile() {
    if (!isPlayable(level_.draft))
        return;
    const QString name = qtext(level_.draft.title).replace(QRegularExpression(R"([\\/:*?"<>|])"), "-");
    chooseFile(this, FileUse::Save, qsay("Export Level"),
               qsay("Level (*.csv);;Tiled map (*.tmx);;Tiled JSON map (*.tmj)"), name,
               [this](const std::string& path) {
                   services_.reportErrors([&] {
                       writeLevel(path, level_.draft.tiles, level_.draft.title);
                       services_.notify(qsay("Wrote {}.", path), Tone::Accent);
                   });
               });
}

void Editor::askForSize() {
    auto* dialog = new Dialog(this, qsay("Resize the level"));
    dialog->body()->addWidget(makeParagraph(qsay("One screen is 40 by 24 tiles, and a larger level scrolls. "
                                                 "The bottom left corner stays where it is.")));
    dialog->setPreferredWidth(48 * gap);
    QBoxLayout* row = makeRow(gap);
    const auto addSide = [&](const QString& name, int value) {
        auto* box = new QSpinBox;
        box->setButtonSymbols(QAbstractSpinBox::NoButtons);
        box->setCorrectionMode(QAbstractSpinBox::CorrectToNearestValue);
        box->setRange(2, largestSide);
        box->setValue(value);
        box->setAccessibleName(name);
        row->addWidget(makeLabel(name, 14, Weight::Strong));
        row->addWidget(box, 1);
        return box;
    };
    QSpinBox* across = addSide(qsay("Width"), level_.draft.tiles.size().width);
    QSpinBox* down = addSide(qsay("Height"), level_.draft.tiles.size().height);
    dialog->body()->addLayout(row);
    dialog->addCancelAndConfirm(qsay("Resize"));
    connect(dialog, &QDialog::accepted, this, [=, this] {
        edit(resized(level_.draft.tiles, {across->value(), down->value()}));
    });
    across->setFocus();
    across->selectAll();
    dialog->open();
}

} // namespace parlor::mice
