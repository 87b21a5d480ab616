#pragma once

#include "ui/widgets/panel.h"

class QScrollArea;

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
    std::vector<Figure> figures;
    /// Rows of buttons at the bottom. The last row's first is the main one.
    std::vector<QList<QAction*>> actions;
    /// Stays its owner's, who gets it back hidden.
    QWidget* picture = nullptr;
    /// Below the headline.
    Illustration illustration;
};

/// The card at the right of a board in which any game's coach speaks. It is closed until it is asked for.
class CoachPanel : public QWidget {
public:
    static constexpr int cardWidth = 34 * gap;

    explicit CoachPanel(QAction* close);

    void present(const CoachContent& content);

private:
    QLabel* caption_;
    QBoxLayout* pictureSlot_;
    QWidget* picture_ = nullptr;
    QScrollArea* scroller_;
    QBoxLayout* story_;
    QBoxLayout* buttons_;
    std::vector<QList<QAction*>> actions_;
};

} // namespace parlor::ui
