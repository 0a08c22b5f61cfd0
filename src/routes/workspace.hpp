#pragma once
#include <map>
#include <memory>
#include <string>
#include <typeindex>
#include <utility>

namespace riffle {
/// Keeps what questions about one deck share: an Eulerian row, a kernel, a chain's latest state.
/// It lives for one row of a table or one recommendation, on one thread. What it holds may change
/// the time that an answer takes, but never the answer.
class Workspace {
 public:
  /// The T stored under this key, made by make() on first use.
  template <class T, class Make>
  T& get(const std::string& key, Make make) {
    std::shared_ptr<void>& slot = slots_[{std::type_index(typeid(T)), key}];
    if (!slot) slot = std::shared_ptr<T>(new T(make()));
    return *static_cast<T*>(slot.get());
  }

 private:
  std::map<std::pair<std::type_index, std::string>, std::shared_ptr<void>> slots_;
};
}  // namespace riffle
