#pragma once

#include "ui/widgets/basics.h"

namespace parlor::ui {

/// A strip of text that stays until it is closed: a first-start tip, or a notice.
class MessageBar : public QWidget {
public:
    explicit MessageBar(const QString& closeText);

    /// Adds to what is showing, of which the last few messages are kept.
    void add(const QString& message, Tone tone);
    void dismiss();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Tone tone_ = Tone::Accent;
    QStringList messages_;
    QLabel* label_;
};

} // namespace parlor::ui
