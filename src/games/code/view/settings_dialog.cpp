#include "games/code/view/dialogs.h"
#include "games/code/words/words.h"
#include "ui/widgets/choices.h"

#include <QGridLayout>

namespace parlor::code {
namespace {

using namespace ui;

template <class Values>
int indexIn(const Values& values, const typename Values::value_type& value) {
    return static_cast<int>(std::ranges::find(values, value) - values.begin()) %
           static_cast<int>(values.size());
}

template <class Numbers>
QStringList textsOf(const Numbers& numbers) {
    QStringList texts;
    for (const int number : numbers)
        texts.append(QString::number(number));
    return texts;
}

QStringList rangeTexts(Notation notation) {
    QStringList texts;
    for (const Range range : rangeChoices)
        texts.append(qtext(rangeText(range, notation)));
    return texts;
}

struct Form {
    Choices* length = new Choices(textsOf(lengthChoices), 4);
    Choices* range = new Choices(rangeTexts(Notation::Letters), 4);
    Choices* guesses = new Choices(textsOf(guessChoices), 5);
    Choices* repeats = new Choices({qsay("Allowed"), qsay("No repeats")}, 2);
    Choices* notation = new Choices({qsay("Letters"), qsay("Digits")}, 2);

    void show(const Preferences& preferences) const {
        length->choose(indexIn(lengthChoices, preferences.settings.length));
        range->choose(indexIn(rangeChoices, preferences.settings.range));
        guesses->choose(indexIn(guessChoices, preferences.settings.guesses));
        repeats->choose(preferences.settings.repeats ? 0 : 1);
        notation->choose(static_cast<int>(preferences.notation));
    }

    Preferences read(Mode mode) const {
        return {{lengthChoices.at(length->chosen()), rangeChoices.at(range->chosen()),
                 guessChoices.at(guesses->chosen()), repeats->chosen() == 0, mode},
                static_cast<Notation>(notation->chosen())};
    }
};

} // namespace

void askForPreferences(QWidget* parent, const Preferences& current,
                       std::function<void(const Preferences&)> chosen) {
    auto* dialog = new Dialog(parent, qsay("Settings"));
    const Form form;
    form.notation->onChange(
        [form] { form.range->setTexts(rangeTexts(static_cast<Notation>(form.notation->chosen()))); });
    form.show(current);

    auto* grid = new QGridLayout;
    grid->setSpacing(dialog->body()->spacing());
    grid->setColumnMinimumWidth(1, isNarrow() ? 0 : 40 * gap);
    dialog->body()->addLayout(grid);
    int row = 0;
    for (const auto& [name, choices] : {std::pair{qsay("Code length"), form.length},
                                        {qsay("Range"), form.range},
                                        {qsay("Guesses"), form.guesses},
                                        {qsay("Repeated symbols"), form.repeats},
                                        {qsay("Show symbols as"), form.notation}}) {
        QLabel* label = makeLabel(name, 14, Weight::Strong);
        if (!isNarrow())
            label->setFixedHeight(36);
        choices->setAccessibleName(name);
        grid->addWidget(label, row, 0, Qt::AlignTop);
        row += isNarrow() ? 1 : 0;
        grid->addWidget(choices, row++, isNarrow() ? 0 : 1);
    }
    dialog->addSideButton(qsay("Reset settings"), [form] { form.show({}); });
    dialog->addButton(qsay("Cancel"), Role::Normal, [dialog] { dialog->reject(); });
    QPushButton* confirm = dialog->addButton(qsay("OK"), Role::Primary, [dialog] { dialog->accept(); });
    QLabel* objection = makeParagraph({}, Tone::Danger);
    dialog->body()->addWidget(objection);
    const Mode mode = current.settings.mode;
    const auto check = [=] {
        const Settings settings = form.read(mode).settings;
        confirm->setEnabled(settings.hasCodes());
        objection->setText(qtext(noCodesText(settings)));
        objection->setVisible(!settings.hasCodes());
    };
    for (Choices* choices : {form.length, form.range, form.repeats})
        choices->onChange(check);
    check();
    QObject::connect(dialog, &QDialog::accepted, parent,
                     [form, mode, chosen = std::move(chosen)] { chosen(form.read(mode)); });
    dialog->open();
}

} // namespace parlor::code
