#pragma once

#include "games/mice/formats/save_json.h"
#include "ui/widgets/basics.h"

namespace parlor::mice {

class MainMenu : public QWidget {
public:
    /// Enter plays the first.
    explicit MainMenu(const QList<QAction*>& actions);

    void showProgress(const Progress& progress);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QWidget* card_;
    QLabel* nextLevel_;
    QLabel* highScore_;
};

} // namespace parlor::mice
