#include "games/mines/view/hall_of_fame.h"

#include "core/stopwatch.h"
#include "games/mines/play/kind.h"
#include "games/mines/words/words.h"
#include "ui/widgets/choices.h"

#include <QClipboard>
#include <QDateTime>
#include <QGuiApplication>
#include <QTabBar>

namespace parlor::mines {
namespace {

using namespace ui;

Drawing medal(int place, bool taken) {
    return [place, taken](QPainter& painter, const QRectF& rect, const Look& look) {
        constexpr std::array metals{2, 9, 5};
        const QColor colour = taken ? look.pieces.at(metals.at(place)) : look.well;
        if (taken)
            paintMarble(painter, rect, colour, look);
        else
            fillCircle(painter, rect.center(), rect.width() / 2, colour);
        paintText(painter, rect, QString::number(place + 1), font(17, Weight::Bold),
                  taken ? inkOn(colour) : look.muted);
    };
}

QBoxLayout* rowFor(int place, const store::Entry* entry) {
    QBoxLayout* row = makeRow(isNarrow() ? gap : 2 * gap);
    row->addWidget(new Picture(medal(place, entry != nullptr), {5 * gap, 5 * gap}));
    if (entry == nullptr) {
        row->addWidget(makeLabel(qsay("No time yet"), 14, Weight::Regular, Tone::Muted), 1);
        return row;
    }
    const int nameWidth = (isNarrow() ? 17 : 28) * gap;
    QLabel* name = makeLabel({}, 16, Weight::Strong);
    name->setText(name->fontMetrics().elidedText(qtext(entry->name), Qt::ElideRight, nameWidth));
    name->setAlignment(Qt::AlignLeft | Qt::AlignAbsolute);
    name->setFixedWidth(nameWidth);
    const QDate date = QDateTime::fromMSecsSinceEpoch(entry->earnedAt).date();
    QBoxLayout* who = makeColumn(0);
    who->addWidget(name);
    std::vector<std::string> notes = notableSides(kind(), entry->figures);
    notes.insert(notes.begin(), QLocale().toString(date, "d MMM yyyy").toStdString());
    QLabel* note = makeLabel(qtext(joined(notes, " · ")), 12, Weight::Regular, Tone::Muted);
    note->setWordWrap(true);
    who->addWidget(note);
    row->addLayout(who, 1);
    row->addWidget(makeLabel(qtext(secondsText(Milliseconds(entry->value), 3)), 18, Weight::Bold));
    return row;
}

/// The kinds of board: plain, any no-guess board, and then each grade.
constexpr int firstGrade = 2;

std::string variantAt(int level, int boards) {
    return variantOf(boardOf(allLevels.at(level)), boards > 0,
                     boards >= firstGrade ? std::optional(allMethods.at(boards - firstGrade)) : std::nullopt);
}

std::vector<store::Entry> bestOf(const store::Store& store, const std::string& variant) {
    return store.best(rankingOf(variant), hallPlaces);
}

QString textOf(const store::Store& store, const std::string& variant) {
    std::string text = kind().variantName(variant);
    int place = 0;
    for (const store::Entry& entry : bestOf(store, variant))
        text += fmt::format("\n{}. {}, {}", ++place, entry.name, secondsText(Milliseconds(entry.value), 3));
    return qtext(text);
}

} // namespace

Dialog* makeHallOfFame(QWidget* parent, store::Store& store, const Deal& shown) {
    auto* dialog = new Dialog(parent, qsay("Hall of Fame"));
    auto* tabs = new QTabBar;
    for (const Level level : allLevels)
        tabs->addTab(qtext(levelName(level)));
    tabs->setCurrentIndex(static_cast<int>(levelOf(shown.board).value_or(Level::Beginner)));
    QBoxLayout* rows = makeColumn(isCompact() ? gap : 2 * gap);
    QStringList kinds{qsay("Plain boards"), qsay("No-guess boards")};
    for (const Method method : allMethods)
        kinds += qtext(gradeName(method));
    auto* boards = new Choices(kinds, 2);
    boards->choose(shown.logic ? firstGrade + static_cast<int>(*shown.logic)
                               : static_cast<int>(shown.noGuess));
    boards->foldIntoMenu();
    dialog->addFixedRow(tabs);
    dialog->body()->addLayout(rows);
    dialog->body()->addStretch();
    dialog->body()->addWidget(boards);

    const auto refill = [&store, tabs, boards, rows] {
        clearLayout(rows);
        const std::vector<store::Entry> best =
            bestOf(store, variantAt(tabs->currentIndex(), boards->chosen()));
        for (int place = 0; place < hallPlaces; ++place)
            rows->addLayout(rowFor(place, place < std::ssize(best) ? &best[place] : nullptr));
    };
    dialog->keepFilled(refill);
    boards->onChange(refill);
    QObject::connect(tabs, &QTabBar::currentChanged, dialog, refill);

    dialog->addAction(makeAction(dialog, qsay("Copy"), {QKeySequence::Copy}, [&store, tabs, boards] {
        QGuiApplication::clipboard()->setText(
            textOf(store, variantAt(tabs->currentIndex(), boards->chosen())));
    }));

    const auto reset = [&store, refill] {
        store::Changes changes;
        for (const std::string& variant : rankedVariants())
            changes.emplace_back(store::ClearRanking{rankingOf(variant)});
        store.change(changes);
        refill();
    };
    dialog->addSideButton(qsay("Reset scores"), [dialog, reset] {
        ask(dialog,
            {.title = qsay("Reset scores?"),
             .text = qsay(
                 "This removes the best times of every level, plain and no-guess, and cannot be undone."),
             .verb = qsay("Reset")},
            reset);
    });
    dialog->addButton(qsay("OK"), Role::Primary, [dialog] { dialog->accept(); });
    dialog->setPreferredWidth(58 * gap);
    return dialog;
}

} // namespace parlor::mines
