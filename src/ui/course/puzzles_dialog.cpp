#include "ui/course/puzzles_dialog.h"

#include "ui/coach/grades.h"
#include "ui/look/controls.h"

#include <QGridLayout>
#include <QKeyEvent>

namespace parlor::ui {
namespace {

class PuzzleButton : public QPushButton {
public:
    PuzzleButton(int number, const QString& goal, bool solved)
        : QPushButton(QString::number(number)), solved_(solved) {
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

void askForPuzzle(QWidget* parent, const store::Store& store, const PuzzleChoice& choice) {
    const play::PuzzleProgress& progress = choice.progress;
    auto* dialog = new Dialog(parent, qsay("Puzzles"));
    dialog->body()->addWidget(makeParagraph(
        choice.about + ' ' + qsay("Solved: {} of {}.", progress.solvedCount(store), progress.count())));
    const int inARow = isNarrow() ? 5 : 10;
    auto* grid = new QGridLayout;
    grid->setSpacing(gap / 2 + 2);
    dialog->body()->addLayout(grid);
    for (int number = 1; number <= progress.count(); ++number) {
        auto* button =
            new PuzzleButton(number, qtext(choice.goalOf(number)), progress.isSolved(store, number));
        grid->addWidget(button, (number - 1) / inARow, (number - 1) % inARow);
        QObject::connect(button, &QPushButton::clicked, parent, [dialog, number, chosen = choice.chosen] {
            dialog->accept();
            chosen(number);
        });
        if (number == choice.current) {
            button->setProperty(roleProperty, static_cast<int>(Role::Primary));
            button->setFocus(Qt::TabFocusReason);
        }
    }
    dialog->addButton(qsay("Close"), Role::Normal, [dialog] { dialog->reject(); });
    dialog->open();
}

} // namespace parlor::ui
