#include "ui/widgets/basics.h"

#include "ui/look/controls.h"
#include "ui/system/platform.h"

#include <QMenu>

namespace parlor::ui {
namespace {

constexpr const char* showsStateProperty = "showsState";
constexpr const char* foldedProperty = "folded";
constexpr const char* unwantedProperty = "unwanted";

class FittedLabel : public QLabel {
protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        paintFitted(painter, rect().adjusted(std::max(indent(), 0), 0, 0, 0), text(), font(),
                    palette().color(foregroundRole()), Qt::AlignLeft);
    }
};

QLabel* setUpLabel(QLabel* label, const QString& text, int pixels, Weight weight, Tone tone) {
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setFont(font(pixels, weight));
    label->setForegroundRole(roleOf(tone));
    return label;
}

void showIfWanted(QPushButton& button) {
    const bool visible =
        !button.property(unwantedProperty).toBool() && !button.property(foldedProperty).toBool();
    // A button with no parent would open as a window.
    if (button.parentWidget() != nullptr || !visible)
        button.setVisible(visible);
}

QString toolTipOf(const QAction& action) {
    const QString words = action.toolTip().section('\t', 0, 0);
    const QString key = action.text().contains('\t') ? action.text().section('\t', 1)
                                                     : action.shortcut().toString(QKeySequence::NativeText);
    return key.isEmpty() ? words : qsay("{} ({})", words.toStdString(), key.toStdString());
}

void mirror(const QAction& action, QPushButton& button, Face face) {
    const QString icon = face == Face::Text ? QString() : action.property(iconProperty).toString();
    const QString text = action.iconText().section('\t', 0, 0);
    button.setProperty(iconProperty, icon);
    button.setText(face == Face::Icon && !icon.isEmpty() ? QString() : text);
    button.setAccessibleName(text);
    button.setToolTip(toolTipOf(action));
    button.setEnabled(action.isEnabled());
    button.setCheckable(action.isCheckable() && action.property(showsStateProperty).toBool());
    button.setChecked(action.isChecked());
    button.setProperty(unwantedProperty, !action.isVisible());
    showIfWanted(button);
    button.update();
}

QBoxLayout* makeBox(QBoxLayout::Direction direction, int spacing) {
    auto* layout = new QBoxLayout(direction);
    layout->setContentsMargins({});
    layout->setSpacing(spacing);
    return layout;
}

} // namespace

QPalette::ColorRole roleOf(Tone tone) {
    constexpr std::array roles{QPalette::WindowText, QPalette::PlaceholderText, QPalette::Link,
                               QPalette::LinkVisited};
    return roles.at(static_cast<std::size_t>(tone));
}

QLabel* makeLabel(const QString& text, int pixels, Weight weight, Tone tone) {
    return setUpLabel(new QLabel, text, pixels, weight, tone);
}

QLabel* makeFittedLabel(const QString& text, int pixels, Weight weight, Tone tone) {
    QLabel* label = setUpLabel(new FittedLabel, text, pixels, weight, tone);
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    return label;
}

QLabel* makeParagraph(const QString& text, Tone tone) {
    QLabel* label = makeLabel(text, 14, Weight::Regular, tone);
    label->setWordWrap(true);
    return label;
}

void setShortcuts(QAction* action, const QList<QKeySequence>& shortcuts) {
    QList<QKeySequence> usable;
    for (const QKeySequence& shortcut : shortcuts)
        if (!usable.contains(usableShortcut(shortcut)))
            usable += usableShortcut(shortcut);
    action->setShortcuts(usable);
}

QString shortcutText(const QKeySequence& shortcut) {
    return usableShortcut(shortcut).toString(QKeySequence::NativeText);
}

QAction* makeAction(QObject* owner, const QString& text, const QList<QKeySequence>& shortcuts,
                    Handler triggered) {
    auto* action = new QAction(text, owner);
    setShortcuts(action, shortcuts);
    action->setAutoRepeat(false);
    if (triggered)
        QObject::connect(action, &QAction::triggered, owner, std::move(triggered));
    return action;
}

QAction* makeSwitch(QObject* owner, const QString& text, store::Store& store,
                    const store::Setting<bool>& setting) {
    auto* action = new QAction(text, owner);
    action->setCheckable(true);
    action->setChecked(store.get(setting));
    QObject::connect(action, &QAction::toggled, owner,
                     [&store, setting](bool on) { store.set(setting, on); });
    return action;
}

QAction* makeSeparator(QObject* owner) {
    auto* action = new QAction(owner);
    action->setSeparator(true);
    return action;
}

QAction* makeSettingsAction(QObject* owner, Handler triggered) {
    QAction* action = makeAction(owner, qsay("&Settings…"), {Qt::CTRL | Qt::Key_Comma}, std::move(triggered));
    action->setIconText(qsay("Settings"));
    return withIcon(action, "sliders");
}

QAction* withIcon(QAction* action, const QString& icon) {
    const QString name = "icons/" + icon;
    action->setProperty(iconProperty, hasSvg(name) ? name : QString());
    Q_EMIT action->changed();
    return action;
}

QPushButton* makeButton(const QString& text, Role role, Handler clicked) {
    auto* button = new QPushButton(text);
    button->setProperty(roleProperty, static_cast<int>(role));
    button->setAutoDefault(true); // So that Enter presses the button in focus, also outside a dialog.
    if (clicked)
        QObject::connect(button, &QPushButton::clicked, button, [button, clicked = std::move(clicked)] {
            // A press can outlast its panel, and what the button offered is then gone.
            if (button->isVisible())
                clicked();
        });
    return button;
}

QPushButton* makeButton(QAction* action, Role role, Face face) {
    QPushButton* button = makeButton(QString(), role, [action] { action->trigger(); });
    button->setFocusPolicy(Qt::TabFocus);
    mirror(*action, *button, face);
    QObject::connect(action, &QAction::changed, button, [=] { mirror(*action, *button, face); });
    return button;
}

QPushButton* makeIconButton(QAction* action, Role role) {
    return makeButton(action, role, Face::Icon);
}

QPushButton* makeToggle(QAction* action, Role role, Face face) {
    action->setProperty(showsStateProperty, true);
    QPushButton* button = makeButton(action, role, face);
    // A click flips the button, also where the action then stays as it was.
    QObject::connect(button, &QPushButton::clicked, button, [=] { button->setChecked(action->isChecked()); });
    return button;
}

QPushButton* makeMenuButton(const QList<QAction*>& choices) {
    QPushButton* button = makeButton(QString(), Role::Normal, {});
    button->setFocusPolicy(Qt::TabFocus);
    button->setMenu(new QMenu(button));
    button->menu()->addActions(choices);
    return button;
}

void foldAway(QPushButton* button, Fold fold) {
    followWindowSize(button, [button, fold] {
        const std::array folded{false, isNarrow(), isCompact(), !isNarrow()};
        button->setProperty(foldedProperty, folded.at(static_cast<std::size_t>(fold)));
        showIfWanted(*button);
    });
}

QBoxLayout* makeColumn(int spacing) {
    return makeBox(QBoxLayout::TopToBottom, spacing);
}

QBoxLayout* makeRow(int spacing) {
    return makeBox(QBoxLayout::LeftToRight, spacing);
}

void clearLayout(QLayout* layout) {
    while (QLayoutItem* item = layout->takeAt(0)) {
        if (QWidget* widget = item->widget()) {
            widget->hide();
            widget->deleteLater();
        }
        if (item->layout() != nullptr)
            clearLayout(item->layout());
        delete item;
    }
}

void Card::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paintCard(painter, rect(), currentLook());
}

Picture::Picture(Drawing drawing, QSize size) : drawing_(std::move(drawing)) {
    if (size.isValid())
        setFixedSize(size);
}

void Picture::paintEvent(QPaintEvent* /*event*/) {
    const Look& look = currentLook();
    const double ratio = devicePixelRatioF();
    cache_.prepare(look, size() * ratio);
    QPainter painter(this);
    useDevicePixels(painter);
    painter.drawPixmap(0, 0, cache_.picture(0, size() * ratio, [&](QPainter& canvas, const QRectF&) {
        canvas.scale(ratio, ratio);
        drawing_(canvas, rect(), look);
    }));
}

QWidget* cardAround(QBoxLayout* content) {
    auto* card = new Card;
    content->setContentsMargins(2 * gap, gap + gap / 2, 2 * gap, gap + gap / 2);
    card->setLayout(content);
    return card;
}

} // namespace parlor::ui
