#include "core/notes.hpp"

#include <mutex>
#include <set>

namespace swarmsmith {
namespace {

struct Notebook {
  std::mutex mutex;
  std::set<std::string> told;
  std::function<void(const std::string&)> listener;
};

Notebook& notebook() {
  static Notebook book;
  return book;
}

}  // namespace

void note(const std::string& text) {
  Notebook& book = notebook();
  const std::scoped_lock lock(book.mutex);
  if (book.listener && book.told.insert(text).second) book.listener(text);
}

void sendNotesTo(std::function<void(const std::string&)> listener) {
  Notebook& book = notebook();
  const std::scoped_lock lock(book.mutex);
  book.listener = std::move(listener);
  book.told.clear();
}

}  // namespace swarmsmith
