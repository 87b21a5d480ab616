#pragma once

#include "ui/services.h"

namespace parlor::ui {

/// Anything in the window but Home: a slim header with the way back, above the content.
class Page : public QWidget {
protected:
    Page(Services& services, const QString& title);

    Services& services() const { return services_; }
    void addToHeader(QWidget* widget) { header_->addWidget(widget); }
    void addBelowHeader(QWidget* widget) { column_->insertWidget(1, widget); }
    void setContent(QWidget* content);
    void addFooter(QWidget* widget) { column_->addWidget(widget); }
    void setSubtitle(const QString& text);

private:
    Services& services_;
    QBoxLayout* column_;
    QBoxLayout* header_;
    QLabel* subtitle_;
};

} // namespace parlor::ui
