#pragma once

#include "ui/widgets/confetti.h"
#include "ui/widgets/pan_and_zoom.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/playfield.h"

namespace parlor::ui {

/// Keeps a board centred and as large as fits, and shows a result beside or over it. The board never moves
/// for the result, which takes no clicks at first and can be put aside.
class BoardArea : public QWidget {
public:
    BoardArea(Playfield* board, const Clock& clock);
    ~BoardArea() override;
    BoardArea(const BoardArea&) = delete;
    BoardArea& operator=(const BoardArea&) = delete;

    void showResult(const PanelContent& content);
    void hideResult();
    bool showingResult() const { return !panel_->isHidden() || !bringBack_->isHidden(); }
    void celebrate() { confetti_->burst(); }
    /// Null for a board that does not zoom.
    PanAndZoom* panAndZoom() const { return panAndZoom_; }

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void arrange();
    QRect placeForResult(const QRect& room) const;
    void setResultAside(bool aside);

    Playfield* board_;
    Clock clock_;
    QScrollArea* scroller_;
    PanAndZoom* panAndZoom_ = nullptr;
    Confetti* confetti_;
    QAction* putAside_;
    Panel* panel_;
    QPushButton* bringBack_;
    Animation slide_;
    QRect panelRect_;
    Instant takesClicksFrom_{};
};

} // namespace parlor::ui
