#pragma once

#include "games/mines/play/analysis_board.h"
#include "games/mines/view/field_card.h"
#include "play/background_task.h"
#include "ui/coach/coach_panel.h"
#include "ui/page.h"
#include "ui/widgets/board_area.h"
#include "ui/widgets/choices.h"

class QSpinBox;

namespace parlor::mines {

/// A board on which the player sets numbers, flags and the mine count. The chances and the hint follow.
class AnalysisPage final : public ui::Page {
public:
    struct Listener {
        ui::Handler back;
        /// Throws InputError.
        std::function<void(const Position&)> play;
    };

    /// `controls` has the player's keys.
    AnalysisPage(ui::Services& services, Field::Listener controls, Listener listener);
    ~AnalysisPage() override;
    AnalysisPage(const AnalysisPage&) = delete;
    AnalysisPage& operator=(const AnalysisPage&) = delete;

    const Position& position() const { return board_.position(); }
    /// Undo brings back the position before.
    void load(Position position);
    Field& field() const { return card_->field(); }
    bool thinking() const { return task_.busy(); }

    QList<QAction*> menuActions() const override { return menu_; }
    QList<QAction*> coachActions() const override { return {more_, flagsAreMines_, nextMark_}; }

private:
    Field::Listener fieldListener(Field::Listener controls);
    QWidget* makeTools();
    void makeActions();
    void applyTool(Cell cell);
    bool type(int key, Cell cell);
    void showChange();
    void showFinding();

    Listener listener_;
    AnalysisBoard board_;
    FieldCard* card_;
    ui::BoardArea* area_;
    ui::CoachPanel* panel_;
    ui::Choices* tools_ = nullptr;
    QSpinBox* mines_ = nullptr;
    QAction* undo_ = nullptr;
    QAction* redo_ = nullptr;
    QAction* play_ = nullptr;
    QAction* more_ = nullptr;
    QAction* flagsAreMines_ = nullptr;
    QAction* nextMark_ = nullptr;
    QList<QAction*> menu_;
    std::optional<Finding> finding_;
    /// 0 for the chances, and then the pages of the reason.
    std::size_t step_ = 0;
    play::BackgroundTask task_;
};

} // namespace parlor::mines
