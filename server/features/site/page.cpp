#include "server/features/site/page.hpp"

#include <algorithm>
#include <array>

#include <boost/algorithm/string/replace.hpp>

#include "web/embedded.hpp"

namespace minewire::features {
namespace {

using Pair = std::pair<std::string_view, std::string_view>;

// In a cluster the page may be sent on to any node, also to one that has not started yet.
std::string security_policy(bool in_cluster) {
  return std::string(
             "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
             "manifest-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
             "connect-src 'self'") +
         (in_cluster ? " ws: wss:" : "");
}

const web::File* find_file(std::string_view path) {
  const auto files = web::embedded_files();
  const auto found = std::ranges::find(files, path, &web::File::path);
  return found == files.end() ? nullptr : &*found;
}

std::string_view content_type(std::string_view path) {
  constexpr auto kTypes = std::to_array<Pair>({{".html", "text/html; charset=utf-8"},
                                               {".js", "text/javascript; charset=utf-8"},
                                               {".css", "text/css; charset=utf-8"},
                                               {".svg", "image/svg+xml"},
                                               {".png", "image/png"},
                                               {".webmanifest", "application/manifest+json"}});
  for (const auto& [ending, type] : kTypes) {
    if (path.ends_with(ending)) return type;
  }
  return "application/octet-stream";
}

}  // namespace

std::optional<net::HttpResponse> serve_page(const net::HttpRequest& request, bool in_cluster) {
  const std::string path = request.path == "/" ? "/index.html" : request.path;
  const web::File* file = find_file(path);
  if (file == nullptr) return std::nullopt;

  net::HttpResponse response{.content_type = std::string(content_type(path))};
  for (const auto& [encoding, ending] : {Pair{"br", ".br"}, Pair{"gzip", ".gz"}}) {
    const web::File* packed = find_file(path + std::string(ending));
    if (packed == nullptr || !request.accepts_encoding(encoding)) {
      continue;
    }
    file = packed;
    response.headers.emplace_back("Content-Encoding", encoding);
    break;
  }
  response.headers.emplace_back("Vary", "Accept-Encoding");
  response.headers.emplace_back("ETag", file->etag);
  // A file under assets/ has its content's hash in its name.
  response.headers.emplace_back("Cache-Control",
                                path.starts_with("/assets/") ? "max-age=31536000, immutable" : "no-cache");
  response.headers.emplace_back("Content-Security-Policy", security_policy(in_cluster));
  response.headers.emplace_back("Referrer-Policy", "no-referrer");
  if (request.header("if-none-match").find(file->etag) != std::string_view::npos) {
    response.status = 304;
  } else {
    response.body = file->bytes;
  }
  return response;
}

net::HttpResponse serve_page_below(std::string_view tags, bool in_cluster) {
  std::string page(find_file("/index.html")->bytes);
  // The addresses stay relative, since only a proxy knows the path that it serves the site under.
  boost::replace_all(page, " href=\"", " href=\"../");
  boost::replace_all(page, " src=\"", " src=\"../");
  page.insert(page.find("</head>"), tags);
  return {200,
          std::string(content_type(".html")),
          std::move(page),
          {{"Cache-Control", "no-cache"},
           {"Content-Security-Policy", security_policy(in_cluster)},
           {"Referrer-Policy", "no-referrer"}}};
}

}  // namespace minewire::features
