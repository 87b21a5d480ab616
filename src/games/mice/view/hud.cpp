#include "games/mice/view/hud.h"

#include "core/text.h"
#include "games/mice/view/art/tiles.h"
#include "games/mice/words/words.h"
#include "ui/widgets/basics.h"

#include <utility>

namespace parlor::mice {
namespace {

using namespace ui;

constexpr int heartSide = 3 * gap;
constexpr double largestSlot = 26;
constexpr double slotPitch = 1.1;
constexpr double wordGap = 0.6;
constexpr std::size_t mostSpares = 8;
constexpr int scoreWidth = 11 * gap;
constexpr int figuresWidth = scoreWidth + 10 * gap;

} // namespace

Hud::Hud(const Run& run) : run_(run) {
    LetterBank everything;
    for (const Tile tile : run.level())
        if (isLetter(tile))
            everything.add(static_cast<char>(tile), {});
    for (const Power power : allPowers)
        if (everything.canSpell(ruleOf(power).word))
            spellable_.push_back(power);
}

BankView Hud::bankView() const {
    BankView view;
    const std::string& bank = run_.bank();
    std::vector<bool> used(bank.size());
    for (const Power power : spellable_) {
        const int ticks = run_.ticksLeftOf(power);
        WordSlots word{power, {}, 1.0 * ticks / powerTicks, ticks > 0 && ticks <= powerWarningTicks};
        std::string left = bank;
        for (const char letter : ruleOf(power).word) {
            const std::size_t found = left.find(letter);
            word.filled.push_back(found != std::string::npos);
            if (found != std::string::npos) {
                left[found] = ' ';
                used[found] = true;
            }
        }
        view.words.push_back(std::move(word));
    }
    for (std::size_t index = 0; index < bank.size(); ++index)
        if (!used[index])
            view.spare += bank[index];
    return view;
}

QPointF Hud::placeOf(char letter) const {
    return places_.at(letter - 'A');
}

int Hud::height() {
    return (isNarrow() ? 9 : (isCompact() ? 5 : 6)) * gap;
}

QRect Hud::takeChanges(const QRect& strip) {
    const bool powered =
        std::ranges::any_of(spellable_, [this](Power power) { return run_.ticksLeftOf(power) > 0; });
    const std::tuple now{run_.hearts(), run_.bank(), powered};
    return std::exchange(shown_, now) != now || powered
               ? strip
               : strip.adjusted(strip.width() - 2 * gap - figuresWidth, 0, 0,
                                isNarrow() ? -strip.height() / 2 : 0);
}

void Hud::paint(QPainter& painter, const QRectF& strip, double pixelRatio, const QRegion& wanted,
                const Standing& standing) {
    const QRectF inner = strip.adjusted(2 * gap, 0, -2 * gap, isNarrow() ? -strip.height() / 2 : 0);
    paintHearts(painter, {inner.left(), inner.center().y()}, pixelRatio);
    paintFigures(painter, inner, standing);
    const QRectF bank = isNarrow()
                            ? inner.translated(0, inner.height() - 2)
                            : inner.adjusted(mostHearts * (heartSide + 2) + 2 * gap, 0, -figuresWidth, 0);
    if (wanted.intersects(inset(bank, 3).toRect()))
        paintBank(painter, bank);
}

void Hud::paintFigures(QPainter& painter, const QRectF& area, const Standing& standing) const {
    const Look& look = currentLook();
    const QFont type = font(19, Weight::Bold);
    const QRectF figures = area.translated(0, standing.total || standing.lead ? -6 : 0);
    paintNumber(painter, figures, qtext(groupedNumber(run_.score().total())), type, look.accent,
                Qt::AlignRight);
    paintNumber(painter, figures.adjusted(0, 0, -scoreWidth, 0), qtext(clockText(run_.ticks())), type,
                look.ink, Qt::AlignRight);
    const QRectF line(area.right() - scoreWidth, area.center().y() + 3, scoreWidth, 14);
    if (standing.lead)
        paintFitted(painter, line, qtext(leadText(*standing.lead)), font(11, Weight::Strong),
                    *standing.lead < -ticksPerSecond / 20 ? look.danger : look.ink, Qt::AlignRight);
    if (standing.total)
        paintFitted(painter,
                    {line.right() - figuresWidth, line.top(), figuresWidth - scoreWidth, line.height()},
                    qsay("Total {}", clockText(*standing.total)), font(11, Weight::Strong), look.muted,
                    Qt::AlignRight);
}

void Hud::paintHearts(QPainter& painter, QPointF left, double pixelRatio) {
    const Look& look = currentLook();
    const QSize pixels = QSize(heartSide, heartSide) * pixelRatio;
    hearts_.prepare(look, pixels);
    for (int heart = 0; heart < mostHearts; ++heart) {
        const bool full = heart < run_.hearts();
        painter.save();
        painter.translate(left + QPointF(heart * (heartSide + 2), -heartSide / 2.0));
        useDevicePixels(painter);
        painter.drawPixmap(0, 0,
                           hearts_.picture(full ? 1 : 0, pixels, [&](QPainter& canvas, const QRectF& rect) {
                               paintSvg(canvas, rect, full ? "art/heart" : "art/heart-lost", look.muted);
                           }));
        painter.restore();
    }
}

void Hud::paintBank(QPainter& painter, const QRectF& area) {
    const BankView view = bankView();
    const std::size_t hidden = view.spare.size() - std::min(view.spare.size(), mostSpares);
    double slotsWide = static_cast<double>(view.spare.size() - hidden + (hidden > 0 ? 2 : 0)) * slotPitch;
    for (const WordSlots& word : view.words)
        slotsWide += static_cast<double>(word.filled.size()) * slotPitch + wordGap;
    const double side = std::min(largestSlot, area.width() / std::max(slotsWide, 1.0));

    QRectF slot(area.left(), area.center().y() - side / 2, side, side);
    places_.fill(slot.center());
    for (const WordSlots& word : view.words) {
        paintWord(painter, word, slot);
        slot.translate((static_cast<double>(word.filled.size()) * slotPitch + wordGap) * side, 0);
    }
    for (const char letter : view.spare.substr(hidden)) {
        paintLetter(painter, slot, letter);
        places_.at(letter - 'A') = slot.center();
        slot.translate(slotPitch * side, 0);
    }
    if (hidden > 0)
        paintText(painter, slot, QString("+%1").arg(hidden), font(side * 0.55, Weight::Strong),
                  currentLook().muted, Qt::AlignLeft);
}

void Hud::paintWord(QPainter& painter, const WordSlots& word, QRectF slot) {
    const Look& look = currentLook();
    const std::string_view letters = ruleOf(word.power).word;
    const double side = slot.width();
    const bool active = word.timeLeft > 0;
    const QColor powerColour = word.fading ? look.danger : look.accent;
    if (active) {
        slot.translate(0, -4);
        QRectF bar(slot.left(), slot.bottom() + 3,
                   (static_cast<double>(letters.size() - 1) * slotPitch + 1) * side, 6);
        fillRounded(painter, bar, 3, mixed(look.card, look.muted, 0.3));
        bar.setWidth(std::max(bar.width() * word.timeLeft, bar.height()));
        fillRounded(painter, bar, 3, powerColour);
    }
    // The warning is a slow beat as well as a colour.
    const bool offBeat = word.fading && (motionReduced() || run_.ticks() / (ticksPerSecond / 4) % 2 == 0);
    const bool solid = active && !offBeat;
    for (std::size_t index = 0; index < letters.size(); ++index, slot.translate(slotPitch * side, 0)) {
        if (word.filled[index] || active)
            places_.at(letters[index] - 'A') = slot.center();
        if (word.filled[index]) {
            paintLetter(painter, slot, letters[index]);
            continue;
        }
        const QColor ink = active ? powerColour : look.muted;
        if (solid)
            fillRounded(painter, slot, side * 0.22, powerColour);
        else
            strokeRounded(painter, slot, side * 0.22, active ? ink : mixed(look.card, ink, 0.5), 1.3);
        paintText(painter, slot, QString(letters[index]), font(side * 0.56, Weight::Strong),
                  solid ? look.onAccent : ink);
    }
}

} // namespace parlor::mice
