#include "ui/access/spoken_board.h"

#include "ui/access/speech.h"

#include <QAccessibleWidget>
#include <QTimer>

#include <map>

namespace parlor::ui {

class SpokenBoard::Part : public QAccessibleInterface, public QAccessibleActionInterface {
public:
    Part(QWidget& board, const Parts& parts, int index) : board_(board), parts_(parts), index_(index) {}

    int index() const { return index_; }
    /// Whether the name is no longer the one that was last read.
    bool takeChange() {
        return isValid() && read_ != parts_.name(index_) && !std::exchange(read_, {}).isEmpty();
    }

    bool isValid() const override { return index_ < parts_.count(); }
    QObject* object() const override { return nullptr; }
    QWindow* window() const override { return parent()->window(); }
    QAccessibleInterface* parent() const override { return QAccessible::queryAccessibleInterface(&board_); }
    QAccessibleInterface* child(int /*index*/) const override { return nullptr; }
    QAccessibleInterface* childAt(int /*x*/, int /*y*/) const override { return nullptr; }
    int childCount() const override { return 0; }
    int indexOfChild(const QAccessibleInterface* /*child*/) const override { return -1; }
    QAccessible::Role role() const override { return parts_.role; }
    void setText(QAccessible::Text /*kind*/, const QString& /*text*/) override {}

    QString text(QAccessible::Text kind) const override {
        if (isValid() && kind == QAccessible::Name)
            return read_ = parts_.name(index_);
        return isValid() && kind == QAccessible::Description && parts_.description
                   ? parts_.description(index_)
                   : QString();
    }

    QRect rect() const override {
        return isValid() ? parts_.rect(index_).toRect().translated(board_.mapToGlobal(QPoint())) : QRect();
    }

    QAccessible::State state() const override {
        QAccessible::State state;
        state.focusable = true;
        state.focused = board_.hasFocus() && parts_.current() == index_;
        state.invisible = !board_.isVisible();
        return state;
    }

    void* interface_cast(QAccessible::InterfaceType type) override {
        return type == QAccessible::ActionInterface ? static_cast<QAccessibleActionInterface*>(this)
                                                    : nullptr;
    }
    QStringList actionNames() const override { return {setFocusAction()}; }
    QStringList keyBindingsForAction(const QString& /*action*/) const override { return {}; }
    void doAction(const QString& /*action*/) override {
        if (!isValid())
            return;
        board_.setFocus();
        parts_.visit(index_);
    }

private:
    QWidget& board_;
    const Parts& parts_;
    int index_;
    mutable QString read_;
};

/// The parts come first, and then the board's own widgets.
class SpokenBoard::Whole : public QAccessibleWidget {
public:
    Whole(QWidget* board, Parts parts)
        : QAccessibleWidget(board, QAccessible::Grouping), parts_(std::move(parts)) {}
    ~Whole() override {
        for (const auto& [index, id] : made_)
            QAccessible::deleteAccessibleInterface(id);
    }
    Whole(const Whole&) = delete;
    Whole& operator=(const Whole&) = delete;

    int childCount() const override { return parts_.count() + QAccessibleWidget::childCount(); }

    QAccessibleInterface* child(int index) const override {
        if (index < 0 || index >= parts_.count())
            return QAccessibleWidget::child(index - parts_.count());
        if (!made_.contains(index))
            made_[index] = QAccessible::registerAccessibleInterface(new Part(*widget(), parts_, index));
        return QAccessible::accessibleInterface(made_[index]);
    }

    int indexOfChild(const QAccessibleInterface* child) const override {
        if (const auto* part = dynamic_cast<const Part*>(child))
            return part->index();
        const int index = QAccessibleWidget::indexOfChild(child);
        return index < 0 ? index : parts_.count() + index;
    }

    QAccessibleInterface* focusChild() const override {
        return widget()->hasFocus() ? child(parts_.current()) : QAccessibleWidget::focusChild();
    }

    void follow() const {
        if (QAccessibleInterface* current = widget()->hasFocus() ? focusChild() : nullptr)
            send(current, QAccessible::Focus);
    }

    void refresh() const {
        for (const auto& [index, id] : made_)
            if (auto* part = static_cast<Part*>(QAccessible::accessibleInterface(id));
                part != nullptr && part->takeChange()) {
                send(part, QAccessible::NameChanged);
                send(part, QAccessible::DescriptionChanged);
            }
    }

private:
    static void send(QAccessibleInterface* part, QAccessible::Event type) {
        QAccessibleEvent event(part, type);
        QAccessible::updateAccessibility(&event);
    }

    Parts parts_;
    /// Only those that were asked for, since a board can have 40,000.
    mutable std::map<int, QAccessible::Id> made_;
};

SpokenBoard::SpokenBoard(QWidget* board, Parts parts)
    : whole_(new Whole(board, std::move(parts))), id_(QAccessible::registerAccessibleInterface(whole_)) {
    board->installEventFilter(this);
}

SpokenBoard::~SpokenBoard() {
    QAccessible::deleteAccessibleInterface(id_);
}

void SpokenBoard::follow() const {
    if (screenReaderListens())
        whole_->follow();
}

void SpokenBoard::refresh() const {
    if (screenReaderListens())
        whole_->refresh();
}

bool SpokenBoard::eventFilter(QObject* /*watched*/, QEvent* event) {
    // After Qt has told of the board itself.
    if (event->type() == QEvent::FocusIn)
        QTimer::singleShot(0, this, [this] { follow(); });
    return false;
}

} // namespace parlor::ui
