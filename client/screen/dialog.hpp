#pragma once

#include <functional>

#include "client/screen/canvas.hpp"
#include "client/screen/key.hpp"

namespace minewire::client {

// A page over the game: text that scrolls, followed by either choices or a form.
struct Dialog {
  struct Choice {
    Key key;
    std::string label;  // empty if the footer tells of it
    std::function<void()> act;
  };
  struct Field {
    std::string label;
    std::string value;
    bool secret = false;
  };

  std::string title;
  std::vector<std::string> lines;
  std::vector<Choice> choices;
  std::vector<Field> fields;
  std::function<void(std::vector<Field>)> submit;
  std::string keys;  // for the footer
  int focus = 0;
  int scroll = 0;

  // The action that the key asks for, if any. It is not run here, since it may replace this dialog.
  std::function<void()> press(const Input& input);
  void draw(Canvas& canvas, std::string_view notice);

 private:
  std::function<void()> edit(const Input& input);
};

}  // namespace minewire::client
