#include "server/features/accounts/look_alikes.hpp"

#include <unicode/errorcode.h>
#include <unicode/translit.h>
#include <unicode/uspoof.h>

#include "common/refusal.hpp"
#include "common/text.hpp"

namespace minewire::features {
namespace {

// Writes a name in the lower-case Latin letters that it looks like.
class Outliner {
 public:
  std::string outline_of(std::string_view name) const {
    icu::UnicodeString text = icu::UnicodeString::fromUTF8(name);
    unadorned_->transliterate(text);
    icu::ErrorCode status;
    icu::UnicodeString skeleton;
    uspoof_getSkeletonUnicodeString(checker_.getAlias(), 0, text, skeleton, status);
    plain_->transliterate(skeleton);
    std::string outline;
    return skeleton.toUTF8String(outline);
  }

 private:
  using Steps = std::unique_ptr<icu::Transliterator>;

  Steps steps(const char* names) {
    Steps made(icu::Transliterator::createInstance(names, UTRANS_FORWARD, status_));
    if (status_.isFailure()) throw std::runtime_error(status_.errorName());
    return made;
  }

  icu::ErrorCode status_;
  icu::LocalUSpoofCheckerPointer checker_{uspoof_open(status_)};
  // Ornaments go first, since the skeleton would make letters of some.
  Steps unadorned_ = steps("NFKD; [[:Mark:][:Default_Ignorable_Code_Point:][:Emoji_Presentation:]] Remove");
  Steps plain_ = steps("Latin-ASCII; Lower; [^[:Letter:][:Number:]_\\-] Remove");
};

}  // namespace

std::optional<PlayerId> find_passed_for(store::Database& database, std::string_view name) {
  // A transliterator is for one thread.
  thread_local const Outliner outliner;
  return store::find_look_alike(database, outliner.outline_of(name));
}

void refuse_look_alike(std::string_view name) {
  refuse(ErrorCode::username_taken, Key{"name_like_account"}, "{} looks too much like an account's name",
         excerpt(name));
}

void check_own_name(store::Database& database, std::string_view name, const PlayerId& player) {
  if (const auto account = find_passed_for(database, name); account && account != player) {
    refuse_look_alike(name);
  }
}

}  // namespace minewire::features
