#include "app/home.h"

#include "play/daily.h"
#include "ui/widgets/replay_bar.h"

#include <QGridLayout>

namespace parlor::app {

using namespace ui;

Home::Home(const Services& services, const std::vector<GameEntry>& games, Listener listener,
           const QList<QAction*>& actions)
    : services_(services), games_(games), listener_(std::move(listener)), page_(new QWidget(this)),
      logo_(new Picture(svgDrawing("art/parlor"))), title_(makeLabel(qsay("Parlor"), 32, Weight::Bold)),
      motto_(makeLabel(qsay("Four games for a quiet hour."), 15, Weight::Regular, Tone::Muted)),
      grid_(new QGridLayout) {
    for (std::size_t game = 0; game < games.size(); ++game) {
        cards_.push_back(new GameCard(
            games[game], [this, game](const std::string& choice) { listener_.start(game, choice); }));
    }
    today_ = new TodayStrip(services);

    QBoxLayout* name = makeColumn(0);
    name->addWidget(title_);
    name->addWidget(motto_);
    QBoxLayout* header = makeRow(gap);
    header->addWidget(logo_);
    header->addSpacing(gap);
    header->addLayout(name, 1);
    QBoxLayout* body = makeColumn(2 * gap);
    body->addLayout(grid_, 1);
    body->addWidget(today_);
    scroller_ = new ScrollBox(body);
    scroller_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    QBoxLayout* column = makeColumn(2 * gap);
    column->addLayout(header);
    column->addWidget(scroller_, 1);
    page_->setLayout(column);
    for (QAction* action : actions) {
        QPushButton* button = makeButton(action);
        header->addWidget(button);
        foldAway(button, Fold::WhenCompact);
    }
    header->addWidget(makeIconButton(services.menu));
    followWindowSize(this, [=, this] {
        const int spacing = isCompact() ? gap : 2 * gap;
        grid_->setSpacing(spacing);
        body->setSpacing(spacing);
        column->setSpacing(isCompact() ? gap / 2 : spacing);
        logo_->setFixedSize(QSize(gap, gap) * (isCompact() ? 4 : 7));
        motto_->setVisible(!isCompact());
        placeCards();
        fitPage();
    });
}

void Home::placeCards() {
    const int columns = isNarrow() ? 1 : 2;
    for (int index = 0; index < std::ssize(cards_); ++index) {
        grid_->removeWidget(cards_[index]);
        grid_->addWidget(cards_[index], index / columns, index % columns);
    }
}

void Home::refresh() {
    today_->refresh();
    for (std::size_t game = 0; game < games_.size(); ++game) {
        const GameKind& kind = games_[game].kind;
        std::vector<GameCard::Unfinished> unfinished;
        for (const store::PackedGame& stored : services_.store.unfinishedGames(kind.key))
            unfinished.push_back(
                {qtext(play::unfinishedName(services_.store, kind, stored, services_.today())),
                 qtext(minutesText(stored.header.time) + " · " + dateText(stored.header.playedAt)),
                 [this, game, stored] { listener_.resume(game, stored); }});
        cards_[game]->refresh(games_[game].best ? games_[game].best(services_.store) : QString(),
                              std::move(unfinished));
    }
}

void Home::focusCard(std::size_t game) {
    cards_.at(game)->setFocus();
    // The cards get their new heights on the next round.
    QTimer::singleShot(0, this, [this, card = cards_.at(game)] {
        scroller_->ensureVisible(0, card->geometry().center().y(), 0, card->height() / 2 + 1);
    });
}

void Home::focusToday() {
    today_->setFocus(Qt::TabFocusReason);
    QTimer::singleShot(0, this, [this] {
        scroller_->ensureVisible(0, today_->geometry().center().y(), 0, today_->height() / 2 + 1);
    });
}

void Home::resizeEvent(QResizeEvent* /*event*/) {
    fitPage();
}

void Home::fitPage() {
    constexpr QSize largestPage(162 * gap, 97 * gap);
    const bool roomy = height() >= 85 * gap && width() >= 135 * gap;
    const int margin = (roomy ? 4 : 2) * gap;
    title_->setFont(ui::font(isCompact() ? 22 : (roomy ? 38 : 32), Weight::Bold));
    QSize size = (this->size() - QSize(2 * margin, 2 * margin)).boundedTo(largestPage);
    size.setHeight(std::min(size.height(), std::max(size.width() * 9 / 16 + 7 * gap, 73 * gap)));
    page_->setGeometry(isCompact() ? rect().adjusted(gap, gap / 2, -gap / 2, -gap / 2)
                                   : centredIn(rect(), size).toRect());
}

} // namespace parlor::app
