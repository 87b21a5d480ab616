#pragma once

#include "ui/widgets/basics.h"

class QLineEdit;

namespace parlor::mines {

/// Asks whose time it is, within the result, so that the board stays in view.
class NameForm : public QWidget {
public:
    /// `answered` gets the name, or nothing for Cancel.
    NameForm(const QString& lastName, std::function<void(std::optional<QString>)> answered);

    /// Never empty.
    QString name() const;

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QLineEdit* edit_;
    std::function<void(std::optional<QString>)> answered_;
};

} // namespace parlor::mines
