#pragma once

#include "store/store.h"
#include "ui/look/art_cache.h"
#include "ui/look/paint.h"
#include "ui/look/style.h"
#include "ui/look/type.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

// The small parts that screens and dialogs are built from.
namespace parlor::ui {

/// Spacing goes in steps of this.
constexpr int gap = 8;

using Handler = std::function<void()>;

enum class Tone { Plain, Muted, Accent, Danger };

QPalette::ColorRole roleOf(Tone tone);

/// Always plain text, so that a name such as <b> stays a name.
QLabel* makeLabel(const QString& text, int pixels = 14, Weight weight = Weight::Regular,
                  Tone tone = Tone::Plain);
/// It takes what room it gets, and makes its text smaller to fit.
QLabel* makeFittedLabel(const QString& text, int pixels, Weight weight, Tone tone = Tone::Plain);
QLabel* makeParagraph(const QString& text, Tone tone = Tone::Muted);

/// Those that a browser keeps for itself are replaced.
void setShortcuts(QAction* action, const QList<QKeySequence>& shortcuts);
/// The name of the keys that `setShortcuts` would use.
QString shortcutText(const QKeySequence& shortcut);
QAction* makeAction(QObject* owner, const QString& text, const QList<QKeySequence>& shortcuts,
                    Handler triggered);
/// A tick whose state is stored.
QAction* makeSwitch(QObject* owner, const QString& text, store::Store& store,
                    const store::Setting<bool>& setting);
QAction* makeSeparator(QObject* owner);
QAction* makeSettingsAction(QObject* owner, Handler triggered);
/// The icon that the action's buttons show, such as "x-lg".
QAction* withIcon(QAction* action, const QString& icon);

enum class Face { Text, Icon, IconAndText };

QPushButton* makeButton(const QString& text, Role role, Handler clicked);
/// Follows the action's text, icon and state. A click leaves the keyboard's focus on the board.
QPushButton* makeButton(QAction* action, Role role = Role::Normal, Face face = Face::Text);
QPushButton* makeIconButton(QAction* action, Role role = Role::Quiet);
/// The same as `makeButton`, and it stays down while the action is ticked.
QPushButton* makeToggle(QAction* action, Role role = Role::Normal, Face face = Face::Text);
/// Its owner sets its text.
QPushButton* makeMenuButton(const QList<QAction*>& choices);

/// When a button gives up its room.
enum class Fold { Never, WhenNarrow, WhenCompact, UnlessNarrow };
/// For a button that has its parent.
void foldAway(QPushButton* button, Fold fold);

/// With no margins.
QBoxLayout* makeColumn(int spacing);
QBoxLayout* makeRow(int spacing);
/// Removes every widget and inner layout. The widgets are deleted later, since one may be the caller.
void clearLayout(QLayout* layout);

class Card : public QWidget {
public:
    using QWidget::QWidget;

protected:
    void paintEvent(QPaintEvent* event) override;
};

/// It gives the content its margins.
QWidget* cardAround(QBoxLayout* content);

class Picture : public QWidget {
public:
    explicit Picture(Drawing drawing, QSize size = {});

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Drawing drawing_;
    ArtCache cache_;
};

} // namespace parlor::ui
