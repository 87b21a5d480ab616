#include "games/mice/view/library/level_select.h"

#include "core/text.h"
#include "games/mice/play/progress.h"
#include "games/mice/view/dialogs.h"
#include "ui/access/speech.h"
#include "ui/widgets/progress_dialog.h"

#include <QKeyEvent>

#include <algorithm>

namespace parlor::mice {
namespace {

using namespace ui;

/// Levels or packs of one title, such as two versions of one, are numbered from the oldest.
template <class Stored, class TitleOf>
QString cardName(const std::vector<Stored>& all, std::size_t index, TitleOf titleOf) {
    const std::string title = titleOf(all[index]);
    const auto namesakes = [&](std::size_t count) {
        return std::ranges::count(std::span(all).first(count), title, titleOf);
    };
    return namesakes(all.size()) == 1 ? qtext(title) : qsay("{} ({})", title, namesakes(index + 1));
}

} // namespace

Bests bestsIn(const Services& services) {
    Bests bests;
    services.reportErrors([&] { bests = store::History(services.store).bests(std::string(gameKey)); });
    return bests;
}

QString progressText(const store::Store& store, const Pack& pack) {
    if (pack.levels.empty())
        return qsay("No levels yet");
    return qsay(
        "{} of {} beaten",
        std::ranges::count_if(pack.levels, [&](const Design& level) { return isBeaten(store, level.tiles); }),
        pack.levels.size());
}

void addToPack(QWidget* parent, Services& services, const StoredPack& pack, const StoredLevel& level,
               const std::function<void(const StoredPack&)>& done) {
    // The saved version, so that the pack follows the next Save.
    const Design design = level.saved.value_or(level.level);
    if (const std::optional<std::string> flaw = flawOf(design.tiles)) {
        services.notify(qtext(*flaw), Tone::Danger);
        return;
    }
    if (StoredLevel unsaved = level; !level.saved) {
        unsaved.saved = design;
        storeOwnLevel(services.store, unsaved);
    }
    runWithProgress(
        parent, qsay("Finding medal times"),
        [design, ownWin = level.ownWin](const Budget& budget) {
            budget.report(0.5);
            return withGoldRoute(design, ownWin, budget);
        },
        [&services, pack, done](std::future<Design>& found) {
            services.reportErrors([&] {
                StoredPack longer = pack;
                longer.pack.levels.push_back(found.get());
                storePack(services.store, longer);
                done(longer);
            });
        });
}

LevelSelect::LevelSelect(Services& services, MicePlay& play, LibraryListener listener,
                         const QList<QAction*>& levelActions)
    : services_(services), play_(play), listener_(std::move(listener)),
      timeCampaign_(makeAction(this, qsay("Time the Campaign"), {},
                               [this] { listener_.play(play_.startSpeedrun(std::nullopt)); })),
      newPack_(makeAction(this, qsay("New Pack"), {}, [this] { makePack(); })),
      undoDelete_(makeAction(this, qsay("&Undo Delete"), {Qt::CTRL | Qt::Key_Z}, [this] { undoRemoval(); })),
      levelActions_(levelActions),
      shelf_(new Choices({qsay("Campaign"), qsay("Own Levels"), qsay("Packs")}, 3)),
      buttons_(new WrapLayout(gap, WrapLayout::Spare::AtStart)), shelves_(new QStackedWidget),
      campaign_(new CampaignShelf([this](int number) { listener_.play(dealOf(builtInLevel(number))); })),
      own_(new CardGrid), packs_(new CardGrid) {
    for (QWidget* shelf : std::initializer_list<QWidget*>{campaign_, own_, packs_})
        shelves_->addWidget(shelf);
    shelves_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    shelf_->keepNaturalWidths();
    shelf_->choose(0);
    shelf_->onChange([this] { showChosenShelf(); });
    static_cast<WrapLayout*>(buttons_)->addLeading(shelf_);
    QBoxLayout* column = makeColumn(gap);
    column->addLayout(buttons_);
    column->addWidget(shelves_, 1);
    setLayout(column);
    followWindowSize(this, [column] {
        const int margin = isCompact() ? gap : 2 * gap;
        column->setContentsMargins(margin, margin / 2, margin, margin);
    });
    showChosenShelf();
}

void LevelSelect::showChosenShelf() {
    shelves_->setCurrentIndex(shelf_->chosen());
    while (buttons_->count() > 1)
        delete buttons_->itemAt(1)->widget();
    const std::array offered{QList{timeCampaign_}, QList{undoDelete_} + levelActions_,
                             QList{undoDelete_, newPack_}};
    for (QAction* action : offered.at(shelf_->chosen())) {
        QPushButton* button = makeButton(action);
        button->setParent(this);
        buttons_->addWidget(button);
        button->setVisible(action->isVisible());
    }
    setFocusProxy(shelf_->chosen() == 0 ? static_cast<QWidget*>(campaign_)
                                        : shelf_->findChildren<QPushButton*>().at(shelf_->chosen()));
}

void LevelSelect::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Up && campaign_->isAncestorOf(focusWidget()))
        shelf_->findChild<QPushButton*>()->setFocus(Qt::TabFocusReason);
    else if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down)
        focusNextPrevChild(event->key() == Qt::Key_Down);
    else
        event->ignore();
}

void LevelSelect::reload() {
    const store::Store& store = services_.store;
    services_.store.refresh(); // Another window may have saved a level.
    const Bests bests = bestsIn(services_);
    undoDelete_->setVisible(hasDeletedDocument(store));
    campaign_->showProgress(storedProgress(store), bests);
    const std::optional<int> total = bestSpeedrunOf(store, campaignAsPack());
    timeCampaign_->setText(total ? qsay("Time the Campaign (best {})", clockText(*total))
                                 : qsay("Time the Campaign"));
    fillOwnLevels(bests);
}

void LevelSelect::fillOwnLevels(const Bests& bests) {
    const std::vector<StoredLevel> own = ownLevels(services_.store);
    const std::vector<StoredPack> packs = storedPacks(services_.store);
    own_->clear(qsay("The levels that you make in the editor appear here. Start one with New "
                     "Level, or open any level and choose Edit This Level."));
    for (std::size_t index = 0; index < own.size(); ++index) {
        const StoredLevel& stored = own[index];
        const bool playable = !flawOf(stored.level.tiles);
        const QString name = cardName(own, index, [](const StoredLevel& each) { return each.level.title; });
        auto* card = new LevelCard(name, stored.level);
        card->showBest(bests, qsay(playable ? toSay("Ready to play") : toSay("Not finished")));
        if (stored.unsaved())
            card->showStatus(stored.saved ? qsay("Changed since it was saved") : qsay("Draft, not saved"));
        if (stored.editedAt > 1)
            card->setToolTip(qsay("Last edited {}", dateText(stored.editedAt)));
        // Only their dates tell versions of one level apart.
        if (name != qtext(stored.level.title) && stored.editedAt > 1)
            card->showStatus(qtext(dateText(stored.editedAt)));
        connect(card, &QPushButton::clicked, this, [this, stored, playable] {
            playable ? listener_.play(play_.dealFor(stored.level)) : listener_.edit(stored);
        });
        own_->add(card, {makeButton(qsay("Edit"), Role::Normal, [this, stored] { listener_.edit(stored); })},
                  actionsFor(card, stored, packs));
    }
    fillPacks(packs);
}

QList<QAction*> LevelSelect::actionsFor(QObject* owner, const StoredLevel& level,
                                        const std::vector<StoredPack>& packs) {
    const auto shared = std::make_shared<const StoredLevel>(level);
    QList<QAction*> actions{makeAction(owner, qsay("Duplicate"), {},
                                       [this, shared] {
                                           keepAsOwnLevel(services_.store, shared->level);
                                           reload();
                                       }),
                            makeAction(owner, qsay("Copy as Text"), {}, [this, shared] {
                                copyText(services_, titledLevelCsv(shared->level.tiles, shared->level.title,
                                                                   shared->level.scenery));
                            })};
    for (const StoredPack& pack : packs)
        actions += makeAction(owner, qsay("Add to {}", quotedText(pack.pack.title)).replace('&', "&&"), {},
                              [this, shared, revision = pack.revision] {
                                  for (const StoredPack& each : storedPacks(services_.store))
                                      if (each.revision == revision)
                                          addToPack(this, services_, each, *shared, listener_.showPack);
                              });
    return actions << makeAction(owner, qsay("Delete"), {}, [this, shared] { remove(*shared); });
}

void LevelSelect::fillPacks(const std::vector<StoredPack>& packs) {
    packs_->clear(
        qsay("A pack is one file with levels in an order. Open or paste a friend's, or put your own levels "
             "together with New Pack."));
    for (std::size_t index = 0; index < packs.size(); ++index) {
        const StoredPack& stored = packs[index];
        const Pack& pack = stored.pack;
        auto* card =
            new LevelCard(cardName(packs, index, [](const StoredPack& each) { return each.pack.title; }),
                          pack.levels.empty() ? freshDesign() : pack.levels.front());
        card->setToolTip({});
        card->showStatus(progressText(services_.store, pack) +
                         (pack.author.empty() ? QString() : " · " + qtext(pack.author)));
        connect(card, &QPushButton::clicked, this, [this, stored] { listener_.showPack(stored); });
        packs_->add(card);
    }
}

void LevelSelect::remove(const StoredLevel& level) {
    ask(this,
        {.title = qsay("Delete this level?"),
         .text = qsay("Undo Delete can bring {} back for {} days.", quotedText(level.level.title),
                      store::daysInTrash),
         .verb = qsay("Delete")},
        [this, revision = level.revision] {
            deleteDocument(services_.store, revision);
            listener_.showLevelSelect();
        });
}

void LevelSelect::undoRemoval() {
    if (const std::optional<Undeleted> back = undeleteDocument(services_.store)) {
        announce(qsay("{} is back.", quotedText(back->title)));
        showShelf(back->isPack ? Shelf::Packs : Shelf::OwnLevels);
    }
    listener_.showLevelSelect();
}

void LevelSelect::makePack() {
    askForPackDetails(this, qsay("New pack"), {say("My pack"), services_.store.get(play::playerNameSetting)},
                      [this](const Pack& pack) {
                          StoredPack made{pack};
                          storePack(services_.store, made);
                          listener_.showPack(made);
                      });
}

} // namespace parlor::mice
