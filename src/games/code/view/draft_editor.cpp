#include "games/code/view/draft_editor.h"

#include "games/code/view/spoken.h"
#include "games/code/words/words.h"
#include "ui/access/speech.h"
#include "ui/input.h"
#include "ui/widgets/basics.h"

namespace parlor::code {
namespace {

int pitchOf(Symbol symbol) {
    constexpr std::array<int, mostSymbols> scale{0, 2, 4, 7, 9, 12, 14, 16, 19, 21};
    return scale.at(symbol);
}

bool isPlain(const QKeyEvent& event) {
    return !event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier);
}

} // namespace

void DraftEditor::reset() {
    striking_ = false;
    draft_.pencilling.reset();
    typedAnswer_.clear();
    copiedRow_.reset();
}

void DraftEditor::type(Symbol symbol) {
    if (std::exchange(striking_, false)) {
        strike(symbol);
    } else if (draft_.pencilling) {
        draft_.notes.pencilled[*draft_.pencilling] ^= 1U << symbol;
        ui::announce(spokenPencilMarks(game_, draft_, *draft_.pencilling));
        edited(draft_.isStruck(symbol, draft_.pencilling) ? "flag" : "unflag");
    } else if (const std::optional<int> place = draft_.type(symbol)) {
        listener_.typed(*place);
        edited("peg", pitchOf(symbol));
    }
}

bool DraftEditor::typeAnswer(int key) {
    if (key >= 0x80 ||
        std::string_view("0123456ABCRW,").find(static_cast<char>(key)) == std::string_view::npos)
        return false;
    typedAnswer_ += static_cast<char>(key);
    try {
        const Answer answer = parseAnswer(typedAnswer_);
        draft_.answer = answer.exact + answer.misplaced <= game_.settings().length ? answer : Answer();
    } catch (const InputError&) {
        draft_.answer = {}; // The rest may be yet to come.
    }
    edited("peg");
    return true;
}

void DraftEditor::checkTypedAnswer() const {
    if (!typedAnswer_.empty() && parseAnswer(typedAnswer_) != draft_.answer)
        throw InputError(refusalText(Refusal::NoSuchAnswer, game_));
}

void DraftEditor::pasteAnswer(std::string_view text) {
    const Answer answer = parseAnswer(text);
    if (!isPossible(answer, game_.settings().length))
        throw InputError(refusalText(Refusal::NoSuchAnswer, game_));
    typedAnswer_.clear();
    draft_.answer = answer;
    edited("peg");
}

void DraftEditor::answerBySecret() {
    const Code guess = draft_.correcting ? game_.rows()[*draft_.correcting].guess : draft_.typed();
    if (!guess.empty() && guess.size() == draft_.notes.secret.size())
        draft_.answer = answerTo(draft_.notes.secret, guess);
}

void DraftEditor::addSign(char sign) {
    typedAnswer_.clear();
    Answer& answer = draft_.answer;
    if (answer.exact + answer.misplaced == game_.settings().length)
        return;
    ++(sign == 'O' ? answer.exact : answer.misplaced);
    edited("peg", sign == 'O' ? 7 : 0);
}

void DraftEditor::strike(Symbol symbol) {
    draft_.notes.struck ^= 1U << symbol;
    ui::announce(ui::qsay(draft_.isStruck(symbol) ? toSay("{} is struck out") : toSay("{} is back in"),
                          characterOf(symbol, game_.settings().range, draft_.notation)));
    edited(draft_.isStruck(symbol) ? "flag" : "unflag");
}

void DraftEditor::beginStrike() {
    striking_ = !striking_;
    edited("flag");
}

void DraftEditor::pencil(int place) {
    striking_ = false;
    draft_.pencilling = draft_.pencilling == place ? std::nullopt : std::optional(place);
    if (draft_.pencilling)
        ui::announce(spokenPencilMarks(game_, draft_, place));
    edited("flag");
}

QString DraftEditor::prompt() const {
    if (striking_)
        return ui::qsay("Choose a symbol to strike out, or to bring back.");
    return draft_.pencilling
               ? ui::qsay("Place {}: choose what cannot stand there, then OK.", *draft_.pencilling + 1)
               : QString();
}

void DraftEditor::takeBack() {
    typedAnswer_.clear();
    if (!parlorGuesses())
        draft_.takeBack();
    else if (draft_.answer != Answer())
        --(draft_.answer.misplaced > 0 ? draft_.answer.misplaced : draft_.answer.exact);
    edited("unflag");
}

/// The held pegs go when there is nothing else to clear.
void DraftEditor::clear() {
    typedAnswer_.clear();
    draft_.answer = {};
    if (draft_.pencilling) {
        draft_.notes.pencilled[*draft_.pencilling] = 0;
    } else if (!parlorGuesses()) {
        const Code before = draft_.typed();
        draft_.clear();
        draft_.held = draft_.typed() == before ? 0 : draft_.held;
        draft_.clear();
    }
    edited("unflag");
}

void DraftEditor::hold() {
    if (const std::optional<int> place = draft_.pegInHand()) {
        draft_.toggleHold(*place);
        edited(draft_.isHeld(*place) ? "flag" : "unflag");
    }
}

void DraftEditor::stepThroughRows(int by) {
    const auto count = static_cast<int>(game_.rows().size());
    const int row = std::max((parlorGuesses() ? draft_.correcting : copiedRow_).value_or(count) + by, 0);
    takeRow(row < count ? std::optional(row) : std::nullopt);
}

void DraftEditor::takeRow(std::optional<int> row) {
    copiedRow_ = row;
    typedAnswer_.clear();
    if (parlorGuesses()) {
        draft_.correcting = row;
        draft_.answer = {};
        answerBySecret();
    } else if (row) {
        draft_.copy(game_.rows()[*row].guess);
    } else {
        draft_.clear();
    }
    edited("peg");
}

std::optional<Symbol> DraftEditor::symbolAt(Spot spot) const {
    if (!spot.place || spot.row == Spot::secret || spot.row > std::ssize(game_.rows()))
        return std::nullopt;
    return spot.row == std::ssize(game_.rows()) ? draft_.pegs[*spot.place]
                                                : game_.rows()[spot.row].guess[*spot.place];
}

void DraftEditor::click(Spot spot, Click click) {
    const bool earlier = spot.row < std::ssize(game_.rows());
    if (spot.row > std::ssize(game_.rows()))
        return;
    if (spot.row == Spot::secret) {
        if (spot.place && !parlorGuesses())
            pencil(*spot.place);
    } else if (parlorGuesses()) {
        takeRow(earlier ? std::optional(spot.row) : std::nullopt);
    } else if (earlier && click == Click::Right && spot.place) {
        strike(*symbolAt(spot));
    } else if (earlier && (click == Click::Double || !spot.place)) {
        takeRow(spot.row);
    } else if (!earlier && spot.place) {
        draft_.pencilling.reset();
        draft_.cursor = click == Click::Left ? spot.place : std::nullopt;
        if (click != Click::Left)
            draft_.toggleHold(*spot.place);
        edited(click == Click::Left ? nullptr : "flag");
    }
}

void DraftEditor::drop(Symbol symbol, std::optional<int> fromPlace, std::optional<Spot> spot) {
    const bool inRow = spot && spot->place && spot->row == std::ssize(game_.rows());
    if (!inRow && !fromPlace)
        return;
    draft_.cursor.reset();
    if (!inRow)
        draft_.put(*fromPlace, std::nullopt);
    else if (fromPlace)
        draft_.swap(*fromPlace, *spot->place);
    else
        draft_.put(*spot->place, symbol);
    edited(inRow ? "peg" : "unflag", inRow ? pitchOf(symbol) : 0);
}

std::optional<Symbol> DraftEditor::symbolOfKey(const QKeyEvent& event) const {
    return isPlain(event) && ui::latinKeyOf(event) < 0x80 && !parlorGuesses()
               ? symbolOf(static_cast<char>(ui::latinKeyOf(event)), game_.settings().range)
               : std::nullopt;
}

bool DraftEditor::pressKey(const QKeyEvent& event) {
    if (!isPlain(event))
        return false;
    const int key = ui::latinKeyOf(event);
    if (const std::optional<Symbol> symbol = symbolOfKey(event)) {
        type(*symbol);
    } else if (key == Qt::Key_Backspace || key == Qt::Key_Delete) {
        key == Qt::Key_Delete ? clear() : takeBack();
    } else if (key == Qt::Key_Up || key == Qt::Key_Down) {
        stepThroughRows(key == Qt::Key_Up ? -1 : 1);
    } else if (parlorGuesses()) {
        if (key != Qt::Key_O && key != Qt::Key_X)
            return typeAnswer(key);
        addSign(static_cast<char>(key));
    } else {
        return pressRowKey(key);
    }
    return true;
}

bool DraftEditor::pressRowKey(int key) {
    const bool sideways = key == Qt::Key_Left || key == Qt::Key_Right;
    if (key == Qt::Key_Period || (key == Qt::Key_Escape && draft_.pencilling)) {
        pencilNextPlace();
    } else if (sideways && draft_.pencilling) {
        const int length = game_.settings().length;
        pencil((*draft_.pencilling + (key == Qt::Key_Left ? length - 1 : 1)) % length);
    } else if (sideways) {
        draft_.moveCursor(key == Qt::Key_Left ? -1 : 1);
        if (draft_.cursor)
            ui::announce(ui::qsay("Place {}", *draft_.cursor + 1));
        edited(nullptr);
    } else if (key == Qt::Key_Space || key == Qt::Key_Minus) {
        key == Qt::Key_Space ? hold() : beginStrike();
    } else {
        return false;
    }
    return true;
}

} // namespace parlor::code
