#include "ui/look/reading.h"

#include "ui/look/type.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QTranslator>

namespace parlor::ui {
namespace {

const store::Setting<std::string> languageSetting{"language"};
const store::Setting<int> sizeSetting{"text-size", 0, textSizeChoices.front(), textSizeChoices.back()};
// The system answers only after the first paint, so its last answer stands in until then.
const store::Setting<int> systemScaleSetting{"system-text-scale", 100, 100, 400};

} // namespace

const Language* chosenLanguage(const store::Store& store) {
    return languageWithKey(store.get(languageSetting));
}

void chooseLanguage(store::Store& store, const Language* language) {
    store.set(languageSetting, std::string(language != nullptr ? language->key : "system"));
}

void useChosenLanguage(const store::Store& store) {
    const Language* chosen = chosenLanguage(store);
    setLanguage(chosen != nullptr ? *chosen : systemLanguage());
    delete qApp->findChild<QTranslator*>();
    if (currentLanguage().catalogue.empty())
        return;
    auto* translator = new QTranslator(qApp);
    if (translator->load("qtbase_" + qtext(currentLanguage().key),
                         QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
        QCoreApplication::installTranslator(translator);
}

int chosenTextSize(const store::Store& store) {
    return store.get(sizeSetting);
}

void chooseTextSize(store::Store& store, int percent) {
    store.set(sizeSetting, percent);
}

bool noteSystemTextScale(store::Store& store, double factor) {
    const int percent = qRound(std::clamp(factor, 1.0, 4.0) * 100);
    if (percent == store.get(systemScaleSetting))
        return false;
    store.set(systemScaleSetting, percent);
    return chosenTextSize(store) == 0;
}

double zoomFor(const store::Store& store, double systemPoints, QSize screen, QSize smallestWindow) {
    // Parlor's usual text is as large as that of a desktop with 10 or 11 points.
    constexpr double usualPoints = 10.5;
    constexpr double step = 0.125;
    const int chosen = chosenTextSize(store);
    const double wanted =
        (chosen > 0 ? chosen : std::max(systemPoints / usualPoints, 1.0) * store.get(systemScaleSetting)) /
        100;
    const double fitting = std::min(1.0 * screen.width() / smallestWindow.width(),
                                    1.0 * screen.height() / smallestWindow.height());
    return std::max(std::min(std::round(wanted / step), std::floor(fitting / step)) * step, 1.0);
}

} // namespace parlor::ui
