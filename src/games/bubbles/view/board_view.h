#pragma once

#include "games/bubbles/view/scene.h"
#include "ui/access/spoken_board.h"
#include "ui/input.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/playfield.h"

namespace parlor::bubbles {

/// The card with the three figures and the bubbles. It keeps the selection, and asks for a pop.
class BoardView : public ui::Playfield {
public:
    struct Listener {
        std::function<void(Cell)> pop;
        std::function<void()> selected;
        std::function<bool()> hoverSelects;
    };

    BoardView(const Game& game, const ui::Clock& clock, Listener listener);

    QSize fit(QSize room) override;
    bool zooms() const override { return true; }
    QRectF rectOf(Cell cell) const;
    const std::vector<Cell>& selection() const { return selection_; }
    /// Score, Selection Points, and the target.
    std::array<ui::LabelledValue, 3> figures() const;
    bool animating() const { return scene_.animating(); }

    const Marks& marks() const { return scene_.marks(); }
    /// Whether it shows the board after the advised move, because the player points at that.
    bool previewing() const;

    /// The high score, or a puzzle's goal.
    void setTarget(ui::LabelledValue target);
    void showMarks(Marks marks);
    /// A fresh deal grows into place.
    void showGame(bool fresh);
    void showPop(Game::Effect effect, Cell clicked);
    /// Puts the cursor on the next area that the coach has marked.
    void goToNextMark();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override { mousePressEvent(event); }
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;

private:
    Size boardSize() const { return game_.board().size(); }
    int cellSideIn(QSize room) const;
    /// In device pixels.
    QRect deviceRectOf(Cell cell) const;
    Cell cellAt(QPointF position) const;
    void click(const QMouseEvent& event);
    void select(Cell cell);
    void choose(Cell cell);
    void visit(Cell cell);
    void paintFigures(QPainter& painter) const;

    const Game& game_;
    Listener listener_;
    ui::BoardCursor cursor_;
    std::optional<Cell> hovered_;
    std::vector<Cell> selection_;
    ui::LabelledValue target_;
    /// Whether the figures are a column beside the bubbles.
    bool beside_ = false;
    Scene scene_;
    ui::SpokenBoard spoken_;
};

} // namespace parlor::bubbles
