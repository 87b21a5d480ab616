#include "ui/key_map.h"

#include "ui/input.h"
#include "ui/system/platform.h"

#include <QGridLayout>

namespace parlor::ui {
namespace {

bool isModifier(int key) {
    return (key >= Qt::Key_Shift && key <= Qt::Key_ScrollLock) || key == Qt::Key_AltGr ||
           key == Qt::Key_Super_L || key == Qt::Key_Super_R;
}

bool isFree(int key) {
    constexpr std::array taken{Qt::Key_Escape, Qt::Key_Tab,      Qt::Key_Backtab, Qt::Key_Return,
                               Qt::Key_Enter,  Qt::Key_F1,       Qt::Key_F11,     Qt::Key_Pause,
                               Qt::Key_PageUp, Qt::Key_PageDown, Qt::Key_unknown};
    return key != 0 && !isModifier(key) && std::ranges::count(taken, key) == 0;
}

store::Setting<int> settingOf(const KeyMap::Purpose& purpose) {
    return {purpose.setting, purpose.usual, 1, Qt::Key_unknown};
}

/// Shows a key, and after a click waits for a new one.
class KeyButton : public QPushButton {
public:
    explicit KeyButton(std::function<void(const QKeyEvent&)> pressed) : pressed_(std::move(pressed)) {
        setCheckable(true);
        setAutoDefault(false);
        setMinimumWidth(16 * gap);
    }

protected:
    bool event(QEvent* event) override {
        if (event->type() == QEvent::FocusOut)
            setChecked(false);
        if (!isChecked() || (event->type() != QEvent::KeyPress && event->type() != QEvent::ShortcutOverride))
            return QPushButton::event(event);
        event->accept();
        if (const int key = static_cast<QKeyEvent*>(event)->key();
            event->type() == QEvent::KeyPress && !isModifier(key)) {
            if (key != Qt::Key_Escape)
                pressed_(*static_cast<QKeyEvent*>(event));
            setChecked(false);
        }
        return true;
    }

private:
    std::function<void(const QKeyEvent&)> pressed_;
};

} // namespace

KeyMap::KeyMap(store::Store& store, std::vector<Purpose> purposes, Match match, std::vector<int> reserved)
    : store_(store), purposes_(std::move(purposes)), match_(match), reserved_(std::move(reserved)),
      keys_(purposes_.size()) {
    std::vector<int> stored;
    for (const Purpose& purpose : purposes_)
        stored.push_back(store_.get(settingOf(purpose)));
    const bool sound = std::ranges::all_of(
        stored, [&](int key) { return isFree(key) && std::ranges::count(stored, key) == 1; });
    for (std::size_t purpose = 0; purpose < purposes_.size(); ++purpose)
        assign(purpose, sound ? stored[purpose] : purposes_[purpose].usual);
}

void KeyMap::assign(std::size_t purpose, int key) {
    keys_[purpose] = key;
    if (QAction* action = purposes_[purpose].action) {
        QList<QKeySequence> shortcuts = action->shortcuts();
        shortcuts.first() = key;
        action->setShortcuts(shortcuts);
    }
}

std::optional<std::size_t> KeyMap::purposeOf(const QKeyEvent& event) const {
    const auto found = std::ranges::find(keys_, keyOf(event));
    return found == keys_.end() ? std::nullopt : std::optional<std::size_t>(found - keys_.begin());
}

QString KeyMap::keyName(std::size_t purpose) const {
    return match_ == Match::ByPosition ? nameOfKeyAt(keys_[purpose])
                                       : QKeySequence(keys_[purpose]).toString(QKeySequence::NativeText);
}

int KeyMap::keyOf(const QKeyEvent& event) const {
    return match_ == Match::ByPosition ? keyByPosition(event) : latinKeyOf(event);
}

bool KeyMap::bind(std::size_t purpose, int key) {
    if (!isFree(key) || std::ranges::count(reserved_, key) > 0)
        return false;
    if (const auto holder = std::ranges::find(keys_, key); holder != keys_.end())
        assign(holder - keys_.begin(), keys_[purpose]);
    assign(purpose, key);
    store::Changes changes;
    for (std::size_t each = 0; each < keys_.size(); ++each)
        changes.emplace_back(settingOf(purposes_[each]).to(keys_[each]));
    store_.change(changes);
    return true;
}

void KeyMap::reset() {
    for (std::size_t purpose = 0; purpose < purposes_.size(); ++purpose)
        bind(purpose, purposes_[purpose].usual);
}

Dialog* makeKeysDialog(QWidget* parent, KeyMap& keys) {
    auto* dialog = new Dialog(parent, qsay("Keys"));
    const QString advice = qsay("Click a key, and press the new one. Two keys that clash change places.");
    QLabel* note = makeParagraph(advice);
    auto* grid = new QGridLayout;
    grid->setHorizontalSpacing(2 * gap);
    grid->setVerticalSpacing(gap);
    dialog->body()->addWidget(note);
    dialog->body()->addLayout(grid);

    const auto count = static_cast<int>(keys.purposes().size());
    const int rows = isNarrow() ? count : (count + 1) / 2;
    std::vector<KeyButton*> buttons;
    for (int purpose = 0; purpose < count; ++purpose) {
        buttons.push_back(new KeyButton([=, &keys](const QKeyEvent& event) {
            const int key = keys.keyOf(event);
            note->setText(keys.bind(purpose, key)
                              ? advice
                              : qsay("Parlor needs {} itself. Choose another key.",
                                     QKeySequence(key).toString(QKeySequence::NativeText).toStdString()));
        }));
        buttons.back()->setAccessibleName(keys.purposes()[purpose].name);
        QObject::connect(buttons.back(), &QPushButton::toggled, dialog, [parent] { refreshDialogs(parent); });
        grid->addWidget(makeLabel(keys.purposes()[purpose].name, 14, Weight::Strong), purpose % rows,
                        purpose / rows * 3);
        grid->addWidget(buttons.back(), purpose % rows, purpose / rows * 3 + 1);
    }
    grid->setColumnMinimumWidth(2, isNarrow() ? 0 : gap);
    dialog->keepFilled([buttons, &keys] {
        for (std::size_t purpose = 0; purpose < buttons.size(); ++purpose)
            buttons[purpose]->setText(buttons[purpose]->isChecked()
                                          ? qsay("Press a key")
                                          : keys.keyName(purpose).replace('&', "&&"));
    });
    dialog->addSideButton(qsay("Reset keys"), [parent, &keys] {
        keys.reset();
        refreshDialogs(parent);
    });
    dialog->addButton(qsay("OK"), Role::Primary, [dialog] { dialog->accept(); });
    return dialog;
}

} // namespace parlor::ui
