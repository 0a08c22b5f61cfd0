#include <algorithm>
#include <exception>
#include <new>

#include "cli/output.hpp"
#include "cli/process.hpp"
#include "cli/run.hpp"

int main(int argc, char** argv) {
  namespace cli = riffle::cli;
  cli::guard_process();
  try {
    return cli::run({argv + std::min(argc, 1), argv + argc});
  } catch (const cli::ClosedPipe&) {
    cli::erase_status();
  } catch (const std::bad_alloc&) {
    cli::write_failure(cli::out_of_memory);
  } catch (const std::exception& error) {
    cli::write_failure(error.what());
  }
  return cli::exit_failed;
}
