#include "ui/page.h"

namespace parlor::ui {

Page::Page(Services& services, const QString& title, std::string game)
    : services_(services), title_(title), game_(std::move(game)), column_(makeColumn(0)),
      header_(new Header(title, game_.empty() ? services.back : services.home, services.menu)) {
    setLayout(column_);
    setAccessibleName(title);
    column_->addWidget(header_);
}

void Page::setContent(QWidget* content) {
    column_->addWidget(content, 1);
    setFocusProxy(content);
}

} // namespace parlor::ui
