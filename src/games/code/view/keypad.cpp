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
    followWindowSize(key, [key] { key->setMinimumHeight(isCompact() ? fingerSize : 5 * gap); });
    return key;
}

} // namespace

KeypadActions makeRowKeys(QObject* owner, const std::function<DraftEditor&()>& editor,
                          const Handler& submit) {
    const KeypadActions keys{
        .ok = makeAction(owner, qsay("Submit Guess\tEnter"), {},
                         [=] { editor().pencilling() ? editor().pencilNextPlace() : submit(); }),
        .backspace = withIcon(
            makeAction(owner, qsay("Take Back a Symbol\tBackspace"), {}, [=] { editor().takeBack(); }),
            "backspace"),
        .clear = withIcon(makeAction(owner, qsay("Clear the Row\tDelete"), {}, [=] { editor().clear(); }),
                          "eraser")};
    for (const auto& [action, word] :
         {std::pair{keys.ok, qsay("OK")}, {keys.backspace, qsay("Backspace")}, {keys.clear, qsay("Clear")}}) {
        action->setToolTip(action->text());
        action->setIconText(word);
    }
    return keys;
}

Keypad::Keypad(QWidget* parent, const KeypadActions& actions)
    : QWidget(parent), status_(new QWidget(this)),
      edits_(new QGridLayout), editKeys_{makeKey(actions.backspace, Role::Normal, Face::Icon),
                                         makeKey(actions.clear, Role::Normal, Face::Icon),
                                         makeKey(actions.ok, Role::Primary, Face::Text)},
      symbols_(new QGridLayout), headline_(makeFittedLabel({}, 18, Weight::Bold)),
      detail_(makeParagraph({})) {
    symbols_->setSpacing(gap / 2);
    detail_->setAlignment(Qt::AlignTop);
    QBoxLayout* words = makeColumn(0);
    status_->setLayout(words);
    words->addWidget(headline_);
    words->addWidget(detail_, 1);

    QBoxLayout* others = makeRow(gap);
    QBoxLayout* column = makeColumn(gap);
    setLayout(column);
    column->addStretch();
    column->addLayout(symbols_);
    column->addLayout(edits_);
    column->addStretch();
    column->addLayout(others);
    for (QAction* action : actions.further) {
        QPushButton* key = makeKey(action, Role::Normal, Face::IconAndText);
        others->addWidget(key, action == actions.further.front() ? 1 : 0);
        foldAway(key, Fold::WhenCompact);
    }
}

void Keypad::arrange(Shape shape, QWidget* outside) {
    shape_ = shape;
    auto* column = static_cast<QBoxLayout*>(layout());
    column->removeWidget(status_);
    if (shape == Shape::Tall)
        status_->setParent(outside);
    else
        column->insertWidget(0, status_);
    status_->setVisible(shape == Shape::Tall ? !isHidden() : shape != Shape::KeysOnly);
    status_->layout()->setSpacing(isCompact() ? 0 : gap);
    headline_->setFont(ui::font(isCompact() ? 15 : 18, Weight::Bold));
    detail_->setFont(ui::font(isCompact() ? 12 : 14));
    detail_->setMinimumHeight(shape == Shape::Tall ? 0 : (isCompact() ? 6 : 7) * gap);
    column->setSpacing(isCompact() ? gap / 2 : gap);
    edits_->setSpacing(column->spacing());
    edits_->setContentsMargins(0, column->spacing(), 0, 0);
    for (QPushButton* key : editKeys_)
        edits_->removeWidget(key);
    edits_->addWidget(editKeys_[0], 0, 0);
    edits_->addWidget(editKeys_[1], 0, 1);
    shape == Shape::Wide || shape == Shape::KeysOnly ? edits_->addWidget(editKeys_[2], 0, 2)
                                                     : edits_->addWidget(editKeys_[2], 1, 0, 1, 2);
}

int Keypad::keysHeight() const {
    return layout()->hasHeightForWidth()
               ? layout()->minimumHeightForWidth(std::max(minimumSizeHint().width(), 20 * gap))
               : minimumSizeHint().height();
}

std::vector<QAbstractButton*> Keypad::showSymbols(Range range, const Draft& draft) {
    clearLayout(symbols_);
    int columns = range.count == 4 || range.count > 6 ? 4 : 3;
    int side = columns == 3 ? 8 * gap : 6 * gap + 2;
    if (shape_ == Shape::Tall)
        columns = range.count > 8 ? 3 : 2;
    else if (isNarrow() && range.count < 10)
        columns = 3;
    if (isCompact())
        side = range.count > 6 || shape_ == Shape::KeysOnly ? fingerSize : 6 * gap;
    std::vector<QAbstractButton*> keys;
    for (int index = 0; index < range.count; ++index) {
        const auto symbol = static_cast<Symbol>(index);
        const char character = characterOf(symbol, range, draft.notation);
        keys.push_back(new PictureKey(character, side,
                                      [=, &draft](QPainter& painter, const QRectF& rect, const Look& look) {
                                          paintPeg(painter, rect, symbol, character, look);
                                          if (draft.isStruck(symbol, draft.pencilling))
                                              paintStrike(painter, rect, look);
                                      }));
        symbols_->addWidget(keys.back(), index / columns, index % columns);
        keys.back()->show(); // At once, since the board measures the keypad next.
    }
    return keys;
}

std::vector<QAbstractButton*> Keypad::showSigns(std::string_view signs) {
    clearLayout(symbols_);
    std::vector<QAbstractButton*> keys;
    for (const char sign : signs) {
        keys.push_back(new PictureKey(
            sign, (isCompact() ? (shape_ == Shape::KeysOnly ? 9 : 10) : 11) * gap,
            [sign](QPainter& painter, const QRectF& rect, const Look& look) {
                paintWell(painter, rect, look.well, look);
                paintSign(painter, scaled(rect, 0.6).translated(0, -rect.height() * 0.12), sign, look);
                paintFitted(painter, rect.adjusted(0, rect.height() * 0.62, 0, 0),
                            sign == 'O' ? qsay("In place") : qsay("Elsewhere"), ui::font(12, Weight::Strong),
                            look.ink);
            }));
        keys.back()->setAccessibleDescription(sign == 'O' ? qsay("In place") : qsay("Elsewhere"));
        const int place = static_cast<int>(keys.size()) - 1;
        const bool tall = shape_ == Shape::Tall;
        symbols_->addWidget(keys.back(), tall ? place : 0, tall ? 0 : place, Qt::AlignCenter);
        keys.back()->show();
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
