// The routes that read and write other programs' files.

#include "server/app/api.hpp"
#include "server/formats/export.hpp"
#include "server/wire/file_messages.hpp"

namespace minewire::app {

void Api::import_file(Exchange& exchange, const std::string&) {
  const wire::ReplayExtras extras{.changes = exchange.flag("changes"), .review = exchange.flag("review")};
  // The callback keeps the exchange, and so the body, alive until the job is done.
  const std::string_view body = exchange.request().body;
  services_.solvers.run(
      {exchange.request().address}, [=] { return wire::import_body(formats::read_file(body), extras); },
      exchange.then_reply());
}

void Api::export_game(Exchange& exchange, const std::string& id) {
  using formats::ExportFormat;
  const ExportFormat format = exchange.choice<ExportFormat>("format").value_or(ExportFormat::evf);
  with_game(exchange, id, [format](const store::FinishedGame& found) {
    const bool text = format == ExportFormat::rawvf || format == ExportFormat::mine;
    // The stored id is the server's own making, so nothing that a player chose reaches the header.
    const std::string name = fmt::format("minewire-{}.{}", found.record.id, name_of(format));
    return net::HttpResponse{
        .content_type = text ? "text/plain; charset=utf-8" : "application/octet-stream",
        .body = formats::export_game(found.record, format,
                                     {"Minewire " MINEWIRE_VERSION, found.player.name, found.ended_at}),
        .headers = {{"Content-Disposition", fmt::format(R"(attachment; filename="{}")", name)},
                    {"Cache-Control", "no-store"}}};
  });
}

}  // namespace minewire::app
