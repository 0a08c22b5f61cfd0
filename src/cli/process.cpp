#include "cli/process.hpp"

#include <gmp.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <cerrno>
#include <climits>
#include <csignal>
#include <cstdlib>

namespace riffle::cli {
namespace {
// A signal handler reads these, so they are fixed storage and lock-free flags.
std::array<char, PATH_MAX> guarded_name;
std::atomic<bool> file_is_guarded = false;
std::atomic<bool> status_is_shown = false;

void write_standard_error(std::string_view text) {
  while (!text.empty()) {
    const ssize_t written = ::write(STDERR_FILENO, text.data(), text.size());
    if (written <= 0) return;
    text.remove_prefix(written);
  }
}

[[noreturn]] void end_abruptly(int exit_code) {
  if (file_is_guarded) unlink(guarded_name.data());
  erase_status();
  _exit(exit_code);
}

void on_interrupt(int /*signal*/) { end_abruptly(exit_interrupted); }

/// GMP cannot recover from a failed allocation, and no exception may pass through it.
void* require_memory(void* memory) {
  if (memory != nullptr) return memory;
  static std::atomic<bool> reported = false;
  while (reported.exchange(true)) pause();  // Another thread is ending the process.
  write_failure(out_of_memory);
  end_abruptly(exit_failed);
}

void* allocate_limbs(std::size_t size) { return require_memory(std::malloc(size)); }
void* reallocate_limbs(void* memory, std::size_t /*old_size*/, std::size_t size) {
  return require_memory(std::realloc(memory, size));
}
}  // namespace

void guard_process() {
  std::signal(SIGINT, on_interrupt);
  std::signal(SIGTERM, on_interrupt);
  if (std::signal(SIGHUP, on_interrupt) == SIG_IGN) std::signal(SIGHUP, SIG_IGN);  // Under nohup.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  mp_set_memory_functions(allocate_limbs, reallocate_limbs, nullptr);
}

int create_guarded_file(std::string& name) {
  if (name.size() >= guarded_name.size()) {
    errno = ENAMETOOLONG;
    return -1;
  }
  // Signals wait until the name is on record.
  sigset_t all;
  sigset_t before;
  sigfillset(&all);
  pthread_sigmask(SIG_BLOCK, &all, &before);
  const int descriptor = mkstemp(name.data());
  guarded_name[name.copy(guarded_name.data(), name.size())] = '\0';
  file_is_guarded = descriptor >= 0;
  pthread_sigmask(SIG_SETMASK, &before, nullptr);
  return descriptor;
}

void release_guarded_file() { file_is_guarded = false; }

void show_status(std::string_view line) {
  status_is_shown = true;
  write_standard_error('\r' + std::string(line) + "\033[K");
}

void erase_status() {
  if (status_is_shown.exchange(false)) write_standard_error("\r\033[K");
}

void write_message(std::string_view text) {
  erase_status();
  write_standard_error(text);
}

void write_failure(std::string_view cause) {
  write_message("riffle: ");
  write_message(cause);
  write_message("\n");
}
}  // namespace riffle::cli
