#pragma once

#include "games/mines/view/dashboard.h"
#include "games/mines/view/field.h"
#include "ui/widgets/playfield.h"

namespace parlor::mines {

/// A field on a card, with no clock: for exercises and the analysis board.
class FieldCard : public ui::Playfield {
public:
    FieldCard(std::unique_ptr<FieldSource> source, const ui::Clock& clock, Field::Listener listener);

    QSize fit(QSize room) override;
    bool zooms() const override { return true; }
    void setZoom(double zoom) override;
    QAbstractScrollArea* ownScroller() const override { return field_; }
    void cancelPress() override { field_->cancelPress(); }

    Field& field() const { return *field_; }
    void showNewPosition();
    void showEdit();
    /// From the first call on, the card has a mine counter.
    void showMinesLeft(int count);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QMargins margins() const;
    void arrange();

    Field* field_;
    Display* counter_;
};

} // namespace parlor::mines
