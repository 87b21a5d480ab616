#include "games/mines/view/analysis_page.h"

#include "games/mines/formats/position_file.h"
#include "games/mines/view/size_dialogs.h"
#include "games/mines/words/hints.h"
#include "games/mines/words/reasons.h"
#include "ui/coach/grades.h"
#include "ui/coach/panel_beside.h"
#include "ui/look/window_size.h"
#include "ui/widgets/dialog.h"

#include <QAction>
#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>

namespace parlor::mines {
namespace {

using namespace ui;

// The tools, before those for the numbers.
enum Tool { CountUp, PutCover, PutFlag, Zero };

Position blankPosition(const Board& board) {
    return {Grid<Sight>(board.size, Sight::Covered), board.mines};
}

} // namespace

AnalysisPage::AnalysisPage(Services& services, Field::Listener controls, Listener listener)
    : Page(services, qsay("Analysis board"), std::string(gameKey), qsay("Back to the Game"), listener.back),
      listener_(std::move(listener)), board_(blankPosition(boardOf(Level::Beginner))),
      card_(new FieldCard(std::make_unique<PositionSource>(board_.position()), services.now,
                          fieldListener(std::move(controls)))),
      area_(new BoardArea(card_, services.now)), panel_(new CoachPanel({})),
      task_(windowRunner(
          [this](const std::string& cause) { this->services().notify(qtext(cause), Tone::Danger); })) {
    makeActions();
    addRow(makeTools());
    setContent(withPanelBeside(area_, panel_));
}

AnalysisPage::~AnalysisPage() {
    delete area_; // The field refers to the position.
}

Field::Listener AnalysisPage::fieldListener(Field::Listener controls) {
    controls.act = [this](Intent intent, Cell cell) {
        intent == Intent::Flag ? board_.toggleFlag(cell) : applyTool(cell);
        showChange();
    };
    controls.typed = [this](int key, Cell cell) { return type(key, cell); };
    controls.leftClickChords = [] { return false; };
    return controls;
}

QWidget* AnalysisPage::makeTools() {
    QStringList names{qsay("Count up"), qsay("Cover"), qsay("Flag")};
    for (int number = 0; number <= 8; ++number)
        names += QString::number(number);
    tools_ = new Choices(names, static_cast<int>(names.size()));
    tools_->choose(CountUp);
    tools_->foldIntoMenu();
    tools_->keepNaturalWidths();
    mines_ = new QSpinBox;
    mines_->setButtonSymbols(QAbstractSpinBox::NoButtons);
    mines_->setAccessibleName(qsay("Mines"));
    mines_->setRange(0, largestSide * largestSide);
    mines_->setFixedWidth(10 * gap);
    connect(mines_, &QSpinBox::valueChanged, this, [this](int mines) {
        board_.setMines(mines);
        showChange();
    });

    auto* bar = new QWidget;
    QBoxLayout* row = makeRow(gap);
    bar->setLayout(row);
    row->addWidget(tools_);
    row->addStretch();
    row->addWidget(makeLabel(qsay("Mines"), 14, Weight::Strong));
    row->addWidget(mines_);
    followWindowSize(bar, [row] {
        const int margin = isCompact() ? gap : 2 * gap;
        row->setContentsMargins(margin, isCompact() ? 0 : gap, margin, 0);
    });
    return bar;
}

void AnalysisPage::makeActions() {
    const auto edit = [this](const QString& text, const QList<QKeySequence>& keys, const Handler& change) {
        return makeAction(this, text, keys, [this, change] {
            change();
            showChange();
        });
    };
    undo_ =
        withIcon(edit(qsay("&Undo"), {Qt::CTRL | Qt::Key_Z}, [this] { board_.undo(); }), "arrow-90deg-left");
    redo_ = withIcon(edit(qsay("R&edo"), {Qt::CTRL | Qt::Key_Y, Qt::CTRL | Qt::SHIFT | Qt::Key_Z},
                          [this] { board_.redo(); }),
                     "arrow-90deg-right");
    QAction* clear = withIcon(edit(qsay("Cover All"), {Qt::Key_F2},
                                   [this] {
                                       board_.replace(blankPosition({position().size(), position().mines}));
                                   }),
                              "eraser");
    QAction* resize = makeAction(this, qsay("Resi&ze…"), {}, [this] {
        askForBoard(this, qsay("Board size"), qsay("OK"), {position().size(), position().mines},
                    [this](const Board& board) {
                        board_.resize(board);
                        showChange();
                    });
    });
    play_ = makeAction(this, qsay("Play from Here"), {Qt::CTRL | Qt::Key_Return},
                       [this] { services().reportErrors([this] { listener_.play(position()); }); });
    QAction* copy = makeAction(this, qsay("&Copy Position"), {Qt::CTRL | Qt::SHIFT | Qt::Key_C}, [this] {
        QGuiApplication::clipboard()->setText(qtext(positionText(position())));
    });
    QAction* save = makeAction(this, qsay("Save &Position…"), {Qt::CTRL | Qt::Key_S}, [this] {
        services().saveAs(this, qsay("Save Position"), qsay("Minesweeper positions (*.mine)"),
                          "position.mine", [this] { return positionText(position()); });
    });
    more_ = makeAction(this, {}, {Qt::Key_H}, [this] {
        ++step_;
        showFinding();
    });
    flagsAreMines_ =
        makeSwitch(this, qsay("Flags Count as Mines"), services().store, {"mines.flags-are-mines", true});
    connect(flagsAreMines_, &QAction::toggled, this, [this] { showChange(); });
    nextMark_ = makeNextMarkAction(this, [this] { field().goToNextMark(); });
    menu_ = {undo_,       redo_, clear, resize, makeSeparator(this), play_, copy, save, makeSeparator(this),
             backAction()};
    header().add(makeIconButton(undo_), Fold::Never);
    header().add(makeIconButton(redo_), Fold::WhenNarrow);
    header().add(makeIconButton(clear), Fold::WhenNarrow);
    header().add(makeButton(resize), Fold::WhenCompact);
    header().add(makeButton(play_), Fold::WhenCompact);
}

void AnalysisPage::load(Position position) {
    board_.replace(std::move(position));
    services().showPage(*this);
    showChange();
}

void AnalysisPage::applyTool(Cell cell) {
    const int tool = tools_->chosen();
    if (tool == CountUp)
        board_.cycle(cell);
    else if (tool == PutFlag)
        board_.toggleFlag(cell);
    else
        board_.set(cell, tool == PutCover ? Sight::Covered : static_cast<Sight>(tool - Zero));
}

bool AnalysisPage::type(int key, Cell cell) {
    const bool isDigit = key >= Qt::Key_0 && key <= Qt::Key_8;
    if (!isDigit && key != Qt::Key_Delete && key != Qt::Key_Backspace)
        return false;
    board_.set(cell, isDigit ? static_cast<Sight>(key - Qt::Key_0) : Sight::Covered);
    showChange();
    return true;
}

void AnalysisPage::showChange() {
    if (mines_->value() != position().mines) {
        const QSignalBlocker quiet(mines_);
        mines_->setValue(position().mines);
    }
    undo_->setEnabled(board_.canUndo());
    redo_->setEnabled(board_.canRedo());
    card_->showEdit();
    finding_.reset();
    step_ = 0;
    task_.run(
        [position = position(), flags = flagsAreMines_->isChecked() ? FlagsAre::Mines : FlagsAre::Notes](
            const Budget&) { return examine(position, flags); },
        [this](const Finding& found) {
            finding_ = found;
            showFinding();
        });
    if (!finding_)
        showFinding();
}

void AnalysisPage::showFinding() {
    const auto* findings = finding_ ? std::get_if<Findings>(&*finding_) : nullptr;
    play_->setEnabled(findings != nullptr);
    more_->setEnabled(findings != nullptr && findings->hint.deduction);
    more_->setText(qsay("Show Why"));
    field().showChances(findings != nullptr ? std::optional(findings->analysis) : std::nullopt);
    CoachContent content{.caption = qsay("Coach"), .headline = qsay("Thinking…")};
    Markings markings;
    if (findings == nullptr && finding_) {
        const Conflict& conflict = std::get<Conflict>(*finding_);
        content.emblem = gradeEmblem(Grade::Mistake);
        content.headline = qsay("A contradiction");
        content.paragraphs = {qtext(conflictText(conflict, position(), Medium::Window))};
        markings = markingsOf(conflict);
    } else if (findings != nullptr && std::ranges::none_of(position().sights, isNumber)) {
        content.headline = qsay("Set up a position");
        content.paragraphs = {
            qsay("A click on a cell counts its number up, and a right click or a long touch flags it. "
                 "You can also point at a cell and type a digit, or paste a position.")};
    } else if (findings != nullptr) {
        const Hint& hint = findings->hint;
        const std::vector<HintStep> reasons = reasonSteps(hint, Medium::Window);
        step_ = hint.deduction ? step_ % (reasons.size() + 1) : 1;
        const HintStep words = step_ == 0 ? hintSteps(hint, Medium::Window).front() : reasons[step_ - 1];
        content.headline = qtext(words.headline);
        content.paragraphs = qtexts(words.paragraphs);
        if (step_ == 0)
            content.paragraphs += qsay("The easiest way on: {}.", patternName(hint.deduction.value()));
        else
            markings = markingsOf(hint, hint.deduction ? stepsBeforeTheReason + step_ - 1 : 1);
        markings.dimsChances = hint.deduction.has_value();
        if (step_ > 0)
            more_->setText(step_ < reasons.size() ? qsay("Tell Me More") : qsay("Back to the Chances"));
        if (hint.deduction)
            content.actions = {{more_}};
    }
    field().showMarkings(std::move(markings),
                         step_ > 0 && more_->isEnabled() ? Field::Scroll::ToMarks : Field::Scroll::Stay);
    panel_->present(content);
}

} // namespace parlor::mines
