#pragma once

#include <QTest>

#include "app/gl/graphics.h"

// The main() of a test that draws. `Test` is constructed from the Graphics, which is null without GL.
#define SPINDRIFT_GL_TEST_MAIN(Application, Test)        \
  int main(int argc, char** argv) try {                  \
    spindrift::Graphics::prepare();                      \
    const Application application(argc, argv);           \
    const auto graphics = spindrift::Graphics::create(); \
    Test test(graphics.get());                           \
    return QTest::qExec(&test, argc, argv);              \
  } catch (const std::exception& error) {                \
    qCritical("%s", error.what());                       \
    return 1;                                            \
  }
