#include "games/code/view/dialogs.h"

#include <QLineEdit>

namespace parlor::code {

using namespace ui;

void askForSecret(QWidget* parent, const SecretQuestion& question,
                  const std::function<void(const std::string&)>& chosen) {
    auto* dialog = new Dialog(parent, question.title);
    dialog->setPreferredWidth(50 * gap);
    dialog->body()->addWidget(makeParagraph(question.text));
    auto* field = new QLineEdit;
    field->setPlaceholderText(question.rules);
    field->setAccessibleName(qsay("Your code"));
    field->setAccessibleDescription(question.rules);
    field->setMinimumHeight(fingerSize);
    dialog->body()->addWidget(field);
    dialog->addCancelAndTry(question.verb, [field, chosen] { chosen(field->text().toStdString()); });
    dialog->open();
    field->setFocus();
}

} // namespace parlor::code
