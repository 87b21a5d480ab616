#include "games/mice/view/menus.h"

#include "core/text.h"
#include "games/mice/formats/campaign.h"
#include "games/mice/view/art/stills.h"
#include "games/mice/view/progress.h"
#include "games/mice/words/words.h"

namespace parlor::mice {
namespace {

using namespace ui;

constexpr const char* beatenProperty = "beaten";

class LevelCard : public QPushButton {
public:
    explicit LevelCard(int number)
        : QPushButton(qtext(builtInTitle(number))), number_(number),
          picture_(levelPicture(builtInLevel(number), settingOf(number))) {
        setAutoDefault(true);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
        setAttribute(Qt::WA_Hover);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const Look& look = currentLook();
        QPainter painter(this);
        paintCard(painter, rect(), look);
        const QRectF picture(gap, gap, width() - 2 * gap, (width() - 2 * gap) * 0.6);
        picture_(painter, picture, look);
        if (!isEnabled()) {
            fillRounded(painter, picture, look.controlRadius, faded(look.card, 0.7));
            fillCircle(painter, picture.center(), 28, look.ink);
            paintSvg(painter, centredIn(picture, {24, 24}), "icons/lock-fill", look.card);
        }
        const QRectF words(2 * gap, picture.bottom(), width() - 4 * gap, height() - picture.bottom());
        paintText(painter, words.translated(0, -11), text(), ui::font(17, Weight::Bold),
                  isEnabled() ? look.ink : look.muted, Qt::AlignLeft);
        paintText(painter, words.translated(0, 13), status(), ui::font(14),
                  isEnabled() ? look.accent : look.muted, Qt::AlignLeft);
        if (isEnabled() && (hasFocus() || underMouse()))
            strokeRounded(painter, rect(), look.cardRadius, look.accent, hasFocus() ? 3 : 1.5);
    }

private:
    QString status() const {
        if (!isEnabled())
            return qsay("Locked: beat level {} first", number_ - 1);
        return property(beatenProperty).toBool() ? qsay("Beaten") : qsay("Ready to play");
    }

    int number_;
    Drawing picture_;
};

} // namespace

MenuPage::MenuPage(QWidget* content, QSize largest) : content_(content), largest_(largest) {
    content->setParent(this);
}

void MenuPage::resizeEvent(QResizeEvent* /*event*/) {
    const QRectF room = centredIn(rect(), (size() - QSize(6 * gap, 4 * gap)).boundedTo(largest_));
    content_->setGeometry(fittedIn(room, largest_).toRect());
}

MainMenu::MainMenu(QAction* play, QAction* levelSelect)
    : MenuPage(new Card, {140 * gap, 70 * gap}), nextLevel_(makeLabel({}, 14, Weight::Regular, Tone::Muted)),
      highScore_(makeLabel({}, 28, Weight::Bold)) {
    QPushButton* playButton = makeButton(play, Role::Primary);
    QBoxLayout* words = makeColumn(gap);
    words->addStretch();
    words->addWidget(makeLabel(qtext(title()), 30, Weight::Bold));
    words->addWidget(
        makeParagraph(qsay("Collect letters, spell words, and use their powers to reach the cheese.")));
    words->addSpacing(2 * gap);
    words->addWidget(nextLevel_);
    for (QPushButton* button : {playButton, makeButton(levelSelect)}) {
        button->setMinimumHeight(6 * gap);
        words->addWidget(button);
    }
    words->addSpacing(2 * gap);
    words->addWidget(makeLabel(qsay("High score"), 13, Weight::Strong, Tone::Muted));
    words->addWidget(highScore_);
    words->addStretch();

    QBoxLayout* row = makeRow(4 * gap);
    row->setContentsMargins(2 * gap, 2 * gap, 4 * gap, 2 * gap);
    row->addWidget(
        new Picture(sketch({".........", ".......$.", "..UMP..##", ".J.......", "......~..", "#########"},
                           Setting::Marsh, {3, 4})),
        2);
    row->addLayout(words, 1);
    content()->setLayout(row);
    setFocusProxy(playButton);
}

void MainMenu::showProgress(const Progress& progress) {
    nextLevel_->setText(qtext(builtInTitle(furthestLevel(progress))));
    highScore_->setText(qtext(groupedNumber(progress.highScore)));
}

LevelSelect::LevelSelect(const std::function<void(int number)>& chosen)
    : MenuPage(new QWidget, {170 * gap, 56 * gap}) {
    QBoxLayout* cards = makeRow(2 * gap);
    for (int number = 1; number <= builtInCount(); ++number) {
        levels_.append(new LevelCard(number));
        connect(levels_.last(), &QPushButton::clicked, this, [chosen, number] { chosen(number); });
        cards->addWidget(levels_.last(), 1);
    }
    QBoxLayout* column = makeColumn(2 * gap);
    column->addWidget(makeLabel(qsay("Level Select"), 28, Weight::Bold));
    column->addLayout(cards, 1);
    content()->setLayout(column);
}

void LevelSelect::showProgress(const Progress& progress) {
    for (int number = 1; number <= levels_.size(); ++number) {
        levels_[number - 1]->setEnabled(number <= progress.maxUnlockedLevel);
        levels_[number - 1]->setProperty(beatenProperty, number < progress.maxUnlockedLevel);
        levels_[number - 1]->update();
    }
    setFocusProxy(levels_[furthestLevel(progress) - 1]);
}

} // namespace parlor::mice
