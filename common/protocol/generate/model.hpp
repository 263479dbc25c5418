#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

// The protocol's types as data, from which its TypeScript and its JSON Schema are written.
namespace minewire::generate {

struct Type {
  enum class Kind { boolean, integer, real, text, date, literal, named, nullable, list, tuple, one_of };

  Kind kind{};
  std::string word;         // a literal's text, or the name of a definition
  std::vector<Type> parts;  // what it holds, or chooses from
  std::optional<std::pair<int, int>> range;
  std::string label;  // as a part of a tuple
};

struct Field {
  std::string name;
  Type type;
  bool optional = false;
  bool flat = false;  // stands for the fields of the struct that its type names
};

struct Struct {
  std::vector<Field> fields;
  bool more_numbers = false;
};

struct Operation {
  std::string op;
  std::string request;
  std::string reply;
};

struct Model {
  std::map<std::string, std::vector<std::string>> enums;
  std::map<std::string, Struct> structs;
  std::map<std::string, Type> unions;
  std::vector<Operation> operations;
};

Model model_of_protocol();

std::string typescript_of(const Model& model);
std::string schema_of(const Model& model);

}  // namespace minewire::generate
