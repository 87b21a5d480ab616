#include "ui/access/speech.h"

#include "ui/look/type.h"

#include <QAccessibleWidget>
#include <QApplication>
#include <QPointer>
#include <QTimer>
#include <QWidget>

// Qt 6.4 has no event for an announcement. So each is a new, hidden widget that claims the screen reader's
// focus, while the keyboard's stays where it is.
namespace parlor::ui {
namespace {

class Utterance : public QAccessibleWidget {
public:
    explicit Utterance(QWidget* widget) : QAccessibleWidget(widget, QAccessible::StaticText) {}

    QAccessible::State state() const override {
        QAccessible::State state;
        state.focusable = state.focused = true;
        return state;
    }
};

QString asSentence(const QString& text) {
    const QString words = text.simplified();
    return QString(".!?:…").contains(words.back()) ? words : words + '.';
}

/// Gathers sentences, and says them once the focus is at rest, since a change of focus would silence them.
class Announcer : public QObject {
public:
    Announcer() : QObject(qApp) {
        constexpr int restMs = 40;
        rest_.setInterval(restMs);
        rest_.callOnTimeout([this] { speak(); });
        connect(qApp, &QApplication::focusChanged, this, [this] {
            if (rest_.isActive())
                rest_.start();
        });
    }

    void add(const QString& sentence) {
        if (!sentences_.contains(sentence))
            sentences_ += sentence;
        if (!rest_.isActive()) {
            rest_.start();
            waits_ = 0;
        }
    }

private:
    void speak() {
        // After a dialog closes, it takes a moment until the window has the focus again.
        constexpr int mostWaits = 50;
        QWidget* window = QApplication::activeWindow();
        const bool hasWindow = window != nullptr && window->isVisible();
        if (!hasWindow && ++waits_ < mostWaits)
            return;
        rest_.stop();
        const QString text = std::exchange(sentences_, {}).join(' ');
        if (!hasWindow)
            return;
        delete last_;
        last_ = new QWidget(window);
        last_->hide();
        QAccessible::registerAccessibleInterface(new Utterance(last_));
        last_->setAccessibleName(text);
        QAccessibleEvent event(last_, QAccessible::Focus);
        QAccessible::updateAccessibility(&event);
    }

    QStringList sentences_;
    QTimer rest_;
    int waits_ = 0;
    QPointer<QWidget> last_;
};

} // namespace

bool screenReaderListens() {
    return QAccessible::isActive();
}

void announce(const QString& text) {
    if (!screenReaderListens() || text.trimmed().isEmpty())
        return;
    static auto* const announcer = new Announcer;
    announcer->add(asSentence(text));
}

void announce(const QStringList& texts) {
    for (const QString& text : texts)
        announce(text);
}

void announceMarks(const std::vector<Cell>& cells, const std::function<QString(Cell)>& nameOf) {
    constexpr std::size_t mostNamed = 6;
    for (std::size_t index = 0; index < std::min(cells.size(), mostNamed); ++index)
        announce(nameOf(cells[index]));
    if (!cells.empty())
        announce(qsay("Ctrl+J goes from mark to mark"));
}

QString spokenPlace(Cell cell) {
    return qsay("column {}, row {}", cell.x + 1, cell.y + 1);
}

} // namespace parlor::ui
