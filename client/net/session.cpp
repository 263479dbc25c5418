#include "client/net/session.hpp"

#include <system_error>
#include <utility>

#include "client/text.hpp"

namespace minewire::client {
namespace {

using namespace std::chrono_literals;
using Kind = Network::Event::Kind;

constexpr int kMaxHops = 5;
constexpr Millis kFirstBackoff = 200ms;
constexpr Millis kLongestBackoff = 3s;
// Long enough for another node to take over from one that died.
constexpr std::chrono::seconds kPatience{30};

template <class... Args>
[[noreturn]] void give_up(fmt::format_string<Args...> reason, Args&&... args) {
  throw std::runtime_error(fmt::format(reason, std::forward<Args>(args)...));
}

Incoming answer_from(const Network::Event& event) {
  try {
    if (event.kind == Kind::fetch_failed) give_up("{}", event.text);
    return decode_answer(event.text);
  } catch (const std::runtime_error& error) {
    return {FetchFailed{printable(error.what())}};
  }
}

}  // namespace

Session::Session(Address home, std::optional<TokenFile> file, std::optional<std::string> name)
    : home_(std::move(home)),
      file_(std::move(file)),
      name_(std::move(name)),
      token_(file_ ? file_->load() : "") {}

void Session::open() {
  dial(home_);
  while (link_ != Link::online) next_or_give_up(Wake::network);
}

void Session::reclaim() {
  link_ = Link::lost;
  dial(home_);
}

bool Session::send(Request request) {
  if (link_ == Link::lost || link_ == Link::replaced) return false;
  if (link_ == Link::online) network_.send(encode(request));
  unanswered_.push_back(std::move(request));
  return true;
}

void Session::fetch(const std::string& path) {
  network_.fetch(home_, "/api/" + path, home_.invite ? token_ : "");
}

std::optional<Incoming> Session::next(Millis timeout, Wake wake) {
  if (retry_at_ && Clock::now() >= *retry_at_) dial(home_);
  if (retry_at_) timeout = std::clamp(std::chrono::ceil<Millis>(*retry_at_ - Clock::now()), 0ms, timeout);
  const auto event = network_.next(static_cast<int>(timeout.count()), wake);
  std::optional<Incoming> heard = event ? on_event(*event) : std::nullopt;
  if (heard && !state_.apply(*heard, Clock::now())) heard->content = Ignored{};
  return heard;
}

std::optional<Incoming> Session::next_or_give_up(Wake wake) {
  std::optional<Incoming> heard = next(1s, wake);
  if (link_ == Link::replaced) give_up("you are now playing elsewhere; use --guest for a second player");
  if (troubled_since_ && Clock::now() - *troubled_since_ > kPatience) {
    give_up("gave up on {} after {} seconds without a connection", home_.url(), kPatience.count());
  }
  return heard;
}

void Session::dial(const Address& node) {
  if (link_ == Link::online) link_ = Link::joining;
  retry_at_.reset();
  node_ = node;
  network_.connect(node_);
}

void Session::say_hello() {
  request::Hello hello{.protocol = protocol::kVersion, .name = name_, .invite = home_.invite};
  if (!token_.empty()) hello.token = token_;
  network_.send(encode(hello));
}

std::optional<Incoming> Session::on_event(const Network::Event& event) {
  switch (event.kind) {
    case Kind::opened: say_hello(); return std::nullopt;
    case Kind::fetched:
    case Kind::fetch_failed: return answer_from(event);
    case Kind::untrusted:
      if (answered_ever_) return lose("its certificate is refused: " + event.text);
      give_up("the certificate of {} is refused: {}; SSL_CERT_FILE can name a private authority to trust",
              home_.url(), event.text);
    case Kind::declined:
      if (answered_ever_) return lose(event.text);
      give_up("cannot connect to {} ({})", home_.url(), event.text);
    case Kind::closed: return lose(event.text);
    case Kind::frame: break;
  }
  Incoming heard;
  try {
    heard = decode(event.text);
  } catch (const std::runtime_error& error) {
    return lose(error.what());
  }
  answered_ever_ = true;
  return on_message(std::move(heard));
}

std::optional<Incoming> Session::on_message(Incoming heard) {
  if (heard.refuses(ErrorCode::moved)) return follow(heard.as<message::Error>()->url.value_or(""));
  if (link_ != Link::online && heard.error() != nullptr) return on_hello_refused(*heard.error());
  if (link_ == Link::online && heard.is_reply && awaits_reply()) {
    heard.request = std::move(unanswered_.front());
    unanswered_.pop_front();
  }
  // A welcome is not yet success while a request waits that may be sent away again.
  if (!awaits_reply() || heard.request) {
    hops_ = 0;
    backoff_ = {};
    troubled_since_.reset();
  }

  if (const auto* welcome = heard.as<message::Welcome>()) on_welcome(*welcome);
  if (heard.is<message::SignedOut>()) {
    token_.clear();
    if (file_) file_->erase();
    unanswered_.clear();
    dial(node_);
  }
  if (heard.is<message::Replaced>()) {
    link_ = Link::replaced;
    unanswered_.clear();
    network_.disconnect();
  }
  return heard;
}

std::optional<Incoming> Session::on_hello_refused(const body::Error& error) {
  if (error.code == ErrorCode::bad_token && !token_.empty()) {
    token_.clear();
    warning_ = "the server does not know your token, so you are a new guest";
    // The server may only have been started on the wrong data.
    if (file_) warning_ += "; the old token is kept in " + printable(file_->set_aside());
    say_hello();
    return std::nullopt;
  }
  if (error.code == ErrorCode::invite_required) {
    give_up("{}; give its invite link as --server, or the code as --invite", error.message);
  }
  if (state_.me.id.text.empty() || error.code == ErrorCode::banned) give_up("{}", error.message);
  return lose(error.message);
}

void Session::on_welcome(const message::Welcome& welcome) {
  if (std::exchange(link_, Link::online) != Link::online) {
    for (const Request& request : unanswered_) network_.send(encode(request));
  }
  home_.invite = welcome.site ? welcome.site->invite : std::nullopt;
  // The server knows the name now, and saying it again would undo a later change.
  name_.reset();
  if (std::exchange(token_, welcome.token) == welcome.token || !file_) return;
  try {
    file_->save(token_);
  } catch (const std::system_error& error) {
    warning_ = printable(error.what());
  }
}

std::optional<Incoming> Session::follow(const std::string& url) {
  // The old node did not act on the request, so it stays in line whatever happens next.
  if (link_ == Link::online) link_ = Link::joining;
  if (++hops_ > kMaxHops) return lose("its nodes send this client in a circle");
  try {
    const Address node = Address::parse(url);
    if (home_.secure && !node.secure) return lose("it points to " + node.url() + ", which has no TLS");
    dial(node);
    return std::nullopt;
  } catch (const std::invalid_argument& error) {
    return lose(error.what());
  }
}

std::optional<Incoming> Session::lose(const std::string& cause) {
  if (!answered_ever_) {
    give_up("cannot reach {} ({}); start a server with minewire-server, or name another with --server",
            home_.url(), printable(cause));
  }
  network_.disconnect();
  // Nobody knows whether these arrived, and a flag that is sent twice comes off again.
  if (link_ == Link::online) unanswered_.clear();
  hops_ = 0;
  backoff_ = std::clamp(backoff_ * 2, kFirstBackoff, kLongestBackoff);
  retry_at_ = Clock::now() + backoff_;
  if (!troubled_since_) troubled_since_ = Clock::now();
  if (std::exchange(link_, Link::lost) == Link::lost) return std::nullopt;
  return Incoming{Offline{printable(cause)}};
}

}  // namespace minewire::client
