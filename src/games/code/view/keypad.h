#pragma once

#include "games/code/view/draft_editor.h"
#include "ui/widgets/basics.h"

class QGridLayout;

namespace parlor::code {

struct KeypadActions {
    QAction* ok;
    QAction* backspace;
    QAction* clear;
    /// Below the others, in a large window.
    QList<QAction*> further;
};

/// The keys that edit the row. The board reads their keys itself, since as shortcuts they would take Enter
/// from every button.
KeypadActions makeRowKeys(QObject* owner, const std::function<DraftEditor&()>& editor,
                          const ui::Handler& submit);

/// A key for each symbol or sign, the other keys, and a line that says how the game stands.
class Keypad : public QWidget {
public:
    Keypad(QWidget* parent, const KeypadActions& actions);

    /// Full is for a large window. A tall one has its words outside it, and KeysOnly has none.
    enum class Shape { Full, Wide, Tall, KeysOnly };
    /// Words outside it go to `outside`, which must place them.
    void arrange(Shape shape, QWidget* outside);
    QWidget& status() const { return *status_; }
    /// The least that it needs in a small window.
    int keysHeight() const;

    /// Each replaces the keys that there were, and returns the new ones.
    std::vector<QAbstractButton*> showSymbols(Range range, const Draft& draft);
    std::vector<QAbstractButton*> showSigns(std::string_view signs);
    void showHeadline(const QString& headline);
    void showDetail(const QString& detail, ui::Tone tone);

private:
    Shape shape_ = Shape::Full;
    QWidget* status_;
    QGridLayout* edits_;
    QList<QPushButton*> editKeys_;
    QGridLayout* symbols_;
    QLabel* headline_;
    QLabel* detail_;
};

} // namespace parlor::code
