#include "ui/page.h"

namespace parlor::ui {

Page::Page(Services& services, const QString& title, std::string game)
    : Page(services, title, std::move(game), {}, {}) {}

Page::Page(Services& services, const QString& title, std::string game, const QString& backText, Handler back)
    : services_(services), title_(title), game_(std::move(game)), column_(makeColumn(0)),
      back_(game_.empty() ? services.back : services.home) {
    if (back)
        back_ = withIcon(makeAction(this, backText, {Qt::Key_Escape}, std::move(back)), "chevron-left");
    header_ = new Header(title, back_, services.menu);
    setLayout(column_);
    setAccessibleName(title);
    column_->addWidget(header_);
}

void Page::setContent(QWidget* content) {
    column_->addWidget(content, 1);
    setFocusProxy(content);
}

} // namespace parlor::ui
