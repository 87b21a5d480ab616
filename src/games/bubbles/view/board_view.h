#pragma once

#include "games/bubbles/rules/game.h"
#include "games/bubbles/view/marks.h"
#include "ui/access/spoken_board.h"
#include "ui/input.h"
#include "ui/widgets/stage.h"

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

    QSize fit(QSize room) const override;
    QRectF rectOf(Cell cell) const;
    const std::vector<Cell>& selection() const { return selection_; }
    /// Score, Selection Points, and the target.
    std::array<ui::Figure, 3> figures() const;
    bool animating() const { return animation_.running(); }

    const Marks& marks() const { return marks_; }
    /// Whether it shows the board after the advised move, because the player points at that.
    bool previewing() const;

    /// The high score, or a puzzle's goal.
    void setTarget(ui::Figure target);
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
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;

private:
    static constexpr int padding = 2 * ui::gap;
    static constexpr double pointsMs = 700;

    static QSize frame();
    Size boardSize() const { return game_.board().size(); }
    int cellSideIn(QSize room) const;
    /// In device pixels.
    QRect deviceRectOf(Cell cell) const;
    Cell cellAt(QPointF position) const;
    void select(Cell cell);
    void choose(Cell cell);
    void visit(Cell cell);
    void paintFigures(QPainter& painter) const;
    void paintPlates(QPainter& painter) const;
    void paintBadges(QPainter& painter) const;
    void paintPreview(QPainter& painter);
    const QPixmap& pictureOf(Colour colour, int side);
    double opacityOf(Cell cell) const;
    void paintBubbles(QPainter& painter);
    void paintBursts(QPainter& painter) const;
    void paintPoints(QPainter& painter) const;
    void paintTag(QPainter& painter, QRectF square, const QString& text) const;

    const Game& game_;
    Listener listener_;
    ui::ArtCache art_;
    ui::BoardCursor cursor_;
    std::optional<Cell> hovered_;
    std::vector<Cell> selection_;
    ui::Figure target_;
    Marks marks_;

    Game::Effect lastPop_;
    Cell lastClicked_;
    /// For each cell, where its bubble was before the last pop.
    Grid<Cell> origins_;
    ui::Animation animation_;
    ui::Animation points_;
    ui::SpokenBoard spoken_;
};

} // namespace parlor::bubbles
