#include "games/mice/view/editor/editor.h"

#include "games/mice/formats/level_file.h"
#include "games/mice/play/kind.h"
#include "games/mice/view/dialogs.h"
#include "games/mice/view/editor/edits.h"
#include "games/mice/words/words.h"

#include <QLineEdit>
#include <QMenu>

namespace parlor::mice {
namespace {

using namespace ui;

constexpr std::size_t mostUndos = 500;

} // namespace

Editor::Editor(Services& services, Listener listener)
    : services_(services), listener_(std::move(listener)),
      saver_(*this, services,
             {.reloaded = [this](const Design& design) { reload(design); },
              .stateChanged = [this] { showSaving(); },
              .mayReload = [this] { return isVisible() && !canvas_->inStroke(); },
              .route = [this] { return verdict_->route().value_or(Route()).inputs; }}),
      canvas_(new Canvas({.edited = [this](const Level& tiles) { edit(tiles); },
                          .picked = [this](Tile tile) { choose(tile); },
                          .pointed = [this] { verdict_->showPlace(canvas_->pointed()); },
                          .selected = [this] { choose(Tool::Select); },
                          .pastedOther = [this](const std::string& text) { openPasted(text); },
                          .viewChanged = [this] { minimap_->follow(); }})),
      palette_(new Palette([this](Tile tile) { choose(tile); })), verdict_(new VerdictBar(*canvas_)),
      minimap_(new Minimap(*canvas_)), title_(new QLineEdit) {
    title_->setMaxLength(longestTitle);
    title_->setAccessibleName(qsay("The level's name"));
    title_->setTextMargins(gap, 0, gap, 0);
    connect(title_, &QLineEdit::textEdited, this, [this] {
        const QString typed = title_->text().simplified();
        level_.title = typed.isEmpty() ? freshDesign().title : typed.toStdString();
        saver_.keepDraft(level_);
    });
    connect(title_, &QLineEdit::returnPressed, canvas_, [this] { canvas_->setFocus(); });
    makeActions();

    QBoxLayout* below = makeRow(gap / 2);
    below->addWidget(verdict_, 1);
    below->addWidget(minimap_);
    QBoxLayout* middle = makeRow(gap);
    middle->addWidget(palette_);
    middle->addWidget(canvas_, 1);
    QBoxLayout* column = makeColumn(gap);
    setLayout(column);
    column->addLayout(makeToolbar());
    followWindowSize(this, [=] {
        const int margin = isCompact() ? gap : 2 * gap;
        column->setContentsMargins(margin, isCompact() ? 0 : gap, margin, isCompact() ? gap / 2 : margin);
        for (QBoxLayout* each : {column, middle, below})
            each->setSpacing(margin / 2);
    });
    column->addLayout(middle, 1);
    column->addLayout(below);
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
    addTool(Tool::Hand, qsay("&Move the View"), Qt::Key_F4, "arrows-move");
    undo_ = withIcon(
        makeAction(this, qsay("&Undo"), {Qt::CTRL | Qt::Key_Z}, [this] { travel(earlier_, later_); }),
        "arrow-90deg-left");
    redo_ = withIcon(makeAction(this, qsay("R&edo"), {Qt::CTRL | Qt::Key_Y, Qt::CTRL | Qt::SHIFT | Qt::Key_Z},
                                [this] { travel(later_, earlier_); }),
                     "arrow-90deg-right");
    save_ = makeAction(this, qsay("&Save"), {Qt::CTRL | Qt::Key_S}, [this] { saver_.save(); });
    export_ =
        makeAction(this, qsay("Export…"), {Qt::CTRL | Qt::ALT | Qt::Key_S}, [this] { saver_.exportFile(); });
    revert_ = makeAction(this, qsay("Revert to Saved"), {}, [this] { saver_.revert(); });
    details_ = makeAction(this, qsay("Tip and Medals…"), {}, [this] { editDetails(); });
    scenery_ = makeAction(this, qsay("Scenery"), {Qt::Key_F9}, [this] { changeScenery(); });
    resize_ = makeAction(this, qsay("Resi&ze…"), {}, [this] {
        askForSize(this, level_.tiles.size(), [this](Size size) { edit(resized(level_.tiles, size)); });
    });
    testFromStart_ =
        makeAction(this, qsay("&Test"), {Qt::CTRL | Qt::Key_Return}, [this] { test(std::nullopt); });

    auto* toolMenu = new QMenu(qsay("Tool"), this);
    toolMenu->addActions(tools_);
    auto* shareMenu = new QMenu(qsay("Copy of the Level"), this);
    shareMenu->addActions(
        {export_,
         makeAction(
             this, qsay("Copy as Text"), {},
             [this] { copyText(services_, titledLevelCsv(level_.tiles, level_.title, level_.scenery)); }),
         makeAction(this, qsay("Duplicate"), {}, [this] { duplicate(); })});
    menuActions_ = {testFromStart_,
                    makeAction(this, qsay("Test from the &Pointer"), {Qt::CTRL | Qt::Key_T},
                               [this] { test(canvas_->pointed()); }),
                    makeAction(this, qsay("Test with Letters…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_Return},
                               [this] { testWithLetters(); }),
                    save_,
                    makeAction(this, qsay("Save As…"), {}, [this] { saver_.saveAs(); }),
                    revert_,
                    shareMenu->menuAction(),
                    makeSeparator(this),
                    undo_,
                    redo_,
                    toolMenu->menuAction(),
                    makeSelectionMenu(),
                    makeZoomMenu(),
                    resize_,
                    scenery_,
                    details_,
                    makeSeparator(this)};
}

QAction* Editor::makeSelectionMenu() {
    auto* menu = new QMenu(qsay("Selection"), this);
    menu->addActions(
        {makeAction(this, qsay("Select &All"), {Qt::CTRL | Qt::Key_A}, [this] { canvas_->selectAll(); }),
         makeAction(this, qsay("Cu&t\tCtrl+X"), {},
                    [this] {
                        canvas_->copy();
                        canvas_->clear();
                    }),
         makeAction(this, qsay("&Copy\tCtrl+C"), {}, [this] { canvas_->copy(); }),
         makeAction(this, qsay("&Paste\tCtrl+V"), {}, [this] { canvas_->paste(); }),
         makeAction(this, qsay("C&lear"), {Qt::Key_Delete}, [this] { canvas_->clear(); })});
    return menu->menuAction();
}

QAction* Editor::makeZoomMenu() {
    auto* menu = new QMenu(qsay("Zoom"), this);
    menu->addActions({makeAction(this, qsay("Zoom &In"), {Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal},
                                 [this] { canvas_->zoom().step(1); }),
                      makeAction(this, qsay("Zoom &Out"), {Qt::CTRL | Qt::Key_Minus},
                                 [this] { canvas_->zoom().step(-1); }),
                      makeAction(this, qsay("&Fit the Window"), {Qt::CTRL | Qt::Key_0},
                                 [this] { canvas_->showWholeLevel(); })});
    return menu->menuAction();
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
    for (QAction* action : {scenery_, resize_, save_, testFromStart_}) {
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
    const bool isAnother = level_ != level.level || saver_.stored().revision != level.revision;
    if (isAnother) {
        earlier_.clear();
        later_.clear();
    }
    level_ = level.level;
    saver_.open(level);
    title_->setText(qtext(level_.title));
    choose(Tile::Wall);
    showLevel();
    if (isAnother)
        canvas_->showStart();
}

void Editor::noteWin(std::vector<Input> inputs) {
    for (Input& input : inputs)
        input.keys.guarded = false;
    if (routeOf(Simulation(level_.tiles), inputs)) {
        saver_.keepWin(inputs);
        showLevel();
    }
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
    if (tools_[static_cast<int>(Tool::Select)]->isChecked() ||
        tools_[static_cast<int>(Tool::Hand)]->isChecked())
        choose(Tool::Brush);
}

void Editor::edit(const Level& tiles) {
    if (tiles == level_.tiles)
        return;
    earlier_.push_back(std::exchange(level_.tiles, tiles));
    if (earlier_.size() > mostUndos)
        earlier_.pop_front();
    later_.clear();
    showLevel();
}

void Editor::travel(std::deque<Level>& from, std::deque<Level>& to) {
    to.push_back(std::exchange(level_.tiles, from.back()));
    from.pop_back();
    showLevel();
}

void Editor::showLevel() {
    undo_->setEnabled(!earlier_.empty());
    redo_->setEnabled(!later_.empty());
    // A route belongs to the tiles that it was found for.
    const StoredLevel& stored = saver_.stored();
    if (level_.tiles != stored.level.tiles)
        level_.goldRoute = stored.saved && stored.saved->tiles == level_.tiles ? stored.saved->goldRoute
                                                                               : std::vector<Input>();
    saver_.keepDraft(level_);
    canvas_->showTiles(level_.tiles, level_.scenery);
    scenery_->setToolTip(qtext(sceneryName(level_.scenery)));
    verdict_->check(level_.tiles, stored.ownWin);
}

void Editor::showSaving() {
    const StoredLevel& stored = saver_.stored();
    revert_->setEnabled(stored.saved && stored.unsaved());
    save_->setEnabled(stored.unsaved() || stored.revision.empty());
    save_->setText(save_->isEnabled() ? qsay("&Save") : qsay("Saved"));
    title_->setToolTip(stored.file.empty() ? QString() : "<p>" + qtext(stored.file).toHtmlEscaped() + "</p>");
}

void Editor::reload(const Design& design) {
    if (design.tiles != level_.tiles) {
        earlier_.push_back(level_.tiles);
        later_.clear();
    }
    level_ = design;
    title_->setText(qtext(design.title));
    showLevel();
}

void Editor::changeScenery() {
    level_.scenery =
        static_cast<Scenery>((static_cast<int>(level_.scenery) + 1) % static_cast<int>(Scenery::Plain));
    choose(Tile::Wall);
    showLevel();
}

void Editor::editDetails() {
    const std::optional<Route> route = verdict_->route();
    askForDetails(this, level_, route ? std::optional(medalTimesFor(route->ticks)) : std::nullopt,
                  [this](const Design& edited) {
                      level_.tip = edited.tip;
                      level_.chosenMedals = edited.chosenMedals;
                      saver_.keepDraft(level_);
                  });
}

void Editor::duplicate() {
    Design copy = level_;
    copy.title = keepAsOwnLevel(services_.store, level_);
    open(ownLevelLike(services_.store, copy).value_or(StoredLevel{copy}));
    services_.notify(qsay("You are now editing the copy, {}.", quotedText(copy.title)), Tone::Accent);
}

void Editor::openPasted(const std::string& text) {
    const RawFile file{say("The pasted text"), text};
    if (text.size() <= largestTextFile && kind().fit(file) == Fit::Certain)
        services_.reportErrors([&] { listener_.open(file); });
    else
        services_.notify(
            qsay("The clipboard holds no tiles. Copy a selection, or cells with codes such as W and E."),
            Tone::Danger);
}

void Editor::test(std::optional<Cell> from, const std::string& letters) {
    Design tested = level_;
    if (from && (isSolid(tested.tiles[*from]) || tested.tiles[*from] == Tile::End)) {
        services_.notify(qsay("Point at a free tile to test from there."), Tone::Danger);
        return;
    }
    if (from) {
        // The mouse stands on a letter's or a ledge's tile without taking its place.
        const Cell above{from->x, from->y - 1};
        const bool isTaken =
            tested.tiles[*from] != Tile::Empty && tested.tiles.valueOr(above, Tile::Wall) == Tile::Empty;
        putTile(tested.tiles, isTaken && tested.tiles[*from] != Tile::Start ? above : *from, Tile::Start);
        tested.tip.clear();
    }
    if (const std::optional<std::string> flaw = flawOf(tested.tiles))
        services_.notify(qtext(*flaw), Tone::Danger);
    else
        listener_.test(tested, letters);
}

void Editor::testWithLetters() {
    askForLetters(this, level_.tiles, testLetters_,
                  [this, from = canvas_->pointed()](const std::string& letters) {
                      testLetters_ = letters;
                      // The run would pause if it began while the dialog has the focus.
                      QTimer::singleShot(0, this, [this, from] { test(from, testLetters_); });
                  });
}

} // namespace parlor::mice
