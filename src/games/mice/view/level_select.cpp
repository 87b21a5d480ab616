#include "games/mice/view/level_select.h"

#include "core/text.h"
#include "games/mice/formats/campaign.h"
#include "games/mice/play/progress.h"
#include "games/mice/view/art/stills.h"
#include "games/mice/view/medal_art.h"
#include "games/mice/words/words.h"
#include "ui/widgets/scroll_box.h"
#include "ui/widgets/wrap_layout.h"

#include <QGridLayout>
#include <QKeyEvent>
#include <QStackedWidget>

namespace parlor::mice {

using namespace ui;

class LevelSelect::LevelCard : public QPushButton {
public:
    LevelCard(const QString& name, Drawing picture) : picture_(std::move(picture)) {
        setAccessibleName(name);
        setAutoDefault(true);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        setAttribute(Qt::WA_Hover);
    }

    void showStatus(const QString& status, Medal medal) {
        status_ = status;
        medal_ = medal;
        setAccessibleDescription(medal == Medal::None ? status : status + ", " + qtext(medalName(medal)));
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const Look& look = currentLook();
        QPainter painter(this);
        paintCard(painter, rect(), look);
        const int margin = height() < 20 * gap ? gap / 2 + 2 : gap;
        const QRect picture(margin, margin, width() - 2 * margin, height() - margin - 5 * gap - gap / 2);
        const double ratio = devicePixelRatioF();
        cache_.prepare(look, picture.size() * ratio);
        painter.drawPixmap(picture,
                           cache_.picture(0, picture.size() * ratio, [&](QPainter& canvas, const QRectF&) {
                               canvas.scale(ratio, ratio);
                               picture_(canvas, QRect({}, picture.size()), look);
                           }));
        if (!isEnabled()) {
            fillRounded(painter, picture, look.controlRadius, faded(look.card, 0.62));
            fillCircle(painter, picture.center(), 20, look.ink);
            paintSvg(painter, centredIn(picture, {18, 18}).translated(-0.5, -0.5), "icons/lock-fill",
                     look.card);
        }
        QRectF words(1.5 * gap, picture.bottom(), width() - 3 * gap, height() - picture.bottom());
        if (medal_ != Medal::None) {
            words.setRight(words.right() - 30);
            medalDrawing(medal_)(painter, QRectF(words.right() + 2, words.center().y() - 15, 30, 30), look);
        }
        words = centredIn(words, {words.width(), 2 * gap});
        paintFitted(painter, words.translated(0, -9), accessibleName(), ui::font(14, Weight::Bold),
                    isEnabled() ? look.ink : look.muted, Qt::AlignLeft);
        paintFitted(painter, words.translated(0, 9), status_, ui::font(12),
                    isEnabled() ? look.accent : look.muted, Qt::AlignLeft);
        if (isEnabled() && (hasFocus() || underMouse()))
            strokeRounded(painter, rect(), look.cardRadius, look.accent, hasFocus() ? 3 : 1.5);
    }

    void keyPressEvent(QKeyEvent* event) override {
        if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down)
            event->ignore();
        else
            QPushButton::keyPressEvent(event);
    }

private:
    Drawing picture_;
    QString status_;
    Medal medal_ = Medal::None;
    ArtCache cache_;
};

namespace {

int cardsInARow() {
    return isCompact() ? 2 : levelsInAWorld;
}

QString bestText(const store::Best& best) {
    return qsay("Best {} in {}", groupedNumber(best.score), clockText(ticksIn(best.time)));
}

/// Levels of one title, such as two versions of one level, are numbered from the oldest.
QString cardName(std::span<const StoredLevel> own, std::size_t index) {
    const std::string& title = own[index].level.draft.title;
    const auto namesakes = [&](std::span<const StoredLevel> levels) {
        return std::ranges::count_if(
            levels, [&](const StoredLevel& each) { return each.level.draft.title == title; });
    };
    return namesakes(own) == 1 ? qtext(title) : qsay("{} ({})", title, namesakes(own.first(index + 1)));
}

} // namespace

LevelSelect::LevelSelect(Listener listener, const QList<QAction*>& actions)
    : listener_(std::move(listener)), shelf_(new Choices({qsay("Campaign"), qsay("Own Levels")}, 2)),
      shelves_(new QStackedWidget), ownGrid_(new QGridLayout) {
    ownGrid_->setSpacing(gap + gap / 2);
    QBoxLayout* own = makeColumn(0);
    own->addLayout(ownGrid_);
    own->addStretch();
    auto* scroller = new ScrollBox(own);
    shelves_->addWidget(makeCampaign());
    shelves_->addWidget(scroller);
    shelf_->choose(0);
    shelf_->onChange([this] { shelves_->setCurrentIndex(shelf_->chosen()); });

    shelves_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);

    auto* top = new WrapLayout(gap, WrapLayout::Spare::AtStart);
    top->addLeading(shelf_);
    for (QAction* action : actions)
        top->addWidget(makeButton(action));
    QBoxLayout* column = makeColumn(gap);
    column->addLayout(top);
    column->addWidget(shelves_, 1);
    setLayout(column);
    followWindowSize(this, [this, column] {
        const int margin = isCompact() ? gap : 2 * gap;
        column->setContentsMargins(margin, margin / 2, margin, margin);
        fillOwnLevels();
    });
}

QWidget* LevelSelect::makeCampaign() {
    auto* grid = new QGridLayout;
    grid->setContentsMargins({});
    grid->setVerticalSpacing(gap / 2);
    auto* campaign = new ScrollBox(grid);
    std::vector<QLabel*> worlds;
    for (int number = 1; number <= builtInCount(); ++number) {
        if ((number - 1) % levelsInAWorld == 0)
            worlds.push_back(makeLabel(qtext(worldName(static_cast<int>(worlds.size()) + 1)), 13,
                                       Weight::Strong, Tone::Muted));
        cards_.push_back(new LevelCard(qtext(builtInTitle(number)),
                                       levelPicture(builtInLevel(number), sceneryFor(number))));
        cards_.back()->setToolTip(qtext(builtInIdea(number) + '\n' + medalTimesText(number)));
        connect(cards_.back(), &QPushButton::clicked, this,
                [this, number] { listener_.playBuiltIn(number); });
    }
    followWindowSize(campaign, [this, grid, worlds] { placeCampaign(*grid, worlds); });
    return campaign;
}

void LevelSelect::placeCampaign(QGridLayout& grid, const std::vector<QLabel*>& worlds) {
    const int columns = cardsInARow();
    while (const QLayoutItem* item = grid.takeAt(0))
        delete item;
    for (int row = 0; row < grid.rowCount(); ++row)
        grid.setRowStretch(row, 0);
    for (int column = 0; column < levelsInAWorld; ++column)
        grid.setColumnStretch(column, column < columns ? 1 : 0);
    grid.setHorizontalSpacing(isCompact() ? gap / 2 : gap + gap / 2);
    int row = -1;
    for (int index = 0; index < builtInCount(); ++index) {
        if (index % levelsInAWorld == 0)
            grid.addWidget(worlds[index / levelsInAWorld], ++row, 0, 1, columns);
        if (index % columns == 0)
            grid.setRowStretch(++row, 1);
        cards_[index]->setMinimumHeight(isCompact() ? 17 * gap : 0);
        grid.addWidget(cards_[index], row, index % columns);
    }
}

void LevelSelect::keyPressEvent(QKeyEvent* event) {
    const auto from = std::ranges::find_if(cards_, &QWidget::hasFocus);
    if (event->key() != Qt::Key_Up && event->key() != Qt::Key_Down) {
        event->ignore();
        return;
    }
    const std::ptrdiff_t to =
        from - cards_.begin() + (event->key() == Qt::Key_Up ? -cardsInARow() : cardsInARow());
    if (from == cards_.end())
        focusNextPrevChild(event->key() == Qt::Key_Down);
    else if (to < 0)
        shelf_->findChild<QPushButton*>()->setFocus(Qt::TabFocusReason);
    else if (to < std::ssize(cards_) && cards_[to]->isEnabled())
        cards_[to]->setFocus(Qt::TabFocusReason);
}

void LevelSelect::fillOwnLevels() {
    clearLayout(ownGrid_);
    if (own_.empty())
        ownGrid_->addWidget(
            makeParagraph(qsay("The levels that you make in the editor appear here. Start one with New "
                               "Level, or open any level and choose Edit This Level.")),
            0, 0, 1, cardsInARow());
    for (int index = 0; index < std::ssize(own_); ++index) {
        const StoredLevel& stored = own_[index];
        const OwnLevel& level = stored.level;
        const bool playable = !flawOf(level.draft);
        const QString name = cardName(own_, index);
        auto* card = new LevelCard(name, levelPicture(level.draft.tiles, level.scenery));
        const auto best = bests_.find(idOf(level.draft.tiles).text());
        QString status = best != bests_.end()
                             ? bestText(best->second)
                             : qsay(playable ? toSay("Ready to play") : toSay("Not finished"));
        if (stored.unsaved())
            status = stored.saved ? qsay("Changed since it was saved") : qsay("Draft, not saved");
        if (stored.editedAt > 1)
            card->setToolTip(qsay("Last edited {}", dateText(stored.editedAt)));
        // Only their dates tell versions of one level apart.
        if (name != qtext(level.draft.title) && stored.editedAt > 1)
            status = qtext(dateText(stored.editedAt));
        card->showStatus(status, Medal::None);
        card->setFixedHeight((isCompact() ? 17 : 22) * gap);
        connect(card, &QPushButton::clicked, this, [this, stored, playable] {
            playable ? listener_.play(stored.level) : listener_.edit(stored);
        });
        QBoxLayout* buttons = makeRow(gap / 2);
        buttons->addWidget(
            makeButton(qsay("Edit"), Role::Normal, [this, stored] { listener_.edit(stored); }));
        buttons->addWidget(
            makeButton(qsay("Delete"), Role::Normal, [this, stored] { listener_.remove(stored); }));
        QBoxLayout* column = makeColumn(gap / 2);
        column->addWidget(card);
        column->addLayout(buttons);
        ownGrid_->addLayout(column, index / cardsInARow(), index % cardsInARow());
    }
    for (int column = 0; column < levelsInAWorld; ++column)
        ownGrid_->setColumnStretch(column, column < cardsInARow() ? 1 : 0);
}

void LevelSelect::showProgress(const Progress& progress, const Bests& bests,
                               const std::vector<StoredLevel>& own) {
    for (int number = 1; number <= builtInCount(); ++number) {
        LevelCard& card = *cards_[number - 1];
        card.setEnabled(number <= progress.maxUnlockedLevel);
        const auto best = bests.find(idOf(builtInLevel(number)).text());
        if (!card.isEnabled())
            card.showStatus(qsay("Beat level {} first", number - 1), Medal::None);
        else if (best != bests.end())
            card.showStatus(bestText(best->second), medalFor(number, ticksIn(best->second.time)));
        else
            card.showStatus(number < progress.maxUnlockedLevel ? qsay("Beaten") : qsay("Ready to play"),
                            Medal::None);
    }
    bests_ = bests;
    own_ = own;
    fillOwnLevels();
    setFocusProxy(shelf_->chosen() == 0 ? static_cast<QWidget*>(cards_[furthestLevel(progress) - 1])
                                        : shelf_->findChildren<QPushButton*>().last());
}

} // namespace parlor::mice
