#pragma once
#include <stdexcept>

namespace riffle {
/// The base of everything that riffle throws. what() names the cause and the way out.
class Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// An argument or a file is wrong.
class InvalidInput : public Error {
 public:
  using Error::Error;
};

/// The request is sound, but past a stated limit (docs/limits.md).
class LimitExceeded : public Error {
 public:
  using Error::Error;
};

/// Context::stop was set.
class Interrupted : public Error {
 public:
  Interrupted() : Error("interrupted") {}
};
}  // namespace riffle
