#pragma once

#include "games/code/view/draft.h"
#include "ui/animation.h"
#include "ui/look/art_cache.h"

#include <QWidget>

namespace parlor::code {

/// A row, and the place in it if the point is on a peg.
struct Spot {
    /// The row above the guesses.
    static constexpr int secret = -1;

    int row = 0;
    std::optional<int> place;
};

enum class Click { Left, Double, Right };

/// The secret, and below it a row for each allowed guess.
class RowsView : public QWidget {
public:
    RowsView(QWidget* parent, const Game& game, const Draft& draft, const ui::Clock& clock,
             std::function<void(Spot, Click)> clicked);

    /// Past this many rows in all, it leaves out those that are still empty.
    void limitEmptyRows(int rows) { mostRows_ = rows; }
    void limitToNextRow() { onlyNextRow_ = true; }
    /// Its size, in pegs.
    QSizeF shape() const;
    QRectF rowRect(int row) const;
    QRectF pegRect(const QRectF& row, int place) const;
    std::optional<Spot> spotAt(QPointF point) const;

    void showTyped(int place);
    void showAnswer();
    void showRefusal();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    int rowCount() const;
    double unit() const;
    std::optional<int> currentRow() const;
    void paintFrame(QPainter& painter, int row) const;
    void paintDraft(QPainter& painter, const QRectF& frame);
    void paintCachedPeg(QPainter& painter, const QRectF& rect, Symbol symbol, int place);
    void paintPencilMarks(QPainter& painter, const QRectF& peg, int place) const;
    void paintSecret(QPainter& painter);
    void paintRow(QPainter& painter, int row);
    void paintAnswer(QPainter& painter, int row) const;

    const Game& game_;
    const Draft& draft_;
    std::function<void(Spot, Click)> clicked_;
    int typedPlace_ = 0;
    int mostRows_ = mostGuesses;
    bool onlyNextRow_ = false;
    ui::ArtCache art_;
    ui::Animation typing_;
    ui::Animation answering_;
    ui::Animation shaking_;
};

} // namespace parlor::code
