#include "app/history_model.h"

#include "core/text.h"
#include "store/history_query.h"
#include "ui/look/type.h"

namespace parlor::app {
namespace {

constexpr int batch = 200;
constexpr std::array headings{toSay("Played"),  toSay("Game"),   toSay("Board"),
                              toSay("Outcome"), toSay("Result"), toSay("Note")};

std::string noteOn(const Record& record, const GameKind& kind, const play::DailyMarks& dailies) {
    std::vector<std::string> notes{record.isChallenge() ? say("Challenge") : dailies.textOf(record)};
    if (record.assisted && !record.imported) {
        notes.push_back(say("Assisted"));
    } else if (record.asText && !record.imported) {
        notes.push_back(say("Played as text"));
    } else {
        notes.push_back(record.player);
        std::ranges::copy(notableSides(kind, record.summary.figures), std::back_inserter(notes));
    }
    std::erase(notes, "");
    return joined(notes, ", ");
}

} // namespace

HistoryModel::HistoryModel(QObject* parent, const store::Store& store, std::vector<GameKind> kinds)
    : QAbstractTableModel(parent), store_(store), kinds_(std::move(kinds)) {}

std::optional<std::string> HistoryModel::sortKeyOf(int column) const {
    if (column == Played || column == Board)
        return column == Played ? store::Query::byDate : store::Query::byLevel;
    if (only_ != nullptr && column == Result)
        return store::sortableMeasures(*only_).at(only_->scoreIsTime ? 0 : 1).key;
    return only_ != nullptr && column >= FirstMeasure
               ? std::optional(only_->measures.at(column - FirstMeasure).key)
               : std::nullopt;
}

QString HistoryModel::measuresText(int row) const {
    QStringList texts;
    for (const auto& [name, value] :
         only_ == nullptr ? std::vector<NamedText>() : measureTexts(*only_, at(row).record.summary))
        texts += ui::qsay("{} {}", name, value);
    return texts.join(" · ");
}

void HistoryModel::restart(Fetch fetch, const GameKind* only) {
    beginResetModel();
    only_ = only;
    dailies_ = play::DailyMarks(store_);
    fetch_ = std::move(fetch);
    games_ = fetch_(0, batch);
    complete_ = games_.size() < batch;
    endResetModel();
}

void HistoryModel::remove(int row) {
    beginRemoveRows({}, row, row);
    games_.erase(games_.begin() + row);
    endRemoveRows();
}

int HistoryModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(games_.size());
}

int HistoryModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid()
               ? 0
               : static_cast<int>(headings.size() + (only_ == nullptr ? 0 : only_->measures.size()));
}

QVariant HistoryModel::data(const QModelIndex& index, int role) const {
    const Record& record = at(index.row()).record;
    const auto kind = std::ranges::find(kinds_, record.game, &GameKind::key);
    if (role != Qt::DisplayRole || kind == kinds_.end())
        return {};
    const Summary& summary = record.summary;
    switch (index.column()) {
    case Played: return ui::qtext(dateText(record.playedAt));
    case Game: return ui::qtext(kind->title);
    case Board: return ui::qtext(dealName(*kind, record));
    case Outcome: return ui::qtext(outcomeText(*kind, summary));
    case Result:
        return ui::qtext(kind->scoreIsTime ? secondsText(Milliseconds(summary.score), 3)
                                           : resultText(*kind, summary));
    case Note: return ui::qtext(noteOn(record, *kind, dailies_));
    default: break;
    }
    const Measure& measure = kind->measures.at(index.column() - FirstMeasure);
    const std::optional<double> value = measure.of(summary);
    return value ? ui::qtext(measure.text(*value)) : QString();
}

QVariant HistoryModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (role != Qt::DisplayRole || orientation != Qt::Horizontal || section >= columnCount())
        return {};
    return section < FirstMeasure ? ui::qsay(headings.at(section))
                                  : ui::qtext(only_->measures.at(section - FirstMeasure).name);
}

bool HistoryModel::canFetchMore(const QModelIndex& parent) const {
    return !parent.isValid() && !complete_;
}

void HistoryModel::fetchMore(const QModelIndex& /*parent*/) {
    const std::vector<store::Listing> more = fetch_(rowCount(), batch);
    complete_ = more.size() < batch;
    if (more.empty())
        return;
    beginInsertRows({}, rowCount(), rowCount() + static_cast<int>(more.size()) - 1);
    games_.insert(games_.end(), more.begin(), more.end());
    endInsertRows();
}

} // namespace parlor::app
