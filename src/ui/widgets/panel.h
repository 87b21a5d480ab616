#pragma once

#include "ui/widgets/basics.h"

namespace parlor::ui {

struct Figure {
    QString name;
    QString value;
    Weight weight = Weight::Regular;
};

QBoxLayout* tableOf(const std::vector<Figure>& figures);
QStringList spokenFigures(const std::vector<Figure>& figures);

struct PanelContent {
    Drawing emblem;
    QString headline;
    QString text;
    std::vector<Figure> figures;
    QString highlight;       ///< A record, say.
    QList<QAction*> actions; ///< Enter triggers the first.
    QWidget* form = nullptr; ///< Shown instead of the actions, with the keyboard's focus.
};

/// A result or a pause: a few words and figures, and what to do next.
class Panel : public Card {
public:
    static constexpr int columnWidth = 32 * gap;

    explicit Panel(QWidget* parent);

    void present(const PanelContent& content);
    /// As a column beside a board, or as a strip below it.
    void setOrientation(Qt::Orientation orientation);
    /// Gives up its emblem if that is what it takes to stay within `room`.
    QSize fit(QSize room);
    void takeFocus();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QBoxLayout* layout_;
    QBoxLayout* story_ = nullptr;
    QWidget* emblem_ = nullptr;
    QWidget* form_ = nullptr;
    QList<QPushButton*> buttons_;
    Qt::Orientation orientation_ = Qt::Vertical;
};

} // namespace parlor::ui
