#include "core/language.h"
#include "core/say.h"
#include "support/process.h"

#include <gmock/gmock.h>

#include <regex>

namespace parlor {
namespace {

using namespace test;

struct Text {
    std::string original;
    std::string key;
    bool plural = false;
};

/// Each text of the source, as the catalogues know it.
std::vector<Text> textsInTheSource() {
    const Finished gathered = run({PARLOR_SOURCE_DIR "/scripts/translations", "--template"});
    EXPECT_EQ(gathered.code, 0) << gathered.err;
    std::vector<Text> texts;
    std::map<std::string, std::string> entry;
    std::string field;
    std::istringstream lines(gathered.out);
    for (std::string line; std::getline(lines, line);) {
        if (line.empty() || line.starts_with('#'))
            continue;
        if (!line.starts_with('"'))
            field = line.substr(0, line.find(' '));
        for (std::size_t at = line.find('"') + 1; at + 1 < line.size(); ++at) {
            const bool escaped = line[at] == '\\';
            const char each = escaped ? line[++at] : line[at];
            entry[field] += escaped && each == 'n' ? '\n' : (escaped && each == 't' ? '\t' : each);
        }
        if (!field.starts_with("msgstr"))
            continue;
        const std::string key = (entry.contains("msgctxt") ? entry["msgctxt"] + '\4' : "") + entry["msgid"];
        if (!key.empty())
            texts.push_back({entry["msgid"], key});
        if (entry.contains("msgid_plural"))
            texts.push_back({entry["msgid_plural"], key, true});
        entry.clear();
    }
    return texts;
}

/// "0" and "1:.2f" for "{} in {:.2Lf}".
std::set<std::string> gapsOf(const std::string& text) {
    static const std::regex gap(R"(\{(\d*)(:[^L}]*)?L?(f?)\})");
    std::set<std::string> gaps;
    int next = 0;
    for (auto each = std::sregex_iterator(text.begin(), text.end(), gap); each != std::sregex_iterator();
         ++each)
        gaps.insert((each->length(1) > 0 ? each->str(1) : std::to_string(next++)) +
                    (each->length(2) > 1 ? each->str(2) : "") + each->str(3));
    return gaps;
}

TEST(Catalogues, TranslateEveryTextOfTheSourceAndKeepItsGaps) {
    const std::vector<Text> texts = textsInTheSource();
    ASSERT_GT(texts.size(), 1000);
    for (const Language& language : allLanguages().subspan(1))
        for (const auto& [original, key, plural] : texts) {
            const char* translation = language.translationOf(key, plural);
            if (translation == nullptr) {
                ADD_FAILURE() << "po/" << language.key << ".po lacks: " << original;
                continue;
            }
            EXPECT_EQ(gapsOf(translation), gapsOf(original)) << translation;
            EXPECT_EQ(std::ranges::count(std::string_view(translation), '\t'),
                      std::ranges::count(original, '\t'))
                << translation;
            EXPECT_THAT(translation, testing::Not(testing::ContainsRegex(":\\.[1-9]f"))) << "It needs an L";
        }
}

} // namespace
} // namespace parlor
