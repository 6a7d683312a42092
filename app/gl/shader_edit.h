#pragma once

#include <QString>

namespace spindrift {

// A learner's text in the place of some lines of a shader file.
struct ShaderEdit {
  // From the root of the source tree.
  QString file;
  int line = 0;
  int lineCount = 0;
  QString text;
};

struct ShaderFault {
  // Which edit, and which line of its text from 0; both −1 if the fault lies on no line.
  int edit = -1;
  int line = -1;
  QString message;
};

}  // namespace spindrift
