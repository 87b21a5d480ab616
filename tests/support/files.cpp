#include "support/files.h"

#include <cstdlib>
#include <fstream>
#include <random>
#include <sstream>

namespace parlor::test {

TempFolder::TempFolder()
    : path_(std::filesystem::temp_directory_path() /
            ("parlor test " + std::to_string(std::random_device()()))) {
    if (!std::filesystem::create_directory(path_))
        throw std::runtime_error("cannot make " + path_.string());
    std::filesystem::permissions(path_, std::filesystem::perms::owner_all);
}

TempFolder::~TempFolder() {
    std::error_code ignored;
    std::filesystem::permissions(path_, std::filesystem::perms::owner_all, ignored);
    std::filesystem::remove_all(path_, ignored);
}

std::string TempFolder::write(const std::string& name, const std::string& bytes) const {
    std::ofstream(path_ / name, std::ios::binary) << bytes;
    return *this / name;
}

std::string bytesOf(const std::filesystem::path& file) {
    std::ostringstream bytes;
    bytes << std::ifstream(file, std::ios::binary).rdbuf();
    return bytes.str();
}

std::string fixture(const std::string& name) {
    return PARLOR_SOURCE_DIR "/tests/fixtures/" + name;
}

std::optional<std::string> sample(const std::string& name) {
    const char* folder = std::getenv("PARLOR_SAMPLES_DIR");
    if (folder == nullptr || *folder == '\0')
        return std::nullopt;
    return std::string(folder) + '/' + name;
}

std::string errorOf(const std::function<void()>& attempt) {
    try {
        attempt();
    } catch (const InputError& error) {
        return error.what();
    }
    return "(accepted)";
}

} // namespace parlor::test
