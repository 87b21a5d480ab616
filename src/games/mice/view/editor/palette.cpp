#include "games/mice/view/editor/palette.h"

#include "games/mice/rules/powers.h"
#include "ui/input.h"
#include "ui/widgets/scroll_box.h"

#include <QButtonGroup>

namespace parlor::mice {
namespace {

using namespace ui;

constexpr std::array plainTiles{Tile::Wall,  Tile::Empty, Tile::Destructible, Tile::Spike,  Tile::SnakeSpawn,
                                Tile::Start, Tile::End,   Tile::Ledge,        Tile::Spring, Tile::Checkpoint};
constexpr std::array plainNames{toSay("Wall"),   toSay("Air"),       toSay("Crate"), toSay("Spike"),
                                toSay("Snake"),  toSay("Start"),     toSay("End"),   toSay("Ledge"),
                                toSay("Spring"), toSay("Checkpoint")};
constexpr std::string_view plainKeys = "1234567890";

QChar keyOf(Tile tile) {
    return isLetter(tile) ? QChar(static_cast<char>(tile))
                          : QChar(plainKeys.at(std::ranges::find(plainTiles, tile) - plainTiles.begin()));
}

} // namespace

std::optional<Tile> tileForKey(const QKeyEvent& event) {
    const int key = latinKeyOf(event);
    if (event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier))
        return std::nullopt;
    if (key >= Qt::Key_0 && key <= Qt::Key_9)
        return plainTiles.at(plainKeys.find(static_cast<char>(key)));
    return key >= Qt::Key_A && key <= Qt::Key_Z ? std::optional(static_cast<Tile>(key)) : std::nullopt;
}

QString nameOf(Tile tile) {
    return isLetter(tile) ? qsay("Letter {}", static_cast<char>(tile))
                          : qsay(plainNames.at(std::ranges::find(plainTiles, tile) - plainTiles.begin()));
}

class Palette::Swatch : public QAbstractButton {
public:
    explicit Swatch(Tile tile) : tile_(tile) {
        setFocusPolicy(Qt::TabFocus);
        setCheckable(true);
        setCursor(Qt::PointingHandCursor);
        setAccessibleName(nameOf(tile));
        setToolTip(qsay("{} ({})", nameOf(tile).toStdString(), QString(keyOf(tile)).toStdString()));
    }

    void showChoice(Tile tile, Scenery scenery) {
        chosen_ = tile == tile_;
        setChecked(chosen_);
        scenery_ = scenery;
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const Look& look = currentLook();
        QPainter painter(this);
        const bool isTall = tile_ == Tile::Start || tile_ == Tile::Checkpoint;
        sprites_.prepare(look, scenery_, qRound((isTall ? 19 : 26) * devicePixelRatioF()));
        paintWell(painter, rect(), isLetter(tile_) ? look.well : sprites_.colours().skyBottom, look);
        painter.save();
        painter.setClipRect(inset(rect(), 2));
        useDevicePixels(painter);
        const int side = sprites_.side();
        painter.translate(
            QPoint(qRound(width() * devicePixelRatioF() - side) / 2,
                   qRound((height() - (isTall ? 3 : (tile_ == Tile::Ledge ? -2 : 7))) * devicePixelRatioF()) -
                       side) -
            QPoint(side, side));
        Level alone({3, 3}, Tile::Empty);
        alone[{1, 1}] = tile_;
        alone[{1, 2}] = tile_ == Tile::Spike ? Tile::Destructible : Tile::Empty;
        sprites_.paintTiles(painter, alone, alone, {1, 1, 1, 1});
        if (tile_ == Tile::SnakeSpawn)
            sprites_.paintSnake(painter, {side * 3 / 2, side * 2 - side / 6}, 1, 1);
        painter.restore();
        if (tile_ == Tile::Empty)
            paintSvg(painter, inset(rect(), 11).translated(-2, 3), "icons/eraser",
                     inkOn(sprites_.colours().skyBottom));
        if (!isLetter(tile_)) {
            const QPointF corner(width() - 8, 8);
            fillCircle(painter, corner, 7, look.ink);
            paintText(painter, {corner, corner}, keyOf(tile_), ui::font(10, Weight::Bold), look.card);
        }
        if (chosen_)
            strokeRounded(painter, rect(), look.controlRadius, look.accent, 3);
        if (hasFocus())
            strokeRounded(painter, inset(rect(), 3), look.controlRadius - 3, look.ink, 2);
    }

private:
    Tile tile_;
    bool chosen_ = false;
    Scenery scenery_ = Scenery::Meadow;
    Sprites sprites_;
};

Palette::Palette(const std::function<void(Tile)>& chosen) : name_(makeLabel({}, 14, Weight::Strong)) {
    std::vector<Tile> tiles(plainTiles.begin(), plainTiles.end());
    for (const Power power : allPowers)
        for (const char letter : ruleOf(power).word)
            if (std::ranges::count(tiles, static_cast<Tile>(letter)) == 0)
                tiles.push_back(static_cast<Tile>(letter));

    auto* grid = new QGridLayout;
    auto* group = new QButtonGroup(this);
    grid->setSpacing(gap / 2);
    for (const Tile tile : tiles) {
        swatches_.push_back(new Swatch(tile));
        group->addButton(swatches_.back());
        connect(swatches_.back(), &QAbstractButton::clicked, this, [chosen, tile] { chosen(tile); });
    }
    QBoxLayout* column = makeColumn(gap);
    column->addWidget(name_);
    column->addLayout(grid);
    column->addStretch();
    auto* scroller = new ScrollBox(column);
    scroller->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setLayout(makeColumn(0));
    layout()->addWidget(scroller);
    followWindowSize(this, [this, grid] { arrange(*grid); });
}

void Palette::arrange(QGridLayout& grid) {
    const int columns = isCompact() ? (isNarrow() ? 1 : 2) : 4;
    const int side = isCompact() ? fingerSize : 4 * gap + gap / 2;
    const int margin = isCompact() ? gap / 2 : gap + gap / 2;
    int place = 0;
    for (std::size_t index = 0; index < swatches_.size(); ++index) {
        grid.removeWidget(swatches_[index]);
        grid.addWidget(swatches_[index], place / columns, place % columns);
        swatches_[index]->setFixedSize(side, side);
        // The letters start a row of their own.
        place = index + 1 == plainTiles.size() ? (place / columns + 1) * columns : place + 1;
    }
    name_->setVisible(!isCompact());
    layout()->setContentsMargins(margin, margin, isCompact() ? 0 : margin, margin);
    const int bar = isCompact() ? style()->pixelMetric(QStyle::PM_ScrollBarExtent) : margin;
    setFixedWidth(margin + columns * (side + grid.spacing()) - grid.spacing() + bar);
}

void Palette::showChoice(Tile tile, Scenery scenery) {
    name_->setText(nameOf(tile));
    for (Swatch* swatch : swatches_)
        swatch->showChoice(tile, scenery);
}

} // namespace parlor::mice
