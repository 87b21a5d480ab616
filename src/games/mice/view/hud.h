#pragma once

#include "games/mice/rules/run.h"
#include "ui/look/art_cache.h"

#include <tuple>

namespace parlor::mice {

/// A word that the level can spell, as the HUD shows it.
struct WordSlots {
    Power power;
    std::vector<bool> filled; ///< For each letter, whether the bank holds it.
    double timeLeft = 0;      ///< From 1 down to 0.
    bool fading = false;
};

struct BankView {
    std::vector<WordSlots> words;
    std::string spare; ///< The letters that fill no slot.
};

/// In small lines under the clock and the score.
struct Standing {
    /// The ticks of a whole pack or of the campaign.
    std::optional<int> total;
    /// The ticks ahead of the ghost.
    std::optional<int> lead;
};

/// Hearts, the letter bank, active powers, time and score, in a strip above the level.
class Hud {
public:
    explicit Hud(const Run& run);

    BankView bankView() const;
    /// In a narrow window the letters have a row of their own.
    static int height();
    /// What may differ from the last call: the clock and the score, and all else if hearts, letters or powers
    /// do.
    QRect takeChanges(const QRect& strip);
    /// The painter counts logical pixels. What lies outside `wanted` may be left out.
    void paint(QPainter& painter, const QRectF& strip, double pixelRatio, const QRegion& wanted,
               const Standing& standing);
    /// Where that letter stands in the strip, as last painted.
    QPointF placeOf(char letter) const;

private:
    void paintHearts(QPainter& painter, QPointF left, double pixelRatio);
    void paintFigures(QPainter& painter, const QRectF& area, const Standing& standing) const;
    void paintBank(QPainter& painter, const QRectF& area);
    void paintWord(QPainter& painter, const WordSlots& word, QRectF slot);

    const Run& run_;
    std::vector<Power> spellable_;
    std::array<QPointF, 26> places_{};
    /// The hearts, the bank, and whether a power was active.
    std::tuple<int, std::string, bool> shown_;
    ui::ArtCache hearts_;
};

} // namespace parlor::mice
