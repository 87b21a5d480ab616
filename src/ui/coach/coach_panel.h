#pragma once

#include "ui/widgets/panel.h"

namespace parlor::ui {

struct Illustration {
    Drawing drawing;
    int height = 0;
    /// What it shows that the paragraphs do not say.
    QString spoken;
};

struct CoachContent {
    QString caption; ///< What the coach is doing: "Hint 2 of 3".
    Drawing emblem;
    QString headline;
    QStringList paragraphs;
    std::vector<LabelledValue> figures;
    /// Rows of buttons at the bottom. The last row's first is the main one.
    std::vector<QList<QAction*>> actions;
    /// Stays its owner's, who gets it back hidden.
    QWidget* picture = nullptr;
    /// Below the headline.
    Illustration illustration;
};

/// The card beside a board, or below it in a narrow window, in which any game's coach speaks. It is closed
/// until it is asked for.
class CoachPanel : public QWidget {
public:
    /// With no `close`, it has no button for that.
    explicit CoachPanel(const Handler& close);

    void present(const CoachContent& content);

private:
    void arrange();
    void showButtons(const std::vector<QList<QAction*>>& actions);

    QLabel* caption_;
    QPushButton* close_ = nullptr;
    /// A small window has no room for `top_`. The caption then scrolls, and the close button is in `bottom_`.
    QBoxLayout* top_;
    QBoxLayout* scrolled_;
    QBoxLayout* bottom_;
    QBoxLayout* column_;
    QBoxLayout* pictureSlot_;
    QWidget* picture_ = nullptr;
    QBoxLayout* story_;
    /// In a small window, the buttons that scroll with the words.
    QBoxLayout* moreButtons_;
    ScrollBox* scroller_ = nullptr;
    QBoxLayout* buttons_;
    std::vector<QList<QAction*>> actions_;
};

/// For a board on which the coach marks cells, which someone who cannot see them must find.
QAction* makeNextMarkAction(QObject* owner, Handler goThere);

} // namespace parlor::ui
