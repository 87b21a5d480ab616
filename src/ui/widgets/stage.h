#pragma once

#include "ui/widgets/confetti.h"
#include "ui/widgets/panel.h"

namespace parlor::ui {

/// A game's board, which knows how large it can be in a given room.
class Playfield : public QWidget {
public:
    virtual QSize fit(QSize room) const = 0;

    /// Call when `fit` would now answer otherwise.
    void refit();
};

/// Keeps a board centred and as large as fits, and slides a result in beside or below it.
class Stage : public QWidget {
public:
    Stage(Playfield* board, const Clock& clock);
    ~Stage() override;
    Stage(const Stage&) = delete;
    Stage& operator=(const Stage&) = delete;

    void showResult(const PanelContent& content);
    void hideResult();
    bool showingResult() const { return !panel_->isHidden(); }
    void celebrate() { confetti_->burst(); }

protected:
    bool event(QEvent* event) override;

private:
    void arrange();
    void place();

    Playfield* board_;
    Panel* panel_;
    Confetti* confetti_;
    Animation slide_;
    QPoint boardFrom_;
    QRect boardRect_;
    QPoint panelFrom_;
    QRect panelRect_;
};

} // namespace parlor::ui
