#include "app/dialogs.h"
#include "ui/access/focus_ring.h"

#include <QGridLayout>
#include <QScrollArea>
#include <QTabBar>

namespace parlor::app {
namespace {

using namespace ui;

constexpr QSize pictureSize(25 * gap, 15 * gap);

QBoxLayout* topicRow(const HelpTopic& topic) {
    QBoxLayout* words = makeColumn(gap / 2);
    words->addStretch();
    words->addWidget(makeLabel(topic.title, 16, Weight::Strong));
    words->addWidget(makeParagraph(topic.text));
    words->addStretch();
    QBoxLayout* row = makeRow(3 * gap);
    row->addWidget(new Picture(topic.picture, pictureSize));
    row->addLayout(words, 1);
    return row;
}

QGridLayout* controlTable(std::vector<Control> controls) {
    controls.insert(controls.end(), {{qsay("Ctrl+E"), qsay("Review a finished game")},
                                     {qsay("F2, Ctrl+N"), qsay("New game")},
                                     {qsay("Ctrl+M"), qsay("Mute")},
                                     {qsay("Ctrl+W"), qsay("Back to Home")}});
    auto* table = new QGridLayout;
    table->setHorizontalSpacing(3 * gap);
    table->setVerticalSpacing(gap);
    table->setColumnMinimumWidth(0, pictureSize.width());
    table->setColumnStretch(1, 1);
    for (int row = 0; row < std::ssize(controls); ++row) {
        QLabel* keys = makeLabel(controls[row].keys, 14, Weight::Strong);
        keys->setWordWrap(true);
        keys->setAlignment(Qt::AlignTop);
        table->addWidget(keys, row, 0);
        table->addWidget(makeParagraph(controls[row].effect), row, 1);
    }
    return table;
}

QWidget* helpPage(const Help& help) {
    auto* page = new QWidget;
    QBoxLayout* column = makeColumn(2 * gap);
    column->setContentsMargins(0, 0, 2 * gap, 0);
    page->setLayout(column);
    for (const HelpTopic& topic : help.topics)
        column->addLayout(topicRow(topic));
    column->addSpacing(gap);
    column->addWidget(makeLabel(qsay("Controls"), 16, Weight::Strong));
    column->addLayout(controlTable(help.controls));
    column->addStretch();
    return page;
}

} // namespace

Dialog* makeHelpDialog(QWidget* parent, const std::vector<GameEntry>& games, std::size_t first) {
    auto* dialog = new Dialog(parent, qsay("How to play"));
    auto* tabs = new QTabBar;
    for (const GameEntry& game : games)
        tabs->addTab(qtext(game.kind.title));
    tabs->setCurrentIndex(static_cast<int>(first));

    auto* scroller = new QScrollArea;
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setWidgetResizable(true);
    showFocusOn(scroller);
    scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroller->viewport()->setAutoFillBackground(false);
    const auto showGame = [scroller, &games](int index) {
        scroller->setWidget(helpPage(games.at(index).help()));
        scroller->widget()->setAutoFillBackground(false);
        QStringList words;
        for (const QLabel* label : scroller->widget()->findChildren<QLabel*>())
            words += label->text();
        scroller->setAccessibleName(words.join('\n'));
    };
    showGame(tabs->currentIndex());
    QObject::connect(tabs, &QTabBar::currentChanged, dialog, showGame);

    dialog->body()->addWidget(tabs);
    dialog->body()->addWidget(scroller, 1);
    dialog->addButton(qsay("OK"), Role::Primary, [dialog] { dialog->accept(); });
    scroller->setFocus();
    dialog->resize(92 * gap, std::min(parent->height() - 4 * gap, 100 * gap));
    return dialog;
}

} // namespace parlor::app
