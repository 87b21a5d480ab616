#include "app/dialogs.h"
#include "core/version.h"

namespace parlor::app {

using namespace ui;

Dialog* makeAboutDialog(QWidget* parent) {
    auto* dialog = new Dialog(parent, qsay("About Parlor"));
    QBoxLayout* words = makeColumn(gap);
    words->addWidget(makeLabel(qsay("Version {}", version()), 14, Weight::Strong));
    words->addWidget(
        makeParagraph(qsay("Minesweeper, Bubble Breaker, Code Master and The Blind Mice, with art, "
                           "music and levels made for Parlor."),
                      Tone::Plain));
    words->addWidget(
        makeParagraph(qsay("Free software under the MIT licence. It uses Qt (LGPL), SDL, SQLite, the "
                           "Inter and DSEG typefaces (OFL) and Bootstrap Icons (MIT).")));
    words->addWidget(makeParagraph(qsay("The German and Spanish texts are model-translated.")));
    QBoxLayout* row = makeRow(3 * gap);
    if (!isNarrow())
        row->addWidget(new Picture(svgDrawing("art/parlor"), {12 * gap, 12 * gap}), 0, Qt::AlignTop);
    row->addLayout(words, 1);
    dialog->body()->addLayout(row);
    dialog->addButton(qsay("OK"), Role::Primary, [dialog] { dialog->accept(); });
    dialog->setPreferredWidth(62 * gap);
    return dialog;
}

} // namespace parlor::app
