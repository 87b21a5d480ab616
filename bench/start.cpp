// Time from starting a program to its first mapped window, and its memory a second later. The programs
// take turns, so that they meet the same machine.
#include <fmt/core.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <csignal>
#include <cstring>
#include <fstream>
#include <string>
#include <thread>
#include <vector>

#include <X11/Xlib.h>

namespace {

constexpr int rounds = 41;

struct Subject {
    char* path;
    char* setting; ///< NAME=VALUE for its environment, or null.
    std::vector<double> milliseconds;
    double megabytes = 0;
};

double proportionalMegabytes(pid_t process) {
    std::ifstream rollup(fmt::format("/proc/{}/smaps_rollup", process));
    std::string word;
    while (rollup >> word && word != "Pss:") {
    }
    double kilobytes = 0;
    rollup >> kilobytes;
    return kilobytes / 1024;
}

void measure(Display* display, Subject& subject, bool withMemory) {
    if (subject.setting != nullptr)
        putenv(subject.setting);
    XSync(display, True);
    const auto started = std::chrono::steady_clock::now();
    pid_t process = 0;
    std::array<char*, 2> arguments{subject.path, nullptr};
    if (posix_spawn(&process, subject.path, nullptr, nullptr, arguments.data(), environ) != 0) {
        fmt::print(stderr, "Cannot start {}\n", subject.path);
        std::exit(1);
    }
    alarm(30); // Ends the benchmark if no window comes.
    for (XEvent event{}; event.type != MapNotify;)
        XNextEvent(display, &event);
    subject.milliseconds.push_back(
        std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - started).count());

    std::this_thread::sleep_for(std::chrono::milliseconds(withMemory ? 1000 : 100));
    if (withMemory)
        subject.megabytes = proportionalMegabytes(process);
    kill(process, SIGTERM);
    waitpid(process, nullptr, 0);
}

} // namespace

int main(int count, char** arguments) {
    Display* display = XOpenDisplay(nullptr);
    if (display == nullptr || count < 2) {
        std::fputs(
            "Usage, on an X server with no window manager: parlor-bench-start [[NAME=VALUE] PROGRAM]...\n",
            stderr);
        return 2;
    }
    XSelectInput(display, DefaultRootWindow(display), SubstructureNotifyMask);
    std::vector<Subject> subjects;
    const auto isSetting = [&](int index) { return std::strchr(arguments[index], '=') != nullptr; };
    for (int index = 1; index < count; ++index)
        if (!isSetting(index))
            subjects.push_back({arguments[index], isSetting(index - 1) ? arguments[index - 1] : nullptr});
    for (int round = 1; round <= rounds; ++round)
        for (Subject& subject : subjects)
            measure(display, subject, round == rounds);

    for (Subject& subject : subjects) {
        std::ranges::sort(subject.milliseconds);
        fmt::print("{}: mapped after {:.1f} ms (median of {}, quartiles {:.1f} and {:.1f}), {:.1f} MB PSS\n",
                   std::string(subject.path).substr(std::string(subject.path).rfind('/') + 1),
                   subject.milliseconds[rounds / 2], rounds, subject.milliseconds[rounds / 4],
                   subject.milliseconds[rounds * 3 / 4], subject.megabytes);
    }
}
