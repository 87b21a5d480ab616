#include "app/dialogs.h"
#include "ui/widgets/choices.h"

#include <QGridLayout>
#include <QScrollBar>
#include <QTabBar>

namespace parlor::app {
namespace {

using namespace ui;

constexpr QSize pictureSize(25 * gap, 15 * gap);

Drawing centred(const char* art) {
    return [drawing = svgDrawing(art)](QPainter& painter, const QRectF& rect, const Look& look) {
        drawing(painter, scaled(fittedIn(rect, QSizeF(1, 1)), 0.7), look);
    };
}

QBoxLayout* topicRow(const HelpTopic& topic) {
    QBoxLayout* words = makeColumn(gap / 2);
    words->addStretch();
    QLabel* title = makeLabel(topic.title, 16, Weight::Strong);
    title->setWordWrap(true);
    words->addWidget(title);
    words->addWidget(makeParagraph(topic.text));
    words->addStretch();
    QBoxLayout* row = isNarrow() ? makeColumn(gap) : makeRow(3 * gap);
    row->addWidget(new Picture(topic.picture, pictureSize));
    row->addLayout(words, 1);
    return row;
}

QGridLayout* controlTable(std::vector<Control> controls) {
    controls.insert(controls.end(), {{qsay("Ctrl+E"), qsay("Review a finished game")},
                                     {"F2, " + shortcutText(Qt::CTRL | Qt::Key_N), qsay("New game")},
                                     {qsay("Ctrl+M"), qsay("Mute")},
                                     {shortcutText(Qt::CTRL | Qt::Key_W), qsay("Back to Home")}});
    auto* table = new QGridLayout;
    table->setHorizontalSpacing((isNarrow() ? 1 : 3) * gap);
    table->setVerticalSpacing(gap);
    table->setColumnMinimumWidth(0, isNarrow() ? 15 * gap : pictureSize.width());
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
    column->addLayout(topicRow({qsay("Today's deals"),
                                qsay("Home has one deal of each game for the day, the same for everyone. "
                                     "Finish one at the first try, "
                                     "with no help, to keep your streak. The calendar has the past days."),
                                centred("art/medal")}));
    column->addLayout(topicRow(
        {qsay("IDs and challenges"),
         qsay("Every deal has an ID: Ctrl+C copies it, and Ctrl+V plays one. After a game, Share copies your "
              "result with a challenge. A friend who pastes that gets the same deal, and your result to "
              "beat."),
         centred("art/trophy")}));
    column->addSpacing(gap);
    column->addWidget(makeLabel(qsay("Controls"), 16, Weight::Strong));
    column->addLayout(controlTable(help.controls));
    column->addStretch();
    return page;
}

} // namespace

Dialog* makeHelpDialog(QWidget* parent, const std::vector<GameEntry>& games, std::size_t first) {
    auto* dialog = new Dialog(parent, qsay("How to play"));
    const auto showGame = [dialog, &games](int index) {
        clearLayout(dialog->body());
        QWidget* page = helpPage(games.at(index).help ? games.at(index).help() : Help());
        dialog->body()->addWidget(page);
        page->show();
        QStringList words;
        for (const QLabel* label : page->findChildren<QLabel*>())
            words += label->text();
        dialog->scroller().setAccessibleName(words.join('\n'));
        dialog->scroller().verticalScrollBar()->setValue(0);
    };
    QStringList titles;
    for (const GameEntry& game : games)
        titles += qtext(game.kind.title);
    if (isNarrow()) {
        auto* choices = new Choices(titles, 1);
        choices->choose(static_cast<int>(first));
        choices->foldIntoMenu();
        choices->onChange([=] { showGame(choices->chosen()); });
        dialog->addFixedRow(choices);
    } else {
        auto* tabs = new QTabBar;
        for (const QString& title : titles)
            tabs->addTab(title);
        tabs->setCurrentIndex(static_cast<int>(first));
        QObject::connect(tabs, &QTabBar::currentChanged, dialog, showGame);
        dialog->addFixedRow(tabs);
    }
    showGame(static_cast<int>(first));
    dialog->addButton(qsay("OK"), Role::Primary, [dialog] { dialog->accept(); });
    dialog->scroller().setFocus();
    dialog->setPreferredWidth(92 * gap);
    return dialog;
}

} // namespace parlor::app
