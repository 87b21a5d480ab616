#include "app/game_card.h"

#include "ui/look/controls.h"

#include <QMouseEvent>

namespace parlor::app {

using namespace ui;

GameCard::GameCard(const GameEntry& game, const std::function<void(std::optional<std::string>)>& play)
    : picture_(new Picture(game.picture)), title_(makeLabel(qtext(game.kind.title), 22, Weight::Bold)),
      best_(makeLabel({}, 14, Weight::Strong)), words_(new QWidget(this)), buttons_(new QWidget(this)),
      continue_(makeButton(qsay("Continue"), Role::Primary, [play] { play(std::nullopt); })) {
    setAccessibleName(qtext(game.kind.title));
    picture_->setParent(this);
    picture_->setCursor(Qt::PointingHandCursor);
    best_->setWordWrap(true);

    QBoxLayout* words = makeColumn(gap / 2);
    words_->setLayout(words);
    words->addWidget(title_);
    words->addWidget(makeParagraph(game.tagline));
    words->addSpacing(gap);
    words->addWidget(best_);
    words->addStretch();
    continue_->setParent(this);
    continue_->setAccessibleDescription(qtext(game.kind.title));

    QBoxLayout* buttons = makeRow(gap);
    buttons_->setLayout(buttons);
    for (const Starter& starter : game.starters) {
        QPushButton* button =
            makeButton(starter.text, Role::Normal, [play, choice = starter.choice] { play(choice); });
        button->setMinimumWidth(std::max(9 * gap, button->sizeHint().width()));
        buttons->addWidget(button);
        if (firstStarter_ == nullptr)
            firstStarter_ = button;
        button->setAccessibleDescription(qtext(game.kind.title));
    }
    buttons->addStretch();
}

void GameCard::refresh(const QString& best, bool underWay) {
    best_->setText(best);
    continue_->setVisible(underWay);
    firstStarter_->setProperty(roleProperty, static_cast<int>(underWay ? Role::Normal : Role::Primary));
    setFocusProxy(underWay ? continue_ : firstStarter_);
}

void GameCard::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

/// The buttons stand beside the picture where there is room for the widest row of them, and else below it.
void GameCard::arrange() {
    const int widestButtons = std::max(37 * gap, buttons_->sizeHint().width());
    const QRect inner = rect().adjusted(2 * gap, 2 * gap, -2 * gap, -2 * gap);
    const int buttonHeight = buttons_->sizeHint().height();
    const int roomBeside = inner.width() - widestButtons - 3 * gap;
    const bool beside = roomBeside >= 20 * gap;

    const int pictureHeight = beside ? inner.height() : inner.height() - buttonHeight - 2 * gap;
    const int pictureWidth = beside ? std::min(roomBeside, pictureHeight * 5 / 4)
                                    : std::min(pictureHeight * 6 / 5, inner.width() * 2 / 5);
    picture_->setGeometry(inner.left(), inner.top(), pictureWidth, pictureHeight);

    const int textLeft = inner.left() + pictureWidth + (beside ? 3 : 2) * gap;
    const int buttonsTop = inner.bottom() + 1 - buttonHeight;
    title_->setFont(ui::font(beside && height() > 36 * gap ? 26 : 22, Weight::Bold));
    words_->setGeometry(QRect(QPoint(textLeft, inner.top() + (beside ? gap : 0)),
                              QPoint(inner.right(), buttonsTop - gap - 1)));
    const QSize resume = continue_->sizeHint();
    continue_->setGeometry({beside ? QPoint(textLeft, buttonsTop - gap - resume.height())
                                   : QPoint(inner.right() + 1 - resume.width(), buttonsTop),
                            resume});
    buttons_->setGeometry(QRect(QPoint(beside ? textLeft : inner.left(), buttonsTop), inner.bottomRight()));
}

void GameCard::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton && picture_->geometry().contains(event->position().toPoint()))
        (continue_->isVisible() ? continue_ : firstStarter_)->click();
}

} // namespace parlor::app
