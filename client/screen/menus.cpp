#include "client/screen/menus.hpp"

#include "client/puzzles.hpp"
#include "client/screen/control_menu.hpp"
#include "client/screen/room.hpp"
#include "client/wording.hpp"
#include "common/text.hpp"

namespace minewire::client {
namespace {

using Form = std::vector<Dialog::Field>;

constexpr auto kHelp = std::to_array({
    "Open every cell without a mine. A number counts the mines around it. Once",
    "it has that many flags around it, a chord opens its other neighbours.",
    "arrows, wasd, hjkl   move; with Shift, five cells",
    "Space, Enter         open, or chord on a number       left click",
    "f                    flag                             right click",
    "c                    chord                            middle click",
    "",
    "n      new game; F2 does not ask      i  hint, by degrees; I  at once",
    "1 2 3  beginner to expert             t  assist: all that is proven",
    "4      custom size or seed            u  autoplay",
    "g G    no guessing; its grade         o  odds of a mine in each cell",
    "p      pause                          Help or a pause unranks a game.",
    "r      race, co-op or event           m  your name and account",
    "y      the daily board                b  leaderboard",
    "x      leave a race                   z  a game that a race set aside",
    "q      quit; a game waits for you     e  puzzles",
    "/      chat in a room or event        O  a host's or organiser's controls",
    "v V    co-op: look here; go there     E  back to your event",
    "Before a name, @ marks an account and ~ a guest.",
});

constexpr auto kPeriods = std::to_array<std::pair<const char*, const char*>>(
    {{"all", "all time"}, {"week", "this week"}, {"day", "today"}});
constexpr auto kMeasures = std::to_array<std::pair<const char*, const char*>>(
    {{"time", ""}, {"bbbv_s", ", by 3BV/s"}, {"efficiency", ", by efficiency"}, {"stnb", ", by STNB"}});

// The last column of a leaderboard, which for one by time has the 3BV.
std::string figure_of(const protocol::Entry& entry, size_t measure) {
  const auto& [bbbv_s, efficiency, stnb] = entry.measures;
  if (!entry.bbbv) return "";
  const auto figures = std::to_array({std::to_string(*entry.bbbv), fmt::format("{:.2f}", bbbv_s.value_or(0)),
                                      fmt::format("{:.0f}%", 100 * efficiency.value_or(0)),
                                      fmt::format("{:.2f}", stnb.value_or(0))});
  return figures.at(measure);
}

}  // namespace

void Menus::open(Dialog dialog) {
  close();
  dialog_ = std::move(dialog);
}

void Menus::close() {
  dialog_.reset();
  query_.reset();
  awaited_.reset();
}

void Menus::press(const Input& input) {
  if (input.key == key::escape || (dialog_->fields.empty() && (input.key == 'q' || input.key == '?'))) {
    return close();
  }
  if (const auto act = dialog_->press(input)) act();
}

void Menus::submit(const Request& request) {
  if (context_.session.send(request)) awaited_ = request.index();
}

std::function<void()> Menus::submitting(Request request) {
  return [this, held = std::move(request)] { submit(held); };
}

void Menus::on_message(const Incoming& heard) {
  if (const auto* list = heard.as<body::Leaderboard>(); list != nullptr && query_) show_leaderboard(*list);
  if (const auto* failed = heard.as<FetchFailed>(); failed != nullptr && query_) {
    dialog_->lines = {"Cannot load it: " + failed->cause};
  }
  if (!heard.request || heard.request->index() != awaited_) return;
  if (const auto other = second_try_to_join(heard)) {
    context_.notice.clear();
    submit(*other);
  }
  if (heard.answers<request::EventJoin>() && heard.refuses(ErrorCode::not_found)) {
    context_.notice = "No room or event has that code.";
  }
  if (heard.error() != nullptr) return;
  close();
  if (const auto* daily = heard.as<message::Daily>()) show_daily(*daily);
  if (const auto* progress = heard.as<message::Learning>()) show_puzzles(progress->learning);
  if (heard.is<message::Player>() || heard.is<message::Welcome>()) {
    context_.notice = fmt::format("You are now {}.", describe(state_.me));
  }
  if (heard.is<message::SignIns>()) context_.notice = "Your other devices are signed out.";
  if (heard.is<message::SignedOut>()) recovery_code_.reset();
  if (const auto* account = heard.as<message::Player>(); account != nullptr && account->recovery_code) {
    recovery_code_ = account->recovery_code;
    context_.notice += " Press m for your recovery code.";
  }
  if (const auto* recovered = heard.as<message::RecoveryCode>()) {
    recovery_code_ = recovered->recovery_code;
    context_.notice = "The password is set. Sign in with it, and press m for your new recovery code.";
  }
}

void Menus::open_help() {
  open({.title = "How to play", .lines = {kHelp.begin(), kHelp.end()}});
}

void Menus::open_custom_board() {
  const protocol::Spec spec = state_.game->spec;
  const auto start = [this, spec](const Form& form) {
    const auto width = to_number(trim(form[0].value));
    const auto height = to_number(trim(form[1].value));
    const auto mines = to_number(trim(form[2].value));
    if (!width || !height || !mines) {
      context_.notice = "The width, height and mines must be numbers.";
      return;
    }
    protocol::BoardChoice board{
        .no_guess = spec.no_guess, .grade = spec.grade, .width = *width, .height = *height, .mines = *mines};
    if (!trim(form[3].value).empty()) board.seed = TextOrDigits{form[3].value};
    submit(request::NewGame{.board = board});
  };
  open({.title = "Custom board",
        .fields = {{"Width", std::to_string(spec.size.width)},
                   {"Height", std::to_string(spec.size.height)},
                   {"Mines", std::to_string(spec.size.mines)},
                   {"Seed (optional)"}},
        .submit = start});
}

void Menus::open_puzzles() {
  submit(request::Learning{});
}

void Menus::show_puzzles(const protocol::Learning& learning) {
  Dialog dialog{.title = "Puzzles",
                .lines = describe(learning),
                .choices = {{'r', "rated", submitting(puzzle_request(""))},
                            {'t', "a three-minute run", submitting(puzzle_request("run"))},
                            {'m', "your own mistakes", submitting(puzzle_request("mine"))}}};
  Key key = '1';
  for (const protocol::PatternProgress& pattern : learning.patterns) {
    dialog.choices.push_back({key++, "drill " + pattern.theme, submitting(puzzle_request(pattern.theme))});
  }
  open(std::move(dialog));
}

void Menus::open_races() {
  const protocol::Spec& spec = state_.game->spec;
  const Level level = from_name<Level>(name_of(spec.size.level)).value_or(Level::beginner);
  protocol::RaceChoice settings{.board = board_like(spec)};
  // Races are free of guessing unless the host says otherwise.
  settings.board.no_guess.reset();
  protocol::RaceChoice together = settings;
  together.mode = RoomMode::coop;
  open({.title = "Race",
        .lines = {"Everyone plays the same board, and the first to clear it wins."},
        .choices = {{'c', "create a race for friends or computers",
                     submitting(request::RaceCreate{.settings = settings})},
                    {'f', fmt::format("find an opponent at {}", name_of(level)),
                     submitting(request::RaceQuick{.level = level})},
                    {'t', "clear one board together with friends",
                     submitting(request::RaceCreate{.settings = together})},
                    {'j', "join a room or an event with a code or link", [this] { open_join(false); }},
                    {'w', "watch with a code or link", [this] { open_join(true); }}}});
}

void Menus::open_join(bool spectate) {
  const auto join = [this, spectate](const Form& form) {
    try {
      const Invitation invitation = Invitation::parse(form[0].value);
      const auto& [code, server, is_event] = invitation;
      if (server && *server != context_.session.home()) {
        context_.notice = "That race is on another server. Quit, and run: minewire join " +
                          printable(is_event ? server->event_link(code) : server->race_link(code));
      } else {
        submit(request_to_join(invitation, spectate));
      }
    } catch (const std::invalid_argument& error) {
      context_.notice = error.what();
    }
  };
  open({.title = spectate ? "Watch a race" : "Join a race", .fields = {{"Code or link"}}, .submit = join});
}

void Menus::open_computers() {
  Dialog dialog{.title = "Add a computer opponent"};
  for (const Pace pace : {Pace::easy, Pace::medium, Pace::hard}) {
    const std::string name(name_of(pace));
    dialog.choices.push_back(
        {static_cast<unsigned char>(name.front()), name, submitting(request::RaceAddBot{.pace = pace})});
  }
  open(std::move(dialog));
}

void Menus::open_controls() {
  Dialog dialog{.title = controls_event(state_) ? "The organiser's controls" : "The host's controls"};
  for (const ControlEntry& entry : kControls) {
    const auto act = [this, entry] {
      if (entry.field.empty()) return use_control(entry.control, "");
      open({.title = std::string(entry.label),
            .fields = {{std::string(entry.field)}},
            .submit = [this, entry](const Form& form) { use_control(entry.control, form[0].value); }});
    };
    if (applies(entry.scope, state_)) dialog.choices.push_back({entry.key, std::string(entry.label), act});
  }
  open(std::move(dialog));
}

void Menus::use_control(Control control, std::string_view argument) {
  try {
    submit(request_for(control, argument, state_));
  } catch (const std::invalid_argument& error) {
    context_.notice = error.what();
  }
}

void Menus::open_account() {
  if (state_.me.account) {
    std::vector<std::string> lines{fmt::format("You are signed in as {}.", describe(state_.me))};
    if (recovery_code_) {
      lines.insert(lines.end(), {"", "Save your recovery code before you quit: " + *recovery_code_,
                                 "With it you can set a new password if you forget yours."});
    }
    return open({.title = "Account",
                 .lines = std::move(lines),
                 .choices = {{'o', "sign out", submitting(request::SignOut{})},
                             {'e', "end your sign-ins on other devices", submitting(request::EndSignIn{})}}});
  }
  const auto rename = [this](const Form& form) { submit(request::Rename{.name = form[0].value}); };
  open({.title = "Account",
        .lines = {fmt::format("You are the guest {}.", describe(state_.me)),
                  "An account keeps your name and records on any computer."},
        .choices = {
            {'n', "change your name",
             [this, rename] { open({.title = "Change your name", .fields = {{"Name"}}, .submit = rename}); }},
            {'i', "sign in", [this] { open_credentials(false); }},
            {'f', "forgot your password", [this] { open_recovery(); }},
            {'u', "sign up, keeping your games", [this] { open_credentials(true); }}}});
}

void Menus::open_credentials(bool is_new) {
  Dialog dialog{.title = is_new ? "Sign up" : "Sign in", .fields = {{"Username"}, {"Password", "", true}}};
  if (is_new) dialog.fields.push_back({"Password again", "", true});
  dialog.submit = [this, is_new](const Form& form) {
    const std::string username(trim(form[0].value));
    if (!is_new) {
      return submit(request::SignIn{.username = username, .password = form[1].value, .device = "Console"});
    }
    if (form[1].value == form[2].value) {
      return submit(request::SignUp{.username = username, .password = form[1].value, .device = "Console"});
    }
    context_.notice = "The two passwords differ.";
  };
  open(std::move(dialog));
}

void Menus::open_recovery() {
  const auto recover = [this](const Form& form) {
    submit(request::Recover{
        .username = form[0].value, .recovery_code = form[1].value, .new_password = form[2].value});
  };
  open({.title = "Set a new password",
        .fields = {{"Username"}, {"Recovery code"}, {"New password", "", true}},
        .submit = recover});
}

void Menus::open_daily() {
  open({.title = "The daily board"});
  submit(request::Daily{});
}

void Menus::show_daily(const message::Daily& daily) {
  const auto minutes = std::chrono::ceil<std::chrono::minutes>(daily.ends_in_ms).count();
  Dialog dialog{.title = "The daily board, " + to_date(daily.day),
                .lines = {describe(daily.spec) + ".",
                          "Everyone gets the same board and one attempt, without help or pauses.",
                          fmt::format("The next comes in {} h {} min.", minutes / 60, minutes % 60)}};
  if (const auto& attempt = daily.entry) {
    dialog.lines.push_back(
        fmt::format("You {} {} s{}.", attempt->status == Status::won ? "won in" : "lost after",
                    seconds(attempt->time_ms, 3),
                    attempt->rank ? fmt::format(", and are number {}", *attempt->rank) : ""));
    if (attempt->held.value_or(false)) {
      dialog.lines.emplace_back("A moderator will take a look before it goes on the list.");
    }
  } else if (!daily.can_play) {
    dialog.lines.emplace_back("You have used today's attempt.");
  }
  if (daily.can_play) dialog.choices.push_back({'p', "play it now", submitting(request::DailyStart{})});
  dialog.choices.push_back({'b', "today's best times", [this] { load_leaderboard({"daily"}); }});
  open(std::move(dialog));
}

void Menus::open_leaderboard() {
  if (!state_.game || state_.game->spec.size.level == protocol::LevelName::custom) {
    return load_leaderboard({"beginner"});
  }
  const Game& game = *state_.game;
  load_leaderboard(game.kind == GameKind::daily
                       ? Query{"daily"}
                       : Query{std::string(name_of(game.spec.size.level)), game.spec.no_guess});
}

void Menus::load_leaderboard(const Query& query) {
  const bool daily = query.level == "daily";
  const auto [period, period_name] = kPeriods.at(daily ? kPeriods.size() - 1 : query.period);
  const auto [measure, by_measure] = kMeasures.at(query.measure);
  Dialog dialog{
      .title = fmt::format("Leaderboard: {}{}{}{}, {}{}", query.level,
                           query.no_guess && !daily ? ", no guessing" : "", query.no_flag ? ", no flags" : "",
                           query.bots ? ", bots" : "", period_name, by_measure),
      .lines = {"Loading..."},
      .keys = "1-3 level  y daily  g no guess  f no flag  t period  s order  o bots  "};
  // Another list begins at its first page.
  const auto offer = [&]<class Value>(Key key, Value Query::* field, std::type_identity_t<Value> value) {
    Query other = query;
    other.page = 1;
    other.*field = std::move(value);
    dialog.choices.push_back({key, "", [this, other] { load_leaderboard(other); }});
  };
  for (const Key key : {'1', '2', '3'}) offer(key, &Query::level, std::string(name_of(*level_for(key))));
  offer('y', &Query::level, "daily");
  offer('g', &Query::no_guess, !query.no_guess);
  offer('f', &Query::no_flag, !query.no_flag);
  offer('o', &Query::bots, !query.bots);
  offer('t', &Query::period, (query.period + 1) % kPeriods.size());
  offer('s', &Query::measure, (query.measure + 1) % kMeasures.size());
  offer(key::left, &Query::page, std::max(query.page - 1, 1));
  context_.session.fetch(fmt::format(
      "leaderboard?level={}&no_guess={}&bots={}&period={}&by={}&nf={}&page={}&player={}", query.level,
      query.no_guess && !daily, query.bots, period, measure, query.no_flag, query.page, state_.me.id.text));
  open(std::move(dialog));
  query_ = query;
}

void Menus::show_leaderboard(const body::Leaderboard& list) {
  std::vector<std::string>& lines = dialog_->lines;
  constexpr auto kHeadings = std::to_array({"3BV", "3BV/s", "Eff.", "STNB"});
  lines = {fmt::format("Rank  {:<32}{:>9}{:>7}     ", "Player", "Time", kHeadings.at(query_->measure))};
  const auto add = [&](const protocol::Entry& entry) {
    lines.push_back(fmt::format("{:>4}  {}{:>9}{:>7}{}", entry.rank, fit(describe(entry.player), 32),
                                seconds(entry.time_ms, 3), figure_of(entry, query_->measure),
                                entry.player.id == state_.me.id ? "  you" : ""));
  };
  // The player's own row leads any page that does not have it.
  if (list.own && std::ranges::count(list.entries, list.own->rank, &protocol::Entry::rank) == 0) {
    add(*list.own);
  }
  std::ranges::for_each(list.entries, add);
  if (list.entries.empty()) lines.emplace_back("      Nobody is on this list yet.");
  if (!list.more) return;
  lines.emplace_back("      The right arrow turns the page.");
  Query next = *query_;
  ++next.page;
  dialog_->choices.push_back({key::right, "", [this, next] { load_leaderboard(next); }});
}

}  // namespace minewire::client
