#include "common/name.hpp"

#include <unicode/errorcode.h>
#include <unicode/normalizer2.h>
#include <unicode/uniset.h>

#include "common/refusal.hpp"
#include "common/text.hpp"

namespace minewire {
namespace {

icu::UnicodeString composed(std::string_view text) {
  icu::ErrorCode status;
  const icu::Normalizer2* nfc = icu::Normalizer2::getNFCInstance(status);
  if (status.isFailure()) throw std::runtime_error(status.errorName());
  return nfc->normalize(icu::UnicodeString::fromUTF8(text), status);
}

// Joiners and marks belong in many names, but only beside something else. The last four are symbols and
// letters that are drawn blank, which no property tells.
bool shows_nothing(const icu::UnicodeString& name) {
  static const icu::UnicodeSet unseen = [] {
    icu::ErrorCode status;
    return icu::UnicodeSet(
        u"[[:Default_Ignorable_Code_Point:][:White_Space:][:Format:][:Mark:]"
        u"\u2800\U0001D159\U00013441\U00013442]",
        status);
  }();
  return unseen.containsAll(name);
}

}  // namespace

std::string clean_name(std::string_view text) {
  const icu::UnicodeString characters = composed(trim(text));
  std::string name;
  characters.toUTF8String(name);
  if (const size_t length = count_characters(name); length < 1 || length > kLongestName) {
    refuse(ErrorCode::bad_request, Key{"name_length"}, "name has {} characters, but must have 1 to {}",
           length, kLongestName);
  }
  if (has_control_characters(name)) {
    refuse(ErrorCode::bad_request, Key{"name_controls"}, "name may not hold control characters");
  }
  if (shows_nothing(characters)) {
    refuse(ErrorCode::bad_request, Key{"name_invisible"}, "name must have a character that can be seen");
  }
  return name;
}

std::string clean_note(std::string_view field, std::string_view text, size_t longest) {
  text = trim(text);
  if (const size_t length = count_characters(text); length < 1 || length > longest) {
    refuse(ErrorCode::bad_request, Key{"note_length"}, "{} has {} characters, but must have 1 to {}", field,
           length, longest);
  }
  if (has_control_characters(text)) {
    refuse(ErrorCode::bad_request, Key{"note_controls"}, "{} may not hold control characters", field);
  }
  return std::string(text);
}

}  // namespace minewire
