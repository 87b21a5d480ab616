#include "app/library.h"

#include "store/import.h"
#include "ui/look/window_size.h"
#include "ui/widgets/progress_dialog.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPlainTextEdit>

namespace parlor::app {
namespace {

using namespace ui;

/// Files go by their names within `folder`, which is a path with its closing separator.
void showSkipped(QWidget* window, const store::ImportResult& result, const QString& folder) {
    QStringList lines = qtexts(result.skipped);
    for (QString& line : lines)
        if (line.startsWith(folder))
            line.remove(0, folder.size());
    auto* dialog = new Dialog(window, qsay("Imported replays"));
    auto* list = new QPlainTextEdit(lines.join('\n'));
    list->setReadOnly(true);
    list->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    list->setTabChangesFocus(true);
    list->setAccessibleName(qsay("What was skipped"));
    list->setMinimumHeight((isCompact() ? 14 : 30) * gap);
    dialog->body()->addWidget(makeParagraph(qtext(store::importedText(result)), Tone::Plain));
    dialog->body()->addWidget(makeLabel(list->accessibleName(), 14, Weight::Strong));
    dialog->body()->addWidget(list, 1);
    dialog->addButton(qsay("OK"), Role::Primary, [dialog] { dialog->accept(); })->setFocus();
    dialog->setPreferredWidth(80 * gap);
    showDialog(dialog);
}

} // namespace

void importReplays(QWidget* window, Services& services, const std::vector<GameKind>& kinds,
                   const std::vector<std::string>& paths, const Imported& imported) {
    runWithProgress(
        window, qsay("Importing"),
        [=, &store = services.store](const Budget& budget) {
            return store::importReplays(store, paths, kinds, budget);
        },
        [=, &services](std::future<store::ImportResult>& outcome) {
            services.reportErrors([&] {
                const store::ImportResult result = outcome.get();
                if (!result.game.empty())
                    imported(result.game);
                if (result.skipped.empty())
                    services.notify(qtext(store::importedText(result)), Tone::Accent);
                else
                    showSkipped(window, result, qtext((std::filesystem::path(paths.front()) / "").string()));
            });
        });
}

} // namespace parlor::app
