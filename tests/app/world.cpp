#include "tests/app/world.hpp"

#include "server/solver/analysis.hpp"
#include "server/store/postgres.hpp"

namespace minewire {
namespace {

std::filesystem::path temporary_folder() {
  std::string path = std::filesystem::temp_directory_path() / "minewire-test-XXXXXX";
  return mkdtemp(path.data());
}

}  // namespace

void Client::send(net::Frame frame) {
  const json& message = frames.emplace_back(json::parse(*frame));
  if (message.contains("id")) reply_ = message;
  const bool welcome = message["type"] == "welcome";
  if (welcome) {
    id = message["player"]["id"];
    token = message["token"];
  }
  for (const json& part : welcome ? json{message.value("game", json()), message.value("race", json())}
                                  : json::array({message})) {
    if (part.contains("phase")) race = part;
    if (part.contains("rows")) (game = part)["rows"].get_to(rows);
  }
  for (const json& change : message.value("changes", json::array())) {
    const std::string run = change[2];
    rows.at(change[1]).replace(change[0].get<size_t>(), run.size(), run);
  }
}

void Client::post(const std::string& op, json fields) {
  fields["op"] = op;
  fields["id"] = frames.size();
  ready_ = false;
  service_.on_message(*this, fields.dump());
}

json Client::await_reply() {
  loop_.run_until([this] { return ready_; });
  return reply_;
}

json Client::request(const std::string& op, json fields) {
  post(op, std::move(fields));
  return await_reply();
}

json Client::ask(const std::string& op, json fields) {
  json reply = request(op, std::move(fields));
  if (reply["type"] == "error") throw std::runtime_error(op + ": " + reply.dump());
  return reply;
}

std::string Client::refusal(const std::string& op, json fields) {
  const json reply = request(op, std::move(fields));
  return reply["type"] == "error" ? reply["code"] : "accepted";
}

void Client::await_finish() {
  loop_.run_until([this] { return race["phase"] == "finished"; });
}

json Client::solve(int spare) {
  json update;
  while (!update.contains("result")) {
    const Board visible = board();
    int safe_left = visible.size().cells() - visible.mines();
    for (int index = 0; index < visible.size().cells(); ++index) safe_left -= is_number(visible.at(index));
    if (safe_left <= spare) break;
    update = reveal(next_step(visible).safe.at(0));
  }
  return update;
}

json Client::column(const std::string& field) const {
  json values = json::array();
  for (const json& player : race["players"]) values.push_back(player.value(field, json()));
  return values;
}

World::World(app::Options options) : path_(temporary_folder()) {
  store::Connect connect = [this] { return folder_.connect(); };
  if (const char* url = std::getenv("MINEWIRE_TEST_POSTGRES")) {
    connect = [url] { return store::connect_postgres(url); };
    connect()->query("DROP SCHEMA public CASCADE");
    connect()->query("CREATE SCHEMA public");
    options.socket_url = "ws://127.0.0.1/ws";
  }
  // The test's clock runs far faster than the database.
  options.storage_patience = Millis::max();
  app_ = app::make_app(loop, connect, options);
}

World::~World() {
  EXPECT_TRUE(app_->close());
  std::filesystem::remove_all(path_);
}

Client& World::connect(const std::string& address) {
  app_->on_open(clients_.emplace_back(std::make_shared<Client>(*app_, loop)), address);
  return *clients_.back();
}

Client& World::player(json hello, const std::string& address) {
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

json World::get(const std::string& target, const std::string& token) {
  const net::HttpResponse response = fetch(target, token);
  json body = json::parse(response.body);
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
