#include "app/game_card.h"

#include "ui/look/controls.h"
#include "ui/widgets/wrap_layout.h"

#include <QMenu>
#include <QMouseEvent>

namespace parlor::app {

using namespace ui;

namespace {

constexpr int compactMargin = gap + 1;
constexpr QSize compactPicture(10 * gap, 9 * gap);

} // namespace

GameCard::GameCard(const GameEntry& game, const std::function<void(const std::string&)>& start)
    : picture_(new Picture(game.picture)), title_(makeLabel(qtext(game.kind.title), 22, Weight::Bold)),
      tagline_(game.tagline), about_(makeParagraph(tagline_)), best_(makeLabel({}, 14, Weight::Strong)),
      words_(new QWidget(this)), buttons_(new QWidget(this)),
      continue_(
          makeButton(qsay("Continue"), Role::Primary, [this] { Handler(unfinished_.front().resume)(); })),
      choices_(new QMenu(this)) {
    setAccessibleName(qtext(game.kind.title));
    picture_->setParent(this);
    picture_->setCursor(Qt::PointingHandCursor);
    best_->setWordWrap(true);

    QBoxLayout* words = makeColumn(gap / 2);
    words_->setLayout(words);
    words->addWidget(title_);
    words->addWidget(about_);
    words->addSpacing(gap / 2);
    words->addWidget(best_);
    words->addStretch();
    continue_->setParent(this);

    auto* buttons = new WrapLayout(gap, WrapLayout::Spare::AtEnd);
    buttons_->setLayout(buttons);
    for (const Starter& starter : game.starters) {
        QPushButton* button =
            makeButton(starter.text, Role::Normal, [start, choice = starter.choice] { start(choice); });
        button->setMinimumWidth(std::max(9 * gap, button->sizeHint().width()));
        buttons->addWidget(button);
        if (firstStarter_ == nullptr)
            firstStarter_ = button;
        button->setAccessibleDescription(qtext(game.kind.title));
    }
    followWindowSize(this, [this, buttons] {
        buttons->setSpacing(isCompact() ? gap / 2 : gap);
        buttons->setSpare(isCompact() ? WrapLayout::Spare::Shared : WrapLayout::Spare::AtEnd);
        if (isCompact())
            title_->setFont(ui::font(18, Weight::Bold));
        updateGeometry();
        arrange();
    });
}

void GameCard::refresh(const QString& best, std::vector<Unfinished> unfinished) {
    if (choices_->isVisible())
        return;
    unfinished_ = std::move(unfinished);
    best_->setText(best);
    choices_->clear();
    for (const Unfinished& game : unfinished_)
        choices_->addAction(makeAction(
            choices_, QString(game.name).replace('&', "&&") + '\t' + game.lastPlayed, {}, game.resume));
    constexpr int longestName = 40;
    const bool underWay = !unfinished_.empty();
    QString names = underWay ? unfinished_.front().name.left(longestName) : QString();
    if (unfinished_.size() > 1)
        names = qtext(sayCount("{1} and {0} more", "{1} and {0} more", std::ssize(unfinished_) - 1,
                               names.toStdString()));
    about_->setText(underWay ? qsay("Unfinished: {}", names.toStdString()) : tagline_);
    continue_->setMenu(unfinished_.size() > 1 ? choices_ : nullptr);
    continue_->setVisible(underWay);
    continue_->setAccessibleDescription(accessibleName() + ", " + names);
    firstStarter_->setProperty(roleProperty, static_cast<int>(underWay ? Role::Normal : Role::Primary));
    setFocusProxy(underWay ? continue_ : firstStarter_);
    updateGeometry();
    arrange();
}

int GameCard::wordsHeightIn(int width) const {
    return std::max(compactPicture.height(),
                    words_->heightForWidth(width - 3 * compactMargin - compactPicture.width()));
}

int GameCard::heightForWidth(int width) const {
    return 2 * compactMargin + wordsHeightIn(width) + gap + (unfinished_.empty() ? 0 : fingerSize + gap / 2) +
           buttons_->heightForWidth(width - 2 * compactMargin);
}

void GameCard::arrangeCompactly() {
    const QRect inner = rect().adjusted(compactMargin, compactMargin, -compactMargin, -compactMargin);
    picture_->setGeometry({inner.topLeft(), compactPicture});
    words_->setGeometry(inner.left() + compactPicture.width() + compactMargin, inner.top(),
                        inner.width() - compactPicture.width() - compactMargin, wordsHeightIn(width()));
    const int buttonsHeight = buttons_->heightForWidth(inner.width());
    buttons_->setGeometry(inner.left(), inner.bottom() + 1 - buttonsHeight, inner.width(), buttonsHeight);
    continue_->setGeometry(inner.left(), buttons_->y() - gap / 2 - fingerSize, inner.width(), fingerSize);
}

void GameCard::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

void GameCard::showEvent(QShowEvent* /*event*/) {
    arrange();
}

/// The buttons stand beside the picture where there is room for the widest row of them, and else below it.
void GameCard::arrange() {
    if (!isVisible())
        return; // Each size that it has before would cost a font's loading.
    about_->show();
    best_->show();
    if (isCompact()) {
        arrangeCompactly();
        return;
    }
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
    if (words_->heightForWidth(words_->width()) > words_->height())
        (unfinished_.empty() ? about_ : best_)->hide();
    const QSize resume = continue_->sizeHint();
    continue_->setGeometry({beside ? QPoint(textLeft, buttonsTop - gap - resume.height())
                                   : QPoint(inner.right() + 1 - resume.width(), buttonsTop),
                            resume});
    buttons_->setGeometry({QPoint(beside ? textLeft : inner.left(), buttonsTop), buttons_->sizeHint()});
}

void GameCard::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton && picture_->geometry().contains(event->position().toPoint()))
        unfinished_.empty() ? firstStarter_->click() : Handler(unfinished_.front().resume)();
}

} // namespace parlor::app
