#pragma once

#include "games/mice/formats/save_json.h"
#include "ui/widgets/basics.h"

namespace parlor::mice {

/// A page that keeps its content centred, in a fixed shape.
class MenuPage : public QWidget {
public:
    MenuPage(QWidget* content, QSize largest);

protected:
    QWidget* content() const { return content_; }
    void resizeEvent(QResizeEvent* event) override;

private:
    QWidget* content_;
    QSize largest_;
};

class MainMenu : public MenuPage {
public:
    /// Enter plays the first.
    explicit MainMenu(const QList<QAction*>& actions);

    void showProgress(const Progress& progress);

private:
    QLabel* nextLevel_;
    QLabel* highScore_;
};

} // namespace parlor::mice
