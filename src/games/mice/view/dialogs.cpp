#include "games/mice/view/dialogs.h"

#include "core/error.h"
#include "core/text.h"
#include "games/mice/rules/letter_bank.h"
#include "ui/widgets/dialog.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QLineEdit>
#include <QRegularExpression>
#include <QSpinBox>

namespace parlor::mice {
namespace {

using namespace ui;

QLineEdit* addLine(Dialog& dialog, const QString& name, const std::string& text, int longest) {
    auto* line = new QLineEdit(qtext(text));
    line->setMaxLength(longest);
    line->setAccessibleName(name);
    line->setTextMargins(gap, 0, gap, 0);
    dialog.body()->addWidget(makeLabel(name, 14, Weight::Strong));
    dialog.body()->addWidget(line);
    return line;
}

Dialog* makeDialog(QWidget* parent, const QString& heading, const QString& explanation = {}) {
    auto* dialog = new Dialog(parent, heading);
    dialog->setPreferredWidth(52 * gap);
    if (!explanation.isEmpty())
        dialog->body()->addWidget(makeParagraph(explanation));
    return dialog;
}

void openAt(Dialog* dialog, QLineEdit* first) {
    first->setFocus();
    first->selectAll();
    dialog->open();
}

} // namespace

void askForSize(QWidget* parent, Size size, const std::function<void(Size)>& chosen) {
    Dialog* dialog = makeDialog(parent, qsay("Resize the level"),
                                qsay("One screen is 40 by 24 tiles, and a larger level scrolls. "
                                     "The bottom left corner stays where it is."));
    QBoxLayout* row = makeRow(gap);
    const auto addSide = [&](const QString& name, int value) {
        auto* box = new QSpinBox;
        box->setButtonSymbols(QAbstractSpinBox::NoButtons);
        box->setCorrectionMode(QAbstractSpinBox::CorrectToNearestValue);
        box->setRange(2, largestSide);
        box->setValue(value);
        box->setAccessibleName(name);
        row->addWidget(makeLabel(name, 14, Weight::Strong));
        row->addWidget(box, 1);
        return box;
    };
    QSpinBox* across = addSide(qsay("Width"), size.width);
    QSpinBox* down = addSide(qsay("Height"), size.height);
    dialog->body()->addLayout(row);
    dialog->addCancelAndConfirm(qsay("Resize"));
    QObject::connect(dialog, &QDialog::accepted, parent, [=] { chosen({across->value(), down->value()}); });
    across->setFocus();
    across->selectAll();
    dialog->open();
}

void askForDetails(QWidget* parent, const Design& design, std::optional<MedalTimes> usual,
                   const std::function<void(const Design&)>& changed) {
    constexpr int longestMedals = 20;
    Dialog* dialog = makeDialog(parent, qsay("Tip and medals"), qsay("They go with the level into a pack."));
    QLineEdit* tip = addLine(*dialog, qsay("Tip"), design.tip, longestTip);
    tip->setPlaceholderText(qsay("It shows as the level begins"));
    QLineEdit* medals = addLine(*dialog, qsay("Seconds for gold, silver and bronze"),
                                design.chosenMedals ? medalsText(*design.chosenMedals) : "", longestMedals);
    medals->setPlaceholderText(usual ? qsay("By the prover's route, about {}", medalsText(*usual))
                                     : qsay("By the prover's route"));
    dialog->addCancelAndTry(qsay("OK"), [=] {
        Design edited = design;
        edited.tip = oneLine(tip->text().toStdString(), longestTip);
        const std::string times = medals->text().trimmed().toStdString();
        edited.chosenMedals = times.empty() ? std::nullopt : std::optional(parseMedals(times));
        changed(edited);
    });
    openAt(dialog, tip);
}

void askForLetters(QWidget* parent, const Level& level, const std::string& letters,
                   const std::function<void(const std::string&)>& chosen) {
    constexpr int mostLetters = 40;
    Dialog* dialog =
        makeDialog(parent, qsay("Test with letters"),
                   qsay("The mouse starts at the pointer with these letters. A whole word fires at once."));
    QLineEdit* line = addLine(*dialog, qsay("Letters"), letters, mostLetters);
    dialog->addCancelAndTry(qsay("Test"), [=] {
        std::string typed = upperCase(line->text().toStdString());
        std::erase_if(typed, [](char each) { return each == ' ' || each == ','; });
        if (const std::string absent = lacking(typed, lettersOf(level)); !absent.empty())
            throw InputError(say("The level lacks {}.", quotedText(validText(absent))));
        chosen(typed);
    });
    openAt(dialog, line);
}

void askForPackDetails(QWidget* parent, const QString& heading, const Pack& pack,
                       const std::function<void(const Pack&)>& changed) {
    Dialog* dialog = makeDialog(parent, heading);
    QLineEdit* name = addLine(*dialog, qsay("Title"), pack.title, longestTitle);
    QLineEdit* author = addLine(*dialog, qsay("Author"), pack.author, longestTitle);
    dialog->addCancelAndTry(qsay("OK"), [=] {
        Pack edited = pack;
        edited.title = oneLine(name->text().toStdString(), longestTitle);
        edited.author = oneLine(author->text().toStdString(), longestTitle);
        if (edited.title.empty())
            throw InputError(say("The pack needs a title."));
        changed(edited);
    });
    openAt(dialog, name);
}

void copyText(const Services& services, const std::string& text) {
    QGuiApplication::clipboard()->setText(qtext(text));
    services.notify(qsay("Copied. A friend can paste it anywhere in Parlor."), Tone::Accent);
}

QString fileNameFor(const std::string& title) {
    return qtext(title).replace(QRegularExpression(R"([\\/:*?"<>|])"), "-");
}

} // namespace parlor::mice
