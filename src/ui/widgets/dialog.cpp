#include "ui/widgets/dialog.h"

#include "core/error.h"
#include "ui/system/platform.h"

#include <QCoreApplication>
#include <QEvent>

namespace parlor::ui {
namespace {

class ResizeWatcher : public QObject {
public:
    ResizeWatcher(QObject* owner, QWidget* watched, Handler resized)
        : QObject(owner), resized_(std::move(resized)) {
        watched->installEventFilter(this);
    }

    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::Resize)
            QMetaObject::invokeMethod(this, resized_, Qt::QueuedConnection);
        return false;
    }

private:
    Handler resized_;
};

} // namespace

Dialog::Dialog(QWidget* parent, const QString& title)
    : QDialog(parent), body_(makeColumn(isCompact() ? gap : 2 * gap)), scroller_(new ScrollBox(body_)),
      buttons_(new WrapLayout(gap, isNarrow() ? WrapLayout::Spare::Shared : WrapLayout::Spare::AtStart)) {
    setWindowTitle(title);
    setAttribute(Qt::WA_DeleteOnClose);
    // In a browser, Qt would draw a grey title bar of its own.
    setWindowFlag(Qt::FramelessWindowHint, runsInBrowser());
    const int margin = isCompact() ? gap + gap / 2 : 3 * gap;
    QBoxLayout* column = makeColumn(body_->spacing());
    column->setContentsMargins(margin, margin, margin, margin);
    column->setSizeConstraint(QLayout::SetNoConstraint);
    setLayout(column);
    QLabel* heading = makeLabel(title, 20, Weight::Bold);
    heading->setWordWrap(true);
    column->addWidget(heading);
    column->addWidget(scroller_, 1);
    column->addSpacing(isCompact() ? 0 : gap);
    column->addLayout(buttons_);
    // Its height is worked out here, since Qt would never let a window be lower than its words.
    scroller_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    scroller_->setAccessibleName(title);
    scroller_->scrollByKeys();
    // In a browser nobody can drag it back into view, as after a phone is turned.
    if (runsInBrowser())
        new ResizeWatcher(this, parent->window(), [this] {
            const QRect page = parentWidget()->window()->geometry();
            resize(std::min(std::max(preferredWidth_, width()), page.width()), height());
            contentHeight_ = 0;
            fitToContent();
            move(page.center() - rect().center());
        });
}

void Dialog::addFixedRow(QWidget* widget) {
    static_cast<QBoxLayout*>(layout())->insertWidget(layout()->indexOf(scroller_), widget);
}

void Dialog::fitToContent() {
    const QWidget* top = parentWidget();
    while (top->parentWidget() != nullptr)
        top = top->parentWidget();
    const int margins = 2 * layout()->contentsMargins().left();
    const int bar = style()->pixelMetric(QStyle::PM_ScrollBarExtent);
    const int natural = isNarrow() ? top->width()
                                   : std::max(body_->totalMinimumSize().width() + bar,
                                              buttons_->sizeHint().width() + 2 * gap) +
                                         margins;
    const int wide = isVisible() ? width() : std::min(std::max(preferredWidth_, natural), top->width());
    const int content = layout()->totalHeightForWidth(wide) + scroller_->heightForWidth(wide - margins);
    const int highest = std::min(top->height() - (isCompact() ? 0 : 2 * gap), 100 * gap);
    // A size that the player has chosen stays until the content changes.
    if (std::exchange(contentHeight_, content) != content || !isVisible())
        resize(wide, std::min(content, highest));
}

void Dialog::setVisible(bool visible) {
    const bool changes = visible != isVisible();
    if (visible && changes)
        fitToContent();
    // Qt tells the window only of a modal dialog, but any other covers the board too.
    if (changes && !isModal()) {
        QEvent cover(visible ? QEvent::WindowBlocked : QEvent::WindowUnblocked);
        QCoreApplication::sendEvent(parentWidget()->window(), &cover);
    }
    QWidget* const first = focusWidget();
    QDialog::setVisible(visible);
    // A browser's page has no window manager to place it, and there Qt moves the focus on by one.
    if (visible && changes && runsInBrowser()) {
        move(parentWidget()->window()->geometry().center() - rect().center());
        activateWindow();
        if (first != nullptr)
            first->setFocus();
    }
}

bool Dialog::event(QEvent* event) {
    if (event->type() == QEvent::LayoutRequest && isVisible())
        fitToContent();
    return QDialog::event(event);
}

QPushButton* Dialog::addButton(const QString& text, Role role, Handler clicked) {
    QPushButton* button = makeButton(text, role, std::move(clicked));
    button->setMinimumWidth(std::max(11 * gap, button->sizeHint().width()));
    buttons_->addWidget(button);
    if (role == Role::Primary) {
        button->setDefault(true);
        button->setFocus();
    }
    return button;
}

QPushButton* Dialog::addSideButton(const QString& text, Handler clicked) {
    QPushButton* button = makeButton(text, Role::Normal, std::move(clicked));
    buttons_->addLeading(button);
    return button;
}

void Dialog::addCancelAndConfirm(const QString& confirm) {
    addButton(qsay("Cancel"), Role::Normal, [this] { reject(); });
    addButton(confirm, Role::Primary, [this] { accept(); });
}

void Dialog::addCancelAndTry(const QString& confirm, Handler attempt) {
    QLabel* error = makeParagraph({}, Tone::Danger);
    error->hide();
    body_->addWidget(error);
    addButton(qsay("Cancel"), Role::Normal, [this] { reject(); });
    addButton(confirm, Role::Primary, [this, error, attempt = std::move(attempt)] {
        try {
            attempt();
            accept();
        } catch (const InputError& refusal) {
            error->setText(qtext(refusal.what()));
            error->show();
        }
    });
}

void Dialog::keepFilled(Handler fill) {
    fill_ = std::move(fill);
    fill_();
}

void refreshDialogs(const QWidget* parent) {
    for (QObject* child : parent->children())
        if (const auto* dialog = dynamic_cast<Dialog*>(child); dialog != nullptr && dialog->fill_)
            dialog->fill_();
}

void Dialog::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), currentLook().card);
    if (runsInBrowser()) {
        painter.setPen(currentLook().muted);
        painter.drawRect(rect().adjusted(0, 0, -1, -1));
    }
}

void showDialog(Dialog* dialog) {
    for (QDialog* other : dialog->parentWidget()->findChildren<QDialog*>(Qt::FindDirectChildrenOnly))
        if (other != dialog)
            other->reject();
    // In a browser, a click beside it would hide it behind the page.
    runsInBrowser() ? dialog->open() : dialog->show();
}

void ask(QWidget* parent, const Question& question, Handler confirmed) {
    auto* dialog = new Dialog(parent, question.title);
    dialog->setAccessibleDescription(question.text);
    dialog->body()->addWidget(makeParagraph(question.text, Tone::Plain));
    if (question.stopAsking)
        dialog->addSideButton(qsay("Always, Without Asking"), [dialog, stopAsking = question.stopAsking] {
            stopAsking();
            dialog->accept();
        });
    dialog->addButton(qsay("Cancel"), question.enterAgrees ? Role::Normal : Role::Primary,
                      [dialog] { dialog->reject(); });
    dialog->addButton(question.verb, question.enterAgrees ? Role::Primary : Role::Normal,
                      [dialog] { dialog->accept(); });
    dialog->setPreferredWidth(48 * gap);
    QObject::connect(dialog, &QDialog::accepted, parent, std::move(confirmed));
    dialog->open();
}

} // namespace parlor::ui
