#include "ui/coach/panel_beside.h"

#include "ui/look/window_size.h"

#include <QBoxLayout>

namespace parlor::ui {

QWidget* withPanelBeside(QWidget* board, CoachPanel* panel) {
    auto* content = new QWidget;
    QBoxLayout* both = makeRow(0);
    content->setLayout(both);
    both->addWidget(board, 1);
    both->addWidget(panel);
    followWindowSize(content, [both, panel] {
        both->setDirection(isNarrow() ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
        both->setStretchFactor(panel, isNarrow() ? 1 : 0);
    });
    content->setFocusProxy(board);
    return content;
}

} // namespace parlor::ui
