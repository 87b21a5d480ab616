#include "games/code/view/keypad.h"

#include "games/code/view/peg_art.h"

#include <QGridLayout>

namespace parlor::code {
namespace {

using namespace ui;

class SymbolKey : public QAbstractButton {
public:
    SymbolKey(Symbol symbol, char character, int side) : symbol_(symbol), character_(character) {
        setText(QString(character));
        setFixedSize(side, side);
        setFocusPolicy(Qt::NoFocus); // The keyboard has a key for it already.
        setAttribute(Qt::WA_Hover);
        setCursor(Qt::PointingHandCursor);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const double hovered = underMouse() ? 1 : 0.92;
        QPainter painter(this);
        paintPeg(painter, scaled(rect(), isDown() ? 0.84 : hovered), symbol_, character_, currentLook());
    }

private:
    Symbol symbol_;
    char character_;
};

QPushButton* makeKey(QAction* action, Role role, Face face) {
    QPushButton* key = makeButton(action, role, face);
    key->setMinimumHeight(5 * gap);
    return key;
}

} // namespace

Keypad::Keypad(QWidget* parent, const KeypadActions& actions, std::function<void(Symbol)> typed)
    : QWidget(parent), typed_(std::move(typed)), symbols_(new QGridLayout),
      headline_(makeLabel({}, 18, Weight::Bold)), detail_(makeParagraph({})) {
    symbols_->setSpacing(gap / 2);
    detail_->setFixedHeight(5 * gap);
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

void Keypad::showSymbols(Range range, Notation notation) {
    clearLayout(symbols_);
    const int columns = range.count == 4 || range.count > 6 ? 4 : 3;
    for (int index = 0; index < range.count; ++index) {
        const auto symbol = static_cast<Symbol>(index);
        auto* key =
            new SymbolKey(symbol, characterOf(symbol, range, notation), columns == 3 ? 8 * gap : 6 * gap + 2);
        connect(key, &QAbstractButton::clicked, this, [this, symbol] { typed_(symbol); });
        symbols_->addWidget(key, index / columns, index % columns);
    }
}

void Keypad::showStatus(const QString& headline, const QString& detail, Tone tone) {
    headline_->setText(headline);
    detail_->setText(detail);
    detail_->setForegroundRole(roleOf(tone));
}

} // namespace parlor::code
