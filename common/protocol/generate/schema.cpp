#include <nlohmann/json.hpp>

#include "common/protocol/generate/model.hpp"

namespace minewire::generate {
namespace {

using Json = nlohmann::ordered_json;

Json reference_to(const std::string& name) {
  return {{"$ref", "#/$defs/" + name}};
}

Json type_schema(const Type& type) {
  Json parts = Json::array();
  for (const Type& part : type.parts) parts.push_back(type_schema(part));

  using enum Type::Kind;
  switch (type.kind) {
    case boolean: return {{"type", "boolean"}};
    case integer:
      if (!type.range) return {{"type", "integer"}};
      return {{"type", "integer"}, {"minimum", type.range->first}, {"maximum", type.range->second}};
    case real: return {{"type", "number"}};
    case text: return {{"type", "string"}};
    case date: return {{"type", "string"}, {"pattern", "^[0-9]{4}-[0-9]{2}-[0-9]{2}$"}};
    case literal: return {{"const", type.word}};
    case named: return reference_to(type.word);
    case list: return {{"type", "array"}, {"items", parts[0]}};
    case tuple: return {{"type", "array"}, {"prefixItems", parts}, {"minItems", parts.size()}};
    case nullable: parts.push_back({{"type", "null"}}); [[fallthrough]];
    case one_of: return {{"anyOf", parts}};
  }
  return {};
}

Json struct_schema(const Model& model, const Struct& described) {
  Json schema = {{"type", "object"}, {"properties", Json::object()}, {"required", Json::array()}};
  for (const Field& field : described.fields) {
    if (!field.flat) {
      schema["properties"][field.name] = type_schema(field.type);
      if (!field.optional) schema["required"].push_back(field.name);
      continue;
    }
    const Json group = struct_schema(model, model.structs.at(field.type.word));
    const Json& required = group["required"];
    schema["properties"].update(group["properties"]);
    if (group.contains("dependentRequired")) schema["dependentRequired"].update(group["dependentRequired"]);
    if (field.optional) {
      // A group's first field tells whether it is there.
      schema["dependentRequired"][required[0].get<std::string>()] =
          Json(required.begin() + 1, required.end());
    } else {
      schema["required"].insert(schema["required"].end(), required.begin(), required.end());
    }
  }
  if (described.more_numbers) schema["additionalProperties"] = {{"type", "integer"}};
  return schema;
}

}  // namespace

std::string schema_of(const Model& model) {
  Json schema = {
      {"$schema", "https://json-schema.org/draft/2020-12/schema"},
      {"$comment", "Generated from common/protocol/ by `./dev generate`. Do not edit."},
      {"title", "Minewire's protocol"},
      {"description",
       "A Request goes to the WebSocket, a Message comes from it, and a Body answers an HTTP route. Later "
       "releases may add fields, so objects are open."},
      {"anyOf", Json::array({reference_to("Request"), reference_to("Message"), reference_to("Body")})},
  };
  Json& definitions = schema["$defs"];
  for (const auto& [name, type] : model.unions) definitions[name] = type_schema(type);
  for (const auto& [name, words] : model.enums) definitions[name] = {{"enum", words}};
  for (const auto& [name, described] : model.structs) definitions[name] = struct_schema(model, described);
  for (const Operation& operation : model.operations) {
    definitions[operation.request]["description"] = "Answered by " + operation.reply + " or ErrorMessage.";
  }
  return schema.dump(2) + "\n";
}

}  // namespace minewire::generate
