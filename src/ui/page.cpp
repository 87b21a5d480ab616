#include "ui/page.h"

namespace parlor::ui {
namespace {

/// Takes what room is left.
class Subtitle : public QLabel {
public:
    Subtitle() {
        setTextFormat(Qt::PlainText);
        setMinimumHeight(4 * gap);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        paintFitted(painter, rect(), text(), font(), currentLook().muted, Qt::AlignLeft);
    }
};

} // namespace

Page::Page(Services& services, const QString& title)
    : services_(services), column_(makeColumn(0)), header_(makeRow(gap)), subtitle_(new Subtitle) {
    setLayout(column_);
    setAccessibleName(title);
    header_->setContentsMargins(2 * gap, gap, 2 * gap, 0);
    header_->addWidget(makeButton(services.home, Role::Quiet, Face::Icon));
    header_->addWidget(makeLabel(title, 18, Weight::Bold));
    header_->addSpacing(gap / 2);
    header_->addWidget(subtitle_, 1);
    column_->addLayout(header_);
}

void Page::setSubtitle(const QString& text) {
    if (subtitle_->text() == text)
        return;
    subtitle_->setText(text);
    subtitle_->setToolTip("<p>" + text.toHtmlEscaped() + "</p>");
}

void Page::setContent(QWidget* content) {
    column_->insertWidget(column_->count(), content, 1);
    setFocusProxy(content);
}

} // namespace parlor::ui
