#include "client/screen/menus.hpp"

#include "client/screen/room.hpp"
#include "client/wording.hpp"
#include "common/text.hpp"

namespace minewire::client {
namespace {

using Form = std::vector<Dialog::Field>;

constexpr auto kHelp = std::to_array({
    "Open every cell without a mine. A number counts the mines around it. Once",
    "it has that many flags around it, a chord opens its other neighbours.",
    "",
    "arrows, wasd, hjkl   move; with Shift, five cells",
    "Space, Enter         open, or chord on a number       left click",
    "f                    flag                             right click",
    "c                    chord                            middle click",
    "",
    "n      new game; F2 does not ask      i  hint, with its reason",
    "1 2 3  beginner to expert             t  assist: all that is proven",
    "4      custom size or seed            u  autoplay",
    "g      no guessing, on or off         o  odds of a mine in each cell",
    "p      pause                          Help or a pause unranks a game.",
    "",
    "r      race other players             m  your name and account",
    "y      the daily board                b  leaderboard",
    "x      leave a race                   q  quit; a game waits for you",
    "",
    "Before a name, @ marks an account and ~ a guest.",
});

constexpr auto kPeriods = std::to_array<std::pair<const char*, const char*>>(
    {{"all", "all time"}, {"week", "this week"}, {"day", "today"}});

}  // namespace

void Menus::open(Dialog dialog) {
  close();
  dialog_ = std::move(dialog);
}

void Menus::close() {
  dialog_.reset();
  query_.reset();
  awaited_op_.clear();
}

void Menus::press(const Input& input) {
  if (input.key == key::escape || (dialog_->fields.empty() && (input.key == 'q' || input.key == '?'))) {
    return close();
  }
  if (const auto act = dialog_->press(input)) act();
}

void Menus::submit(const Request& request) {
  if (context_.session.send(request)) awaited_op_ = request.op;
}

std::function<void()> Menus::submitting(Request request) {
  return [this, held = std::move(request)] { submit(held); };
}

void Menus::on_message(const Message& message) {
  if (message.type == Type::leaderboard && query_) show_leaderboard(message);
  if (message.op.empty() || message.op != awaited_op_ || message.type == Type::error) return;
  close();
  if (message.daily) show_daily(*message.daily);
  if (message.player) context_.notice = fmt::format("You are now {}.", describe(*message.player));
}

void Menus::open_help() {
  open({.title = "How to play", .lines = {kHelp.begin(), kHelp.end()}});
}

void Menus::open_custom_board() {
  const BoardSpec spec = state_.game->spec;
  const auto start = [this, spec](const Form& form) {
    const auto width = to_number(trim(form[0].value));
    const auto height = to_number(trim(form[1].value));
    const auto mines = to_number(trim(form[2].value));
    if (!width || !height || !mines) {
      context_.notice = "The width, height and mines must be numbers.";
      return;
    }
    Request request{"new_game", board_fields({"", {*width, *height}, *mines, spec.no_guess})};
    if (!trim(form[3].value).empty()) request.fields["seed"] = form[3].value;
    submit(request);
  };
  open({.title = "Custom board",
        .fields = {{"Width", std::to_string(spec.size.width)},
                   {"Height", std::to_string(spec.size.height)},
                   {"Mines", std::to_string(spec.mines)},
                   {"Seed (optional)"}},
        .submit = start});
}

void Menus::open_races() {
  const BoardSpec& spec = state_.game->spec;
  const std::string level = spec.level == "custom" ? "beginner" : spec.level;
  Fields settings = board_fields(spec);
  // Races are free of guessing unless the host says otherwise.
  settings.erase("no_guess");
  open({.title = "Race",
        .lines = {"Everyone plays the same board, and the first to clear it wins."},
        .choices = {{'c', "create a race for friends or computers", submitting({"race_create", settings})},
                    {'f', "find an opponent at " + level, submitting({"race_quick", {{"level", level}}})},
                    {'j', "join with a code or link", [this] { open_join(false); }},
                    {'w', "watch with a code or link", [this] { open_join(true); }}}});
}

void Menus::open_join(bool spectate) {
  const auto join = [this, spectate](const Form& form) {
    try {
      const auto [code, server] = Invitation::parse(form[0].value);
      if (server && *server != context_.session.home()) {
        context_.notice = "That race is on another server. Quit, and run: minewire join " +
                          server->race_link(printable(code));
      } else {
        submit({"race_join", {{"race", code}, {"spectate", spectate}}});
      }
    } catch (const std::invalid_argument& error) {
      context_.notice = error.what();
    }
  };
  open({.title = spectate ? "Watch a race" : "Join a race", .fields = {{"Code or link"}}, .submit = join});
}

void Menus::open_computers() {
  Dialog dialog{.title = "Add a computer opponent"};
  for (const char* pace : {"easy", "medium", "hard"}) {
    dialog.choices.push_back(
        {static_cast<unsigned char>(*pace), pace, submitting({"race_add_bot", {{"pace", pace}}})});
  }
  open(std::move(dialog));
}

void Menus::open_account() {
  if (state_.me.account) {
    return open({.title = "Account",
                 .lines = {fmt::format("You are signed in as {}.", describe(state_.me))},
                 .choices = {{'o', "sign out", submitting({"sign_out"})}}});
  }
  const auto rename = [this](const Form& form) { submit({"rename", {{"name", form[0].value}}}); };
  open({.title = "Account",
        .lines = {fmt::format("You are the guest {}.", describe(state_.me)),
                  "An account keeps your name and records on any computer."},
        .choices = {
            {'n', "change your name",
             [this, rename] { open({.title = "Change your name", .fields = {{"Name"}}, .submit = rename}); }},
            {'i', "sign in", [this] { open_credentials("sign_in"); }},
            {'u', "sign up, keeping your games", [this] { open_credentials("sign_up"); }}}});
}

void Menus::open_credentials(const std::string& op) {
  const bool is_new = op == "sign_up";
  Dialog dialog{.title = is_new ? "Sign up" : "Sign in", .fields = {{"Username"}, {"Password", "", true}}};
  if (is_new) dialog.fields.push_back({"Password again", "", true});
  dialog.submit = [this, op](const Form& form) {
    if (form[1].value == form.back().value) {
      submit({op, {{"username", std::string(trim(form[0].value))}, {"password", form[1].value}}});
    } else {
      context_.notice = "The two passwords differ.";
    }
  };
  open(std::move(dialog));
}

void Menus::open_daily() {
  open({.title = "The daily board"});
  submit({"daily"});
}

void Menus::show_daily(const Daily& daily) {
  const auto minutes = std::chrono::ceil<std::chrono::minutes>(daily.ends_in).count();
  Dialog dialog{.title = "The daily board, " + daily.day,
                .lines = {describe(daily.spec) + ".",
                          "Everyone gets the same board and one attempt, without help or pauses.",
                          fmt::format("The next comes in {} h {} min.", minutes / 60, minutes % 60)}};
  if (const auto& attempt = daily.attempt) {
    dialog.lines.push_back(
        fmt::format("You {} {} s{}.", attempt->won ? "won in" : "lost after", seconds(attempt->time, 3),
                    attempt->rank > 0 ? fmt::format(", and are number {}", attempt->rank) : ""));
  } else if (!daily.can_play) {
    dialog.lines.emplace_back("You have used today's attempt.");
  }
  if (daily.can_play) dialog.choices.push_back({'p', "play it now", submitting({"daily_start"})});
  dialog.choices.push_back({'b', "today's best times", [this] { load_leaderboard({"daily"}); }});
  open(std::move(dialog));
}

void Menus::open_leaderboard() {
  if (!state_.game || state_.game->spec.level == "custom") return load_leaderboard({"beginner"});
  const Game& game = *state_.game;
  load_leaderboard(game.kind == "daily" ? Query{"daily"} : Query{game.spec.level, game.spec.no_guess});
}

void Menus::load_leaderboard(const Query& query) {
  const bool daily = query.level == "daily";
  const auto [period, period_name] = kPeriods.at(daily ? kPeriods.size() - 1 : query.period);
  Dialog dialog{.title = fmt::format("Leaderboard: {}{}{}, {}", query.level,
                                     query.no_guess && !daily ? ", no guessing" : "",
                                     query.bots ? ", bots" : "", period_name),
                .lines = {"Loading..."},
                .keys = "1 2 3 level  y daily  g no guessing  t period  o bots  "};
  const auto offer = [&](Key key, const Query& other) {
    dialog.choices.push_back({key, "", [this, other] { load_leaderboard(other); }});
  };
  for (const Key key : {'1', '2', '3'}) {
    offer(key, {*level_for(key), query.no_guess, query.bots, query.period});
  }
  offer('y', {"daily", query.no_guess, query.bots, query.period});
  offer('g', {query.level, !query.no_guess, query.bots, query.period});
  offer('o', {query.level, query.no_guess, !query.bots, query.period});
  offer('t', {query.level, query.no_guess, query.bots, (query.period + 1) % kPeriods.size()});
  offer(key::left, {query.level, query.no_guess, query.bots, query.period, std::max(query.page - 1, 1)});
  context_.session.fetch_leaderboard(fmt::format("level={}&no_guess={}&bots={}&period={}&page={}",
                                                 query.level, query.no_guess && !daily, query.bots, period,
                                                 query.page));
  open(std::move(dialog));
  query_ = query;
}

void Menus::show_leaderboard(const Message& message) {
  std::vector<std::string>& lines = dialog_->lines;
  if (!message.leaderboard) {
    lines = {"Cannot load it: " + message.text};
    return;
  }
  lines = {fmt::format("Rank  {:<32}{:>9}{:>6}     ", "Player", "Time", "3BV")};
  for (const auto& [rank, who, time, bbbv] : message.leaderboard->entries) {
    lines.push_back(fmt::format("{:>4}  {}{:>9}{:>6}{}", rank, fit(describe(who), 32), seconds(time, 3),
                                bbbv > 0 ? std::to_string(bbbv) : "", who.id == state_.me.id ? "  you" : ""));
  }
  if (message.leaderboard->entries.empty()) lines.emplace_back("      Nobody is on this list yet.");
  if (!message.leaderboard->more) return;
  lines.emplace_back("      The right arrow turns the page.");
  Query next = *query_;
  ++next.page;
  dialog_->choices.push_back({key::right, "", [this, next] { load_leaderboard(next); }});
}

}  // namespace minewire::client
