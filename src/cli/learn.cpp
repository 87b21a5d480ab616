#include "cli/learn.h"

#include "cli/records.h"
#include "core/error.h"
#include "core/text.h"
#include "play/trainer.h"
#include "terminal/prompt.h"

namespace parlor::cli {
namespace {

using namespace terminal;
using play::Trainer;

const GameCommands& gameWithCourse(const std::vector<GameCommands>& games, const Arguments& arguments) {
    std::vector<std::string> keys;
    for (const GameCommands& game : games) {
        if (game.textCourse && game.kind.key == lowerCase(trimmed(arguments.text("GAME").value())))
            return game;
        if (game.textCourse)
            keys.push_back(game.kind.key);
    }
    arguments.refuse("GAME", say("a game that has a course: {}", joined(keys, ", ")));
}

std::size_t topicIn(const Arguments& arguments, const std::string& flag,
                    const std::vector<play::Topic>& topics) {
    const std::string word = lowerCase(trimmed(arguments.text(flag).value()));
    std::vector<std::string> keys;
    for (const play::Topic& topic : topics) {
        if (word == topic.key || word == std::to_string(keys.size() + 1))
            return keys.size();
        keys.push_back(topic.key);
    }
    arguments.refuse(flag, say("a number from 1 to {}, or one of: {}", keys.size(), joined(keys, ", ")));
}

JsonLine objectOf(const play::Tally& tally) {
    JsonLine object;
    object.add("tries", tally.tries).add("right", tally.successes);
    tally.successes > 0 ? object.add("mean_ms", tally.meanTime().count()) : object.addNull("mean_ms");
    return object;
}

void listCourse(const Trainer& trainer, const Console& console) {
    int number = 0;
    for (const auto& [topic, lessonDone, bestDrill, record, weak] : trainer.course()) {
        std::string text =
            fmt::format("{:>2}  {:<11} {}", ++number, topic.key, console.inked(topic.title, Ink::Bold));
        if (lessonDone)
            text += ", " + say("lesson done");
        for (const auto& [name, tally] :
             {std::pair{say("In drills"), record.inDrills}, {say("In games"), record.inGames}})
            if (tally.tries > 0)
                text += "\n                " + say("{}: {}", name, play::tallyText(tally));
        console.report(JsonLine()
                           .add("number", number)
                           .add("topic", topic.key)
                           .add("title", topic.title)
                           .addFlag("lesson_done", lessonDone)
                           .add("best_drill", bestDrill)
                           .add("drills", objectOf(record.inDrills))
                           .add("games", objectOf(record.inGames))
                           .addFlag("weak", weak),
                       text);
    }
    if (!console.json())
        console.print('\n' + play::agendaText(trainer.agenda()));
}

void showExercise(const Trainer& trainer, const TextCourse& course, const Console& console) {
    constexpr std::array states{"asking", "solved", "explaining", "finished"};
    constexpr std::array answers{"refused", "partial", "right", "wrong"};
    const bool finished = trainer.state() == Trainer::State::Finished;
    JsonLine object;
    object.add("state", states.at(static_cast<std::size_t>(trainer.state())))
        .add("topic", trainer.topics()[trainer.topic()].key)
        .add("solved", trainer.solved())
        .add("text", lineOf(trainer.words()));
    if (const std::optional<play::Answer>& answer = trainer.answer())
        object.add("answer", answers.at(static_cast<std::size_t>(answer->kind)));
    std::string text = '\n' + console.inked(trainer.caption(), Ink::Bold);
    if (trainer.activity() == Trainer::Activity::Drill) {
        object.add("time_left_ms", trainer.timeLeft().count());
        text += ", " + say("{} left", secondsText(trainer.timeLeft(), 1));
    }
    if (!finished)
        text += '\n' + course.describe(trainer, object, console);
    text += '\n' + lineOf(trainer.words());
    for (const auto& [name, value] : finished ? trainer.figures() : std::vector<NamedText>())
        text += '\n' + say("{}: {}", name, value);
    if (!finished)
        text += '\n' + (trainer.state() == Trainer::State::Asking
                            ? say(R"(Type a move as in a game, "show" for the solution, or "quit".)")
                            : say("Press Enter to go on."));
    console.report(object, text);
}

void converse(Trainer& trainer, const TextCourse& course, const Console& console) {
    showExercise(trainer, course, console);
    while (trainer.state() != Trainer::State::Finished) {
        const std::string word = lowerCase(trimmed(readLine(console).value_or("quit")));
        if (word == "quit" || word == "exit")
            return;
        try {
            if (trainer.state() != Trainer::State::Asking)
                trainer.next();
            else if (word == "show" || word == "hint")
                trainer.reveal();
            else
                trainer.attempt(word);
            showExercise(trainer, course, console);
        } catch (const InputError& error) {
            console.report(JsonLine().add("error", error.what()), console.inked(error.what(), Ink::Red));
        }
    }
}

void learn(const std::vector<GameCommands>& games, const Arguments& arguments, const Console& console) {
    const GameCommands& game = gameWithCourse(games, arguments);
    if (std::ranges::count_if(std::array{"--lesson", "--drill", "--practice"},
                              [&](const char* flag) { return arguments.has(flag); }) > 1)
        throw InputError(say("Give only one of --lesson, --drill and --practice."));
    const std::unique_ptr<store::Store> store = openStore();
    Random seeds(arguments.seed());
    TextCourse course = game.textCourse();
    Trainer trainer(
        {.store = *store, .medium = Medium::Text, .newSeed = [&seeds] { return seeds.nextSeed(); }},
        game.kind.key, std::move(course.tutor));
    if (arguments.has("--lesson")) {
        trainer.startLesson(topicIn(arguments, "--lesson", trainer.topics()));
    } else if (arguments.has("--drill")) {
        trainer.startDrill(topicIn(arguments, "--drill", trainer.topics()));
    } else if (!arguments.has("--practice")) {
        listCourse(trainer, console);
        return;
    } else if (const play::Agenda agenda = trainer.agenda(); agenda.empty()) {
        console.report(JsonLine().add("state", "finished").add("text", agendaText(agenda)),
                       agendaText(agenda));
        return;
    } else {
        trainer.startPractice(agenda);
    }
    converse(trainer, course, console);
}

} // namespace

Command learnCommand(const std::vector<GameCommands>& games) {
    return {
        "learn",
        say("List a game's course, or take a lesson, a drill or today's practice"),
        {"learn mines", "learn mines --lesson 4", "learn mines --drill 1-2-1"},
        {{"GAME", "", say("A game's name"), Need::Required},
         {"--lesson", "TOPIC", say("Take a lesson, by its number or name")},
         {"--drill", "TOPIC", say("Solve new positions against the clock")},
         {"--practice", "", say("Repeat your mistakes and your weakest patterns")}},
        [games](const Arguments& arguments, const Console& console) { learn(games, arguments, console); }};
}

} // namespace parlor::cli
