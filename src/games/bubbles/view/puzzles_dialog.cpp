#include "games/bubbles/formats/puzzles.h"
#include "games/bubbles/play/progress.h"
#include "games/bubbles/view/dialogs.h"
#include "games/bubbles/words/words.h"
#include "ui/coach/grades.h"
#include "ui/look/controls.h"

#include <QGridLayout>
#include <QKeyEvent>

namespace parlor::bubbles {
namespace {

using namespace ui;

class PuzzleButton : public QPushButton {
public:
    PuzzleButton(int number, bool solved) : QPushButton(QString::number(number)), solved_(solved) {
        const QString goal = qtext(goalText(*puzzleDeal(number).goal));
        setToolTip(goal);
        setAccessibleDescription(solved ? qsay("{}. Solved", goal.toStdString()) : goal);
        setMinimumSize(6 * gap + gap / 2, fingerSize);
    }

protected:
    void paintEvent(QPaintEvent* event) override {
        QPushButton::paintEvent(event);
        QPainter painter(this);
        if (solved_)
            gradeEmblem(Grade::Best)(painter, QRectF(width() - 2 * gap, 0, 2 * gap, 2 * gap), currentLook());
    }

    void keyPressEvent(QKeyEvent* event) override {
        if (event->key() != Qt::Key_Up && event->key() != Qt::Key_Down) {
            QPushButton::keyPressEvent(event);
            return;
        }
        const QPoint beyond =
            geometry().center() + QPoint(0, event->key() == Qt::Key_Up ? -height() : height());
        if (auto* neighbour = dynamic_cast<PuzzleButton*>(parentWidget()->childAt(beyond)))
            neighbour->setFocus(Qt::TabFocusReason);
    }

private:
    bool solved_;
};

} // namespace

void askForPuzzle(QWidget* parent, const store::Store& store, int current,
                  const std::function<void(int)>& chosen) {
    auto* dialog = new Dialog(parent, qsay("Puzzles"));
    dialog->body()->addWidget(makeParagraph(qsay("Clear the board, or reach the best score that it has. Each "
                                                 "row is harder than the last. Solved: {} of {}.",
                                                 solvedCount(store), puzzleCount)));
    const int inARow = isNarrow() ? 5 : 10;
    auto* grid = new QGridLayout;
    grid->setSpacing(gap / 2 + 2);
    dialog->body()->addLayout(grid);
    for (int number = 1; number <= puzzleCount; ++number) {
        auto* button = new PuzzleButton(number, isSolved(store, number));
        grid->addWidget(button, (number - 1) / inARow, (number - 1) % inARow);
        QObject::connect(button, &QPushButton::clicked, parent, [dialog, number, chosen] {
            dialog->accept();
            chosen(number);
        });
        if (number == current) {
            button->setProperty(roleProperty, static_cast<int>(Role::Primary));
            button->setFocus(Qt::TabFocusReason);
        }
    }
    dialog->addButton(qsay("Close"), Role::Normal, [dialog] { dialog->reject(); });
    dialog->open();
}

} // namespace parlor::bubbles
