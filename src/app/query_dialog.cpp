#include "app/query_dialog.h"

#include "core/error.h"
#include "core/text.h"
#include "ui/widgets/dialog.h"
#include "ui/widgets/picker.h"

#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QLocale>

namespace parlor::app {
namespace {

using namespace ui;

QLineEdit* makeBoundField(const QString& name, const QString& placeholder,
                          const std::optional<double>& value) {
    auto* field = new QLineEdit(value ? QLocale().toString(*value, 'g', 10).remove(QLocale().groupSeparator())
                                      : QString());
    field->setAccessibleName(name + ", " + placeholder);
    field->setPlaceholderText(placeholder);
    field->setTextMargins(gap, 0, gap, 0);
    field->setInputMethodHints(Qt::ImhFormattedNumbersOnly);
    return field;
}

/// Takes a comma as the decimal mark too, and a unit after the number. Throws InputError.
std::optional<double> boundIn(const QLineEdit& field) {
    QString text = field.text().simplified().replace(',', '.');
    if (text.isEmpty())
        return std::nullopt;
    if (text.endsWith('%') || text.endsWith('s'))
        text.chop(1);
    if (const std::optional<double> value = parseReal(text.trimmed().toStdString()))
        return value;
    throw InputError(say("{} is not a number.", quotedText(field.text().toStdString())));
}

struct RangeRow {
    Measure measure;
    QLineEdit* least;
    QLineEdit* most;
};

/// Throws InputError.
std::map<std::string, store::Range> rangesIn(const std::vector<RangeRow>& rows) {
    std::map<std::string, store::Range> ranges;
    for (const RangeRow& row : rows) {
        const store::Range range{boundIn(*row.least), boundIn(*row.most)};
        if (range.most && range.least > range.most)
            throw InputError(say("{}: the lower bound is above the upper one.", row.measure.name));
        if (range.least || range.most)
            ranges[row.measure.key] = range;
    }
    return ranges;
}

} // namespace

void askForQuery(QWidget* parent, const GameKind& kind, const std::vector<std::string>& variants,
                 const store::Query& current, std::function<void(const store::Query&)> chosen) {
    auto* dialog = new Dialog(parent, qsay("Sort and filter"));
    auto* grid = new QGridLayout;
    grid->setSpacing(gap);
    dialog->body()->addLayout(grid);
    const auto addPicker = [grid](const QString& name, const QStringList& texts, std::ptrdiff_t index) {
        auto* picker = new Picker(texts, static_cast<int>(index));
        picker->setAccessibleDescription(name);
        const int row = grid->count() / 2;
        grid->addWidget(makeLabel(name, 14, Weight::Strong), row, 0);
        grid->addWidget(picker, row, 1, 1, 2);
        return picker;
    };

    std::vector<std::string> levels{""};
    QStringList levelNames{qtext(sayAs("level", "Any"))};
    for (const std::string& variant : variants) {
        levels.push_back(variant);
        levelNames += qtext(kind.variantName(variant));
    }
    std::vector<std::string> orders{store::Query::byDate, store::Query::byLevel};
    QStringList orderNames{qsay("Played"), qsay("Board")};
    for (const Measure& measure : store::sortableMeasures(kind)) {
        orders.push_back(measure.key);
        orderNames += qtext(measure.name);
    }
    const auto placeIn = [](const std::vector<std::string>& keys, const std::string& key) {
        return (std::ranges::find(keys, key) - keys.begin()) % std::ssize(keys);
    };
    Picker* level = addPicker(qsay("Board"), levelNames, placeIn(levels, current.filter.variant));
    Picker* order = addPicker(qsay("Sort by"), orderNames, placeIn(orders, current.sortBy));
    Picker* direction =
        addPicker(qsay("Order"), {qsay("Highest first"), qsay("Lowest first")}, current.descending ? 0 : 1);
    order->onChange(
        [=] { direction->choose(store::bestIsHighest(orders.at(order->chosen()), kind) ? 0 : 1); });

    std::vector<RangeRow> rows;
    for (const Measure& measure : store::sortableMeasures(kind)) {
        const QString name = qtext(measure.name);
        const store::Range range =
            current.ranges.contains(measure.key) ? current.ranges.at(measure.key) : store::Range();
        const int row = grid->rowCount();
        rows.push_back({measure, makeBoundField(name, qsay("from"), range.least),
                        makeBoundField(name, qsay("to"), range.most)});
        grid->addWidget(makeLabel(measure.of ? name : qsay("Seconds"), 14, Weight::Strong), row, 0);
        grid->addWidget(rows.back().least, row, 1);
        grid->addWidget(rows.back().most, row, 2);
    }

    dialog->addSideButton(qsay("Show All"), [=] {
        dialog->accept();
        store::Query all{current.filter};
        all.filter.variant.clear();
        chosen(all);
    });
    dialog->addCancelAndTry(qsay("OK"), [=, chosen = std::move(chosen)] {
        store::Query query{current.filter, rangesIn(rows), orders.at(order->chosen()),
                           direction->chosen() == 0};
        query.filter.variant = levels.at(level->chosen());
        chosen(query);
    });
    dialog->setPreferredWidth(54 * gap);
    dialog->open();
}

} // namespace parlor::app
