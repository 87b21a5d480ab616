#pragma once

#include "games/mines/view/dashboard.h"
#include "games/mines/view/field.h"
#include "ui/widgets/stage.h"

namespace parlor::mines {

/// The card that holds the counter, the smiley, the timer and the field.
class BoardView : public ui::Playfield {
public:
    BoardView(const Session<Game>& session, const ui::Clock& clock, QAction* flagMode,
              Field::Listener listener);

    QSize fit(QSize room) const override;
    /// Brings the counter, the smiley and the timer up to date.
    void refresh();
    void showGame();

    Field& field() const { return *field_; }
    Display& counter() const { return *counter_; }
    Smiley& smiley() const { return *smiley_; }
    Display& timer() const { return *timer_; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void arrange();

    const Session<Game>& session_;
    ui::Clock clock_;
    Display* counter_;
    Smiley* smiley_;
    Display* timer_;
    Field* field_;
    QPushButton* flagMode_;
    QTimer nextSecond_;
};

} // namespace parlor::mines
