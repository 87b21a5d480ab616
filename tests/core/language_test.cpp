#include "core/language.h"
#include "core/say.h"
#include "core/text.h"
#include "support/process.h"

#include <gmock/gmock.h>

namespace parlor {
namespace {

using namespace test;
using testing::HasSubstr;

TEST(Catalogues, GivePluralsContextsAndTheLanguagesOwnNumbers) {
    setLanguage(*languageWithKey("de"));
    EXPECT_EQ(sayCount("{} guess left", "{} guesses left", 1), "Noch 1 Versuch");
    EXPECT_EQ(sayCount("{} guess left", "{} guesses left", 0), "Noch 0 Versuche");
    EXPECT_EQ(say("Delete") + ' ' + sayAs("key", "Delete"), "Löschen Entf");
    EXPECT_EQ(say("{:.2f} guesses", 4.5), "4,50 Versuche");
    EXPECT_EQ(groupedNumber(12345), "12.345");
    EXPECT_EQ(say("In no catalogue: {}", 1), "In no catalogue: 1");
    setLanguage(allLanguages().front());
}

std::string hintWith(Words variables, const Words& flags = {}) {
    variables.insert(variables.begin(), {"env", "LANGUAGE=", "LC_ALL=", "LC_MESSAGES=", "LANG="});
    variables.insert(variables.end(), {program("parlor-cli"), "code", "hint", "0011=1,1"});
    variables.insert(variables.end(), flags.begin(), flags.end());
    return run(variables).out;
}

TEST(Language, FollowsTheVariablesThatGettextReads) {
    EXPECT_THAT(hintWith({"LANG=de_AT.UTF-8"}), HasSubstr("Codes sind noch möglich"));
    EXPECT_THAT(hintWith({"LANG=de_DE.UTF-8", "LC_MESSAGES=es_ES"}), HasSubstr("Aún son posibles"));
    EXPECT_THAT(hintWith({"LANG=fr_FR.UTF-8", "LANGUAGE=ca:es:de"}), HasSubstr("Aún son posibles"));
    EXPECT_THAT(hintWith({"LANG=fr_FR.UTF-8"}), HasSubstr("codes are still possible"));
    EXPECT_THAT(hintWith({"LC_ALL=C", "LANGUAGE=de"}), HasSubstr("codes are still possible"));
}

TEST(Language, LeavesJsonAsItIs) {
    EXPECT_THAT(hintWith({"LANG=de_DE.UTF-8"}, {"--json"}), testing::Eq(hintWith({}, {"--json"})));
}

} // namespace
} // namespace parlor
