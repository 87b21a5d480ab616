#pragma once

#include "store/store_files.h"
#include "support/process.h"

#include <gmock/gmock.h>

namespace parlor::test {

class CliStore : public testing::Test {
protected:
    static Words command(const std::string& folder, const Words& arguments) {
        Words all{"env", "PARLOR_DATA_DIR=" + folder, program("parlor-cli")};
        all.insert(all.end(), arguments.begin(), arguments.end());
        return all;
    }
    Finished parlor(const Words& arguments, const std::string& input = {}) const {
        return run(command(folder, arguments), input);
    }
    static std::ptrdiff_t gamesIn(const std::string& where) {
        return std::ranges::count(run(command(where, {"history", "--json"})).out, '\n');
    }
    void play(int games) const {
        std::string lines;
        for (int game = 0; game < games; ++game)
            lines += "AAAA\nnew\n";
        parlor({"play", "code", "--guesses", "1"}, lines);
    }
    /// So that only the damaged file itself can give the games back.
    void dropAutomaticBackups() const { std::filesystem::remove_all(folder + "/automatic-backups"); }
    Finished restoreElsewhere(const std::string& file) const {
        return run(command(data / "elsewhere", {"restore", file, "--json"}));
    }

    TempFolder data;
    std::string folder = data / "store";
    std::string store = folder + "/parlor.db";
    std::string backup = data / "backup.db";
};

} // namespace parlor::test
