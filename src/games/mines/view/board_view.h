#pragma once

#include "games/mines/view/dashboard.h"
#include "games/mines/view/field.h"
#include "store/store.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/playfield.h"

namespace parlor::mines {

constexpr int smallestFixedCell = 12;

/// The card that holds the counter, the smiley, the timer and the field.
class BoardView : public ui::Playfield {
public:
    BoardView(const Session<Game>& session, const ui::Clock& clock, store::Store& store, QAction* flagMode,
              Field::Listener listener);

    QSize fit(QSize room) override;
    bool zooms() const override { return true; }
    void setZoom(double zoom) override;
    bool stepCellSize(std::optional<double> steps) override;
    /// In pixels, or 0 for as large as fits. It is stored.
    void setCellSize(int side);
    /// The size that the cells have now.
    int cellSize() const { return qRound(field_->cellSide() / devicePixelRatioF()); }
    QAbstractScrollArea* ownScroller() const override { return field_; }
    void cancelPress() override { field_->cancelPress(); }
    QRect lastMoveRect() const override;

    /// Brings the counter, the smiley and the timer up to date.
    void refresh();
    void showGame();
    void showMove(Cell cell);

    Field& field() const { return *field_; }
    Display& counter() const { return *counter_; }
    Smiley& smiley() const { return *smiley_; }
    Display& timer() const { return *timer_; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void arrange();
    void arrangeBeside();

    const Session<Game>& session_;
    ui::Clock clock_;
    store::Store& store_;
    /// A touchpad turns the wheel by fractions of a notch.
    double spareSteps_ = 0;
    Display* counter_;
    Smiley* smiley_;
    Display* timer_;
    Field* field_;
    QPushButton* flagMode_;
    QTimer nextSecond_;
    Cell lastMove_;
    /// Whether the dashboard is a column beside the field.
    bool beside_ = false;
};

} // namespace parlor::mines
