#include "games/code/view/keypad.h"

#include "games/code/view/peg_art.h"
#include "ui/access/speech.h"

#include <QGridLayout>

namespace parlor::code {
namespace {

using namespace ui;

class PictureKey : public QAbstractButton {
public:
    PictureKey(char character, int side, Drawing drawing) : drawing_(std::move(drawing)) {
        setText(QString(character));
        setFixedSize(side, side);
        setFocusPolicy(Qt::TabFocus);
        setContextMenuPolicy(Qt::CustomContextMenu);
        setAttribute(Qt::WA_Hover);
        setCursor(Qt::PointingHandCursor);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const double hovered = underMouse() ? 1 : 0.92;
        QPainter painter(this);
        drawing_(painter, scaled(rect(), isDown() ? 0.84 : hovered), currentLook());
        if (hasFocus())
            paintCursor(painter, rect(), currentLook());
    }

private:
    Drawing drawing_;
};

QPushButton* makeKey(QAction* action, Role role, Face face) {
    QPushButton* key = makeButton(action, role, face);
    key->setMinimumHeight(5 * gap);
    return key;
}

} // namespace

Keypad::Keypad(QWidget* parent, const KeypadActions& actions)
    : QWidget(parent), symbols_(new QGridLayout), headline_(makeLabel({}, 18, Weight::Bold)),
      detail_(makeParagraph({})) {
    symbols_->setSpacing(gap / 2);
    detail_->setMinimumHeight(7 * gap);
    detail_->setAlignment(Qt::AlignTop);

    QBoxLayout* edits = makeRow(gap);
    edits->addWidget(makeKey(actions.backspace, Role::Normal, Face::Icon));
    edits->addWidget(makeKey(actions.clear, Role::Normal, Face::Icon));
    QBoxLayout* others = makeRow(gap);
    others->addWidget(makeKey(actions.newGame, Role::Normal, Face::IconAndText), 1);
    others->addWidget(makeKey(actions.exit, Role::Normal, Face::IconAndText));

    QBoxLayout* column = makeColumn(gap);
    setLayout(column);
    column->addWidget(headline_);
    column->addWidget(detail_);
    column->addStretch();
    column->addLayout(symbols_);
    column->addSpacing(gap);
    column->addLayout(edits);
    column->addWidget(makeKey(actions.ok, Role::Primary, Face::Text));
    column->addStretch();
    column->addLayout(others);
}

std::vector<QAbstractButton*> Keypad::showSymbols(Range range, const Draft& draft) {
    clearLayout(symbols_);
    const int columns = range.count == 4 || range.count > 6 ? 4 : 3;
    std::vector<QAbstractButton*> keys;
    for (int index = 0; index < range.count; ++index) {
        const auto symbol = static_cast<Symbol>(index);
        const char character = characterOf(symbol, range, draft.notation);
        keys.push_back(new PictureKey(character, columns == 3 ? 8 * gap : 6 * gap + 2,
                                      [=, &draft](QPainter& painter, const QRectF& rect, const Look& look) {
                                          paintPeg(painter, rect, symbol, character, look);
                                          if (draft.isStruck(symbol))
                                              paintStrike(painter, rect, look);
                                      }));
        symbols_->addWidget(keys.back(), index / columns, index % columns);
    }
    return keys;
}

std::vector<QAbstractButton*> Keypad::showSigns(std::string_view signs) {
    clearLayout(symbols_);
    std::vector<QAbstractButton*> keys;
    for (const char sign : signs) {
        keys.push_back(
            new PictureKey(sign, 11 * gap, [sign](QPainter& painter, const QRectF& rect, const Look& look) {
                paintWell(painter, rect, look.well, look);
                paintSign(painter, scaled(rect, 0.6).translated(0, -rect.height() * 0.12), sign, look);
                paintFitted(painter, rect.adjusted(0, rect.height() * 0.62, 0, 0),
                            sign == 'O' ? qsay("In place") : qsay("Elsewhere"), ui::font(12, Weight::Strong),
                            look.ink);
            }));
        keys.back()->setAccessibleDescription(sign == 'O' ? qsay("In place") : qsay("Elsewhere"));
        symbols_->addWidget(keys.back(), 0, static_cast<int>(keys.size()) - 1);
    }
    return keys;
}

void Keypad::showHeadline(const QString& headline) {
    if (headline != headline_->text() && isVisible())
        announce(headline);
    headline_->setText(headline);
}

void Keypad::showDetail(const QString& detail, Tone tone) {
    if (tone == Tone::Danger || (detail != detail_->text() && isVisible()))
        announce(detail);
    detail_->setText(detail);
    detail_->setForegroundRole(roleOf(tone));
}

} // namespace parlor::code
