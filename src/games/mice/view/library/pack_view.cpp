#include "games/mice/view/library/pack_view.h"

#include "core/text.h"
#include "games/mice/play/progress.h"
#include "games/mice/view/dialogs.h"
#include "ui/widgets/progress_dialog.h"

#include <QMenu>

#include <algorithm>

namespace parlor::mice {

using namespace ui;

PackView::PackView(Services& services, MicePlay& play, LibraryListener listener)
    : services_(services), play_(play), listener_(std::move(listener)),
      title_(makeFittedLabel({}, 22, Weight::Bold)), about_(makeParagraph({})), grid_(new CardGrid) {
    QAction* start = makeAction(this, qsay("&Play"), {Qt::Key_F2}, [this] {
        const auto open = std::ranges::find_if(
            pack().levels, [this](const Design& level) { return !isBeaten(services_.store, level.tiles); });
        playFrom(open == pack().levels.end() ? 0 : open - pack().levels.begin());
    });
    QAction* time =
        makeAction(this, qsay("Time the Pack"), {}, [this] { listener_.play(play_.startSpeedrun(pack())); });
    QAction* exportFile = makeAction(this, qsay("Export…"), {Qt::CTRL | Qt::Key_S}, [this] {
        share([this](const std::string& text) {
            services_.saveAs(this, qsay("Export Pack"), qsay("Packs of levels (*.micepack)"),
                             fileNameFor(pack().title) + qtext(std::string(packEnding)),
                             [&] { return text; });
        });
    });
    QAction* copy = makeAction(this, qsay("Copy as Text"), {}, [this] {
        share([this](const std::string& text) { copyText(services_, text); });
    });
    QAction* rename = makeAction(this, qsay("Title and Author…"), {}, [this] {
        askForPackDetails(this, qsay("Title and author"), pack(),
                          [this](const Pack& edited) { change(edited); });
    });
    QAction* discard = makeAction(this, qsay("Delete the Pack"), {}, [this] { deletePack(); });
    playActions_ = {start, time, exportFile, copy};
    actions_ = playActions_ + QList{rename, discard, makeSeparator(this)};

    QPushButton* add = makeMenuButton({});
    add->setText(qsay("Add Level"));
    connect(add->menu(), &QMenu::aboutToShow, this, [this, add] { fillOwnLevels(*add->menu()); });
    QPushButton* more = makeMenuButton({copy, rename, discard});
    more->setText(qsay("More"));
    QPushButton* first = makeButton(start, Role::Primary);
    auto* buttons = new WrapLayout(gap, WrapLayout::Spare::AtEnd);
    for (QPushButton* button : {first, makeButton(time), add, makeButton(exportFile), more})
        buttons->addWidget(button);
    title_->setFixedHeight(4 * gap);
    title_->setAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    QBoxLayout* column = makeColumn(gap);
    column->addWidget(title_);
    column->addWidget(about_);
    column->addLayout(buttons);
    column->addWidget(grid_, 1);
    setLayout(column);
    setFocusProxy(first);
    followWindowSize(this, [column] {
        const int margin = isCompact() ? gap : 2 * gap;
        column->setSpacing(margin / 2);
        column->setContentsMargins(margin, margin / 2, margin, margin);
    });
}

void PackView::showPack(const StoredPack& pack) {
    stored_ = pack;
}

void PackView::reload() {
    const std::vector<StoredPack> packs = storedPacks(services_.store);
    auto found = std::ranges::find(packs, stored_.revision, &StoredPack::revision);
    if (found == packs.end())
        found = std::ranges::find(packs, stored_.key, &StoredPack::key);
    if (found != packs.end())
        stored_ = *found;
    fill();
}

void PackView::fill() {
    title_->setText(qtext(pack().title));
    QStringList about{progressText(services_.store, pack())};
    if (!pack().author.empty())
        about.prepend(qsay("By {}", pack().author));
    if (const std::optional<int> total = bestSpeedrunOf(services_.store, pack()))
        about += qsay("Best total {}", clockText(*total));
    about_->setText(about.join(" · "));
    for (QAction* action : playActions_)
        action->setEnabled(!pack().levels.empty());
    grid_->clear(qsay("Add Level puts one of your own levels into the pack."));
    const Bests bests = bestsIn(services_);
    for (std::size_t index = 0; index < pack().levels.size(); ++index)
        addCard(index, bests);
}

void PackView::addCard(std::size_t index, const Bests& bests) {
    const Design& level = pack().levels[index];
    auto* card = new LevelCard(qsay("{}. {}", index + 1, level.title), level);
    if (isBeaten(services_.store, level.tiles))
        card->showBest(bests, qsay("Beaten"));
    else
        card->showBest(bests,
                       level.goldRoute.empty() ? qsay("No way through is known") : qsay("Ready to play"));
    connect(card, &QPushButton::clicked, this, [this, index] { playFrom(index); });
    QList<QPushButton*> buttons;
    for (const auto& [name, icon, to] : {std::tuple{qsay("Move Earlier"), "chevron-left", index - 1},
                                         {qsay("Move Later"), "chevron-right", index + 1}}) {
        QAction* action =
            withIcon(makeAction(card, name, {}, [this, index, place = to] { move(index, place); }), icon);
        action->setEnabled(to < pack().levels.size());
        buttons += makeIconButton(action, Role::Normal);
    }
    grid_->add(card, buttons,
               {makeAction(card, qsay("Edit"), {}, [this, index] { edit(index); }),
                makeAction(card, qsay("Take Out of the Pack"), {}, [this, index] { remove(index); })});
}

void PackView::fillOwnLevels(QMenu& menu) {
    menu.clear();
    for (const StoredLevel& level : ownLevels(services_.store))
        menu.addAction(makeAction(&menu, qtext(level.level.title).replace('&', "&&"), {}, [this, level] {
            addToPack(this, services_, stored_, level, [this](const StoredPack& longer) {
                stored_ = longer;
                fill();
            });
        }));
    if (menu.isEmpty())
        menu.addAction(qsay("You have no levels of your own yet"))->setEnabled(false);
}

void PackView::change(const Pack& pack) {
    StoredPack changed = stored_;
    changed.pack = pack;
    storePack(services_.store, changed);
    stored_ = changed;
    fill();
}

void PackView::playFrom(std::size_t index) {
    listener_.play(play_.dealAt({std::make_shared<const Pack>(pack()), index}));
}

void PackView::move(std::size_t index, std::size_t to) {
    Pack changed = pack();
    std::swap(changed.levels.at(index), changed.levels.at(to));
    change(changed);
    grid_->card(to).setFocus();
}

void PackView::edit(std::size_t index) {
    const Design& level = pack().levels.at(index);
    listener_.edit(ownLevelLike(services_.store, level).value_or(StoredLevel{level, level}));
}

void PackView::remove(std::size_t index) {
    Pack changed = pack();
    const Design level = changed.levels.at(index);
    changed.levels.erase(changed.levels.begin() + static_cast<std::ptrdiff_t>(index));
    const std::string title =
        ownLevelLike(services_.store, level) ? level.title : keepAsOwnLevel(services_.store, level);
    change(changed);
    services_.notify(qsay("{} is kept in Own Levels.", quotedText(title)), Tone::Accent);
}

void PackView::share(const std::function<void(const std::string&)>& send) {
    runWithProgress(
        this, qsay("Finding medal times"),
        [unready = pack()](const Budget& budget) { return withGoldRoutes(unready, budget); },
        [this, send](std::future<Pack>& found) {
            services_.reportErrors([&] {
                if (const Pack ready = found.get(); ready != pack())
                    change(ready);
                send(packText(pack()));
            });
        });
}

void PackView::deletePack() {
    ask(this,
        {.title = qsay("Delete this pack?"),
         .text =
             qsay("Undo Delete can bring {} back for {} days.", quotedText(pack().title), store::daysInTrash),
         .verb = qsay("Delete")},
        [this] {
            deleteDocument(services_.store, stored_.revision);
            listener_.showLevelSelect();
        });
}

} // namespace parlor::mice
