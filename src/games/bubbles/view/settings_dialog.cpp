#include "core/text.h"
#include "games/bubbles/play/progress.h"
#include "games/bubbles/rules/banners.h"
#include "games/bubbles/view/dialogs.h"
#include "ui/widgets/choices.h"
#include "ui/widgets/number_row.h"

namespace parlor::bubbles {
namespace {

using namespace ui;

Choices* addChoices(QGridLayout& grid, const QString& name, const QStringList& texts) {
    auto* choices = new Choices(texts, static_cast<int>(texts.size()));
    choices->setAccessibleName(name);
    const int row = grid.rowCount();
    grid.addWidget(makeLabel(name, 14, Weight::Strong), row, 0);
    isNarrow() ? grid.addWidget(choices, row + 1, 0, 1, 3) : grid.addWidget(choices, row, 1, 1, 2);
    return choices;
}

QStringList colourCounts() {
    QStringList texts;
    for (int colours = fewestChosenColours; colours <= mostColours; ++colours)
        texts.append(QString::number(colours));
    return texts;
}

struct Form {
    explicit Form(QGridLayout& grid)
        : width(addNumberRow(grid, qsay("Width"), 0, smallestChosenSide, largestSide)),
          height(addNumberRow(grid, qsay("Height"), 0, smallestChosenSide, largestSide)),
          colours(addChoices(grid, qsay("Colours"), colourCounts())),
          scoring(addChoices(grid, qsay("Scoring"), {qsay("Classic"), qsay("SameGame")})),
          deals(addChoices(grid, qsay("Deals"), {qsay("Random"), qsay("Always clearable")})) {}

    void show(const Settings& settings) const {
        width.box->setValue(settings.size.width);
        height.box->setValue(settings.size.height);
        colours->choose(settings.colours - fewestChosenColours);
        scoring->choose(static_cast<int>(settings.scoring));
        deals->choose(settings.clearable ? 1 : 0);
    }

    Settings read() const {
        return {{width.value(), height.value()},
                fewestChosenColours + colours->chosen(),
                static_cast<Scoring>(scoring->chosen()),
                deals->chosen() == 1};
    }

    NumberRow width;
    NumberRow height;
    Choices* colours;
    Choices* scoring;
    Choices* deals;
};

QString outlookOn(const Settings& settings, const store::Store& store) {
    const int outstanding = outstandingScore(settings);
    return (settings.scoring == Scoring::Classic
                ? qsay("An area of n is worth n × (n − 1).")
                : qsay("An area of n is worth (n − 2)², and clearing the board 1,000.")) +
           '\n' +
           qsay("{} is quite good, and {} is outstanding.", groupedNumber(outstanding / 2),
                groupedNumber(outstanding)) +
           '\n' + qtext(highScoreText(store, settings));
}

} // namespace

void askForSettings(QWidget* parent, const store::Store& store, std::function<void(const Settings&)> chosen) {
    auto* dialog = new Dialog(parent, qsay("Settings"));
    auto* grid = new QGridLayout;
    grid->setSpacing(dialog->body()->spacing());
    grid->setColumnStretch(2, 1);
    dialog->setPreferredWidth(58 * gap);
    dialog->body()->addLayout(grid);
    const Form form(*grid);
    form.show(storedSettings(store));

    QLabel* outlook = makeParagraph({});
    dialog->body()->addWidget(outlook);
    const auto explain = [form, outlook, &store] { outlook->setText(outlookOn(form.read(), store)); };
    for (Choices* choices : {form.colours, form.scoring, form.deals})
        choices->onChange(explain);
    for (const NumberRow& side : {form.width, form.height})
        QObject::connect(side.box, &QSpinBox::valueChanged, outlook, explain);
    explain();

    dialog->addSideButton(qsay("Reset settings"), [form, explain] {
        form.show({});
        explain();
    });
    dialog->addCancelAndConfirm(qsay("Play"));
    QObject::connect(dialog, &QDialog::accepted, parent,
                     [form, chosen = std::move(chosen)] { chosen(form.read()); });
    form.width.box->setFocus();
    form.width.box->selectAll();
    dialog->open();
}

} // namespace parlor::bubbles
