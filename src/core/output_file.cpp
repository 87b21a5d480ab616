#include "core/output_file.h"

#include "core/random.h"
#include "core/system/files.h"

namespace parlor {

namespace fs = std::filesystem;

OutputFile::OutputFile(const fs::path& path)
    : target_(behindLinks(path)), stream_(isStream(target_)),
      draft_((stream_ ? fs::temp_directory_path() : target_.parent_path()) / (".parlor-" + freshUuid())) {
    if (!stream_ && fs::is_directory(target_))
        throw std::system_error(std::make_error_code(std::errc::is_a_directory));
    if (replacesFile())
        requireWritable(target_);
    makeNewFile(draft_, stream_ || replacesFile());
}

OutputFile::~OutputFile() {
    std::error_code ignored;
    fs::remove(draft_, ignored);
}

bool OutputFile::replacesFile() const {
    return !stream_ && fs::exists(target_);
}

void OutputFile::write(std::string_view bytes) const {
    appendToFile(draft_, bytes);
}

void OutputFile::commit() const {
    if (stream_) {
        pour(draft_, target_);
        return;
    }
    std::error_code unsupported; // Ignored, since some file systems have no permissions.
    if (replacesFile())
        fs::permissions(draft_, fs::status(target_).permissions() & fs::perms::all, unsupported);
    moveIntoPlace(draft_, target_);
    handOver(target_);
}

} // namespace parlor
