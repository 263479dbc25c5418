#include "tests/app/world.hpp"

#include "server/solver/analysis.hpp"
#include "server/store/nodes.hpp"
#include "server/store/postgres.hpp"

namespace minewire {
namespace {

std::filesystem::path temporary_folder() {
  std::string path = std::filesystem::temp_directory_path() / "minewire-test-XXXXXX";
  return mkdtemp(path.data());
}

}  // namespace

void draw_changes(const Json& message, std::vector<std::string>& rows) {
  for (const Json& change : message.value("changes", Json::array())) {
    const std::string run = change[2];
    rows.at(change[1]).replace(change[0].get<size_t>(), run.size(), run);
  }
}

void Client::send(net::Frame frame) {
  if (deaf_) return;
  const Json& message = frames.emplace_back(Json::parse(*frame));
  if (message.contains("id")) reply_ = message;
  if (message["type"] == "board") return;
  const bool welcome = message["type"] == "welcome";
  if (welcome) {
    id = message["player"]["id"];
    token = message["token"];
  }
  for (const Json& part : welcome ? Json{message.value("game", Json()), message.value("race", Json())}
                                  : Json::array({message})) {
    if (part.contains("phase") && part["type"] == "race") race = part;
    if (part.contains("rows")) (game = part)["rows"].get_to(rows);
  }
  draw_changes(message, rows);
}

void Client::post(const std::string& op, Json fields) {
  fields["op"] = op;
  fields["id"] = frames.size();
  ready_ = false;
  service_.on_message(*this, fields.dump());
}

Json Client::await_reply() {
  loop_.run_until([this] { return ready_; });
  return reply_;
}

Json Client::request(const std::string& op, Json fields) {
  post(op, std::move(fields));
  return await_reply();
}

void Client::tell(const std::string& op, Json fields) {
  deaf_ = true;
  request(op, std::move(fields));
}

Json Client::ask(const std::string& op, Json fields) {
  Json reply = request(op, std::move(fields));
  if (reply["type"] == "error") throw std::runtime_error(op + ": " + reply.dump());
  return reply;
}

std::string Client::refusal(const std::string& op, Json fields) {
  const Json reply = request(op, std::move(fields));
  return reply["type"] == "error" ? reply["code"] : "accepted";
}

void Client::disconnect() {
  if (closed != net::CloseStatus::going_away) service_.on_close(*this);
}

std::vector<Json> Client::heard(const std::string& type) const {
  std::vector<Json> found;
  std::ranges::copy_if(frames, std::back_inserter(found),
                       [&](const Json& frame) { return frame["type"] == type; });
  return found;
}

Json Client::lose() {
  Json update;
  for (int index = 0; !update.contains("result"); ++index) update = reveal(board().size().point(index));
  return update["result"];
}

void Client::await_finish() {
  loop_.run_until([this] { return race["phase"] == "finished"; });
}

Json Client::solve(int spare) {
  Json update;
  while (!update.contains("result")) {
    const Board visible = board();
    int safe_left = visible.size().cells() - visible.mines();
    for (int index = 0; index < visible.size().cells(); ++index) safe_left -= is_number(visible.at(index));
    if (safe_left <= spare) break;
    update = reveal(next_step(visible).safe.at(0));
  }
  return update;
}

Json Client::column(const std::string& field) const {
  Json values = Json::array();
  for (const Json& player : race["players"]) values.push_back(player.value(field, Json()));
  return values;
}

World::World(app::Options options) : path_(temporary_folder()), options_(std::move(options)) {
  if (const char* url = std::getenv("MINEWIRE_TEST_POSTGRES")) {
    connect_ = [url] { return store::connect_postgres(url); };
    database()->query("DROP SCHEMA public CASCADE");
    database()->query("CREATE SCHEMA public");
    options_.socket_url = "ws://127.0.0.1/ws";
  }
  // The test's clock runs far faster than the database.
  options_.storage_patience = Millis::max();
  app_ = app::make_app(loop, connect_, options_);
}

void World::stop() {
  app_.reset();
  loop.drop_tasks();
  for (const auto& client : clients_) client->closed = net::CloseStatus::going_away;
}

void World::restart() {
  EXPECT_TRUE(app_->close());
  stop();
  app_ = app::make_app(loop, connect_, options_);
}

void World::crash() {
  settle();
  stop();
  // In a cluster, another node would do this some seconds later.
  if (options_.socket_url) {
    const auto other = database();
    other->transact([&] { store::evict_node(*other, store::find_nodes(*other).at(0)); });
  }
  app_ = app::make_app(loop, connect_, options_);
}

World::~World() {
  EXPECT_TRUE(app_->close());
  std::filesystem::remove_all(path_);
}

Client& World::connect(const std::string& address) {
  app_->on_open(clients_.emplace_back(std::make_shared<Client>(*app_, loop)), address);
  return *clients_.back();
}

Client& World::player(Json hello, const std::string& address) {
  Client& client = connect(address);
  hello["protocol"] = 1;
  client.ask("hello", std::move(hello));
  return client;
}

Client& World::account(const std::string& username) {
  Client& client = player();
  client.ask("sign_up", {{"username", username}, {"password", "correct horse"}});
  return client;
}

Client& World::reload(Client& old) {
  old.disconnect();
  return player({{"token", old.token}});
}

net::HttpResponse World::fetch(const std::string& target, const std::string& token) {
  net::HttpRequest request{
      .method = "GET", .headers = {{"authorization", "Bearer " + token}}, .address = "home"};
  request.set_target(target);
  std::optional<net::HttpResponse> response;
  app_->on_request(request, [&](net::HttpResponse given) { response = std::move(given); });
  loop.run_until([&] { return response.has_value(); });
  return *response;
}

Json World::get(const std::string& target, const std::string& token) {
  const net::HttpResponse response = fetch(target, token);
  Json body = Json::parse(response.body);
  body["http"] = response.status;
  return body;
}

std::string World::metrics() {
  return fetch("/metrics", {}).body;
}

// Deleting an account is answered after everything that came before it.
void World::settle() {
  loop.advance(500ms);
  Client& passer_by = player({}, "elsewhere");
  passer_by.ask("delete_account");
  passer_by.disconnect();
}

}  // namespace minewire
