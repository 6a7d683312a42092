#pragma once

// The examples' one option, and their output.

#include <array>
#include <charconv>
#include <cstdlib>
#include <iostream>
#include <string_view>

// The N of `--frames N`, or 600 without it.
inline int framesWanted(int count, char** words) {
  if (count == 1) return 600;
  const std::string_view number =
      count == 3 && std::string_view(words[1]) == "--frames" ? words[2] : "";
  int frames = -1;
  const char* end = number.data() + number.size();
  if (std::from_chars(number.data(), end, frames).ptr == end && frames >= 0) return frames;
  std::cerr << "usage: " << words[0] << " [--frames N]\n";
  std::exit(2);
}

// With just enough digits to read back the very same numbers.
inline void printRow(int frame, double height, double energy) {
  std::cout << (frame == 0 ? "frame,height,energy\n" : "") << frame;
  for (const double value : {height, energy}) {
    std::array<char, 32> text{};
    std::to_chars(text.data(), text.data() + text.size(), value);
    std::cout << ',' << text.data();
  }
  std::cout << '\n';
}
