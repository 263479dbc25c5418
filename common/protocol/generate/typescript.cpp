#include <fmt/ranges.h>

#include "common/protocol/generate/model.hpp"

namespace minewire::generate {
namespace {

std::string spell(const Type& type) {
  std::vector<std::string> parts;
  parts.reserve(type.parts.size());
  for (const Type& part : type.parts) {
    parts.push_back((part.label.empty() ? "" : part.label + ": ") + spell(part));
  }

  using enum Type::Kind;
  switch (type.kind) {
    case boolean: return "boolean";
    case integer:
    case real: return "number";
    case text:
    case date: return "string";
    case literal: return fmt::format("\"{}\"", type.word);
    case named: return type.word;
    case nullable: return parts[0] + " | null";
    case list: return parts[0].find(' ') == std::string::npos ? parts[0] + "[]" : "(" + parts[0] + ")[]";
    case tuple: return fmt::format("readonly [{}]", fmt::join(parts, ", "));
    case one_of: return fmt::format("{}", fmt::join(parts, " | "));
  }
  return {};
}

std::string interface_of(const std::string& name, const Struct& described) {
  std::vector<std::string> bases;
  std::string members;
  for (const Field& field : described.fields) {
    if (field.flat) {
      bases.push_back(field.optional ? "Partial<" + field.type.word + ">" : field.type.word);
    } else {
      members += fmt::format("  {}{}: {};\n", field.name, field.optional ? "?" : "", spell(field.type));
    }
  }
  if (described.more_numbers) members += "  [name: string]: string | number;\n";
  return fmt::format("\nexport interface {}{}{} {{\n{}}}\n", name, bases.empty() ? "" : " extends ",
                     fmt::join(bases, ", "), members);
}

}  // namespace

std::string typescript_of(const Model& model) {
  std::string out = "// Generated from common/protocol/ by `./dev generate`. Do not edit.\n\n";
  out += "export interface Requests {\n";
  for (const auto& [op, request, reply] : model.operations) {
    out += fmt::format("  {}: {{ fields: Omit<{}, \"op\" | \"id\">; reply: {} }};\n", op, request, reply);
  }
  out += "}\n\n";
  for (const auto& [name, type] : model.unions) {
    out += fmt::format("export type {} = {};\n", name, spell(type));
  }
  out += "\n";
  for (const auto& [name, words] : model.enums) {
    out += fmt::format("export type {} = \"{}\";\n", name, fmt::join(words, "\" | \""));
  }
  for (const auto& [name, described] : model.structs) out += interface_of(name, described);
  return out;
}

}  // namespace minewire::generate
