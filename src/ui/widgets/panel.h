#pragma once

#include "core/review.h"
#include "ui/widgets/basics.h"
#include "ui/widgets/scroll_box.h"
#include "ui/widgets/wrap_layout.h"

namespace parlor::ui {

struct LabelledValue {
    QString name;
    QString value;
    Weight weight = Weight::Regular;
};

std::vector<LabelledValue> labelled(const std::vector<NamedText>& texts);
QBoxLayout* tableOf(const std::vector<LabelledValue>& figures);
QStringList spokenFigures(const std::vector<LabelledValue>& figures);

struct PanelContent {
    Drawing emblem;
    QString headline;
    QString text;
    std::vector<LabelledValue> figures;
    QString highlight;       ///< A record, say.
    QList<QAction*> actions; ///< Enter triggers the first.
    QWidget* form = nullptr; ///< Shown instead of the actions, with the keyboard's focus.
};

/// A result or a pause: a few words and figures, and what to do next.
class Panel : public Card {
public:
    /// `close` stands in the corner.
    explicit Panel(QWidget* parent, QAction* close = nullptr);

    void present(const PanelContent& content);
    /// Gives up its emblem if that is what it takes to stay within `room`, and after that it scrolls.
    QSize fit(QSize room);
    void takeFocus();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QBoxLayout* story_;
    ScrollBox* scroller_;
    WrapLayout* next_;
    QPushButton* close_ = nullptr;
    QWidget* emblem_ = nullptr;
    QWidget* form_ = nullptr;
    QList<QPushButton*> buttons_;
    bool scrolls_ = false;
};

} // namespace parlor::ui
