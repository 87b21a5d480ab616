#include "core/system/process.h"

#include <dlfcn.h>
#include <malloc.h>
#include <sys/resource.h>
#include <unistd.h>

namespace parlor {

void giveWayToOtherThreads() {
    // This sets the priority of the calling thread only.
    setpriority(PRIO_PROCESS, 0, 10);
}

void returnFreedMemory() {
#ifdef __GLIBC__
    // By default, glibc keeps up to 64 MB for each thread that has run a coach's search.
    mallopt(M_TRIM_THRESHOLD, 1 << 20);
    mallopt(M_MMAP_THRESHOLD, 16 << 20);
    malloc_trim(0);
#endif
}

void startAgain(const std::vector<std::string>& words) {
    std::error_code error;
    std::string program = std::filesystem::read_symlink("/proc/self/exe", error);
    std::vector arguments{program.data()};
    for (const std::string& word : words)
        arguments.push_back(const_cast<char*>(word.c_str()));
    arguments.push_back(nullptr);
    // Close inherited descriptors, since an open display connection would keep the old windows alive.
    close_range(STDERR_FILENO + 1, ~0U, CLOSE_RANGE_CLOEXEC);
    execv(program.c_str(), arguments.data());
}

Library::Library(const char* file) : handle_(dlopen(file, RTLD_LAZY)) {}

void* Library::addressOf(const char* name) const {
    return dlsym(handle_, name);
}

} // namespace parlor
