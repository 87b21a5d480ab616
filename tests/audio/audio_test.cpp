#include "audio/mixer.h"
#include "support/files.h"

#include <gmock/gmock.h>

#include <cmath>
#include <numeric>
#include <set>

namespace parlor::audio {
namespace {

using test::errorOf;
using testing::HasSubstr;

std::map<std::string, Score> scoresIn(const std::string& folder) {
    std::map<std::string, Score> scores;
    for (const auto& file : std::filesystem::directory_iterator(PARLOR_SOURCE_DIR "/assets/" + folder))
        scores[file.path().stem().string()] = parseScore(file.path().string(), test::bytesOf(file.path()));
    return scores;
}

std::vector<float> listen(Mixer& mixer, double seconds) {
    std::vector<float> left;
    for (std::array<Frame, 441> block; static_cast<double>(left.size()) < seconds * sampleRate;) {
        mixer.render(block);
        for (const Frame& frame : block)
            left.push_back(frame.left);
    }
    return left;
}

float peakOf(std::span<const float> samples) {
    const auto [lowest, highest] = std::ranges::minmax(samples);
    return std::max(-lowest, highest);
}

float steepestStepOf(std::span<const float> samples) {
    float steepest = 0;
    for (std::size_t index = 1; index < samples.size(); ++index)
        steepest = std::max(steepest, std::abs(samples[index] - samples[index - 1]));
    return steepest;
}

TEST(Score, ReadsNotesChordsRestsAndLengths) {
    const Score score =
        parseScore("s", "# A comment\nstep 500\nbar 4\npart p piano 50 0\np A4/2 - C#5+Eb5 | -/4");
    ASSERT_EQ(score.notes.size(), 3U);
    EXPECT_EQ(score.notes[0].pitch, 69);
    EXPECT_EQ(score.notes[0].length, 1);
    EXPECT_EQ(score.notes[1].pitch, 73);
    EXPECT_EQ(score.notes[2].pitch, 75);
    EXPECT_EQ(score.notes[2].start, 1.5);
    EXPECT_EQ(score.length, 4);
}

TEST(Score, NamesAComposersSlips) {
    const auto refusal = [](const std::string& notes) {
        return errorOf([&] { parseScore("s", "bar 2\npart p piano 50 0\n" + notes); });
    };
    EXPECT_THAT(refusal("p C4/2 | C4"), HasSubstr("row 3: Bar 2 has the length 1, not 2"));
    EXPECT_THAT(refusal("p H4/2"), HasSubstr("H4"));
    EXPECT_THAT(refusal("part q bass 50 0\np C4/2"), HasSubstr("ends before"));
}

TEST(Music, EachTuneIsAMinuteOfMelodyHarmonyAndBassThatLoopsWithoutAClick) {
    const std::map<std::string, Score> tunes = scoresIn("music");
    EXPECT_EQ(tunes.size(), 7U);
    for (const auto& [name, tune] : tunes) {
        SCOPED_TRACE(name);
        std::set<const Instrument*> instruments;
        for (const Note& note : tune.notes)
            instruments.insert(note.instrument);
        EXPECT_GE(instruments.size(), 3U);
        EXPECT_GE(tune.length, 60);

        Mixer mixer;
        mixer.playMusic(tune);
        const std::vector<float> heard = listen(mixer, tune.length + 3);
        const std::span<const float> all(heard);
        const auto seam = static_cast<std::size_t>(tune.length * sampleRate);
        EXPECT_LT(peakOf(all), 0.6F) << "the limiter should have nothing to do";
        EXPECT_GT(peakOf(all.subspan(seam + 2 * sampleRate)), 0.05F);
        EXPECT_LE(steepestStepOf(all.subspan(seam - 100, 200)), steepestStepOf(all.first(seam - 100)));
    }
}

TEST(Music, TheWorldsOfTheMiceAreEquallyLoud) {
    const std::map<std::string, Score> tunes = scoresIn("music");
    const auto decibelsOf = [&](const std::string& name) {
        Mixer mixer;
        mixer.playMusic(tunes.at(name));
        const std::vector<float> heard = listen(mixer, tunes.at(name).length);
        const double energy = std::inner_product(heard.begin(), heard.end(), heard.begin(), 0.0);
        return 10 * std::log10(energy / static_cast<double>(heard.size()));
    };
    const double farm = decibelsOf("mice");
    EXPECT_NEAR(decibelsOf("mice-house"), farm, 1);
    EXPECT_NEAR(decibelsOf("mice-moon"), farm, 1);
    EXPECT_NEAR(decibelsOf("mice-tower"), farm, 1);
}

TEST(Effects, EachIsShortAudibleAndUnclipped) {
    for (const auto& [name, effect] : scoresIn("effects")) {
        Mixer mixer;
        mixer.playEffect(effect, 0, 1);
        EXPECT_THAT(peakOf(listen(mixer, 4)), testing::AllOf(testing::Gt(0.02F), testing::Lt(0.6F))) << name;
        EXPECT_LT(peakOf(listen(mixer, 0.1)), 0.002F) << name;
    }
}

TEST(Mixer, NothingClipsHoweverMuchPlaysAtOnce) {
    const Score blast = scoresIn("effects").at("mine");
    Mixer mixer;
    for (int count = 0; count < 200; ++count)
        mixer.playEffect(blast, 0, 1);
    EXPECT_THAT(peakOf(listen(mixer, 1)), testing::AllOf(testing::Gt(0.6F), testing::Lt(0.95F)));
}

TEST(Mixer, SilenceEndsMusicEffectsAndEcho) {
    Mixer mixer;
    mixer.playMusic(scoresIn("music").at("mice"));
    mixer.playEffect(scoresIn("effects").at("win"), 0, 1);
    listen(mixer, 0.3);
    mixer.silence();
    listen(mixer, 0.06);
    EXPECT_EQ(peakOf(listen(mixer, 3)), 0);
}

TEST(Mixer, MusicAndEffectsHaveTheirOwnVolumes) {
    const auto peakAt = [](Volumes volumes, bool music) {
        Mixer mixer;
        mixer.setVolumes(volumes);
        if (music)
            mixer.playMusic(scoresIn("music").at("code"));
        else
            mixer.playEffect(scoresIn("effects").at("win"), 0, 1);
        return peakOf(listen(mixer, 1));
    };
    EXPECT_EQ(peakAt({0, 1}, true), 0);
    EXPECT_GT(peakAt({1, 0}, true), 0.05F);
    EXPECT_EQ(peakAt({1, 0}, false), 0);
    EXPECT_GT(peakAt({0, 1}, false), 0.05F);
}

} // namespace
} // namespace parlor::audio
