spindrift_sources(sources gl)
add_library(spindrift_gl STATIC ${sources})
target_link_libraries(spindrift_gl PUBLIC spindrift_lessons Qt6::Gui Qt6::OpenGL)
target_precompile_headers(spindrift_gl PRIVATE <QOpenGLExtraFunctions> <QOpenGLShaderProgram> <QImage>
                          <glm/common.hpp> <glm/geometric.hpp> <glm/vec4.hpp>)

spindrift_sources(sources ui)
add_library(spindrift_ui STATIC ${sources})
set_target_properties(spindrift_ui PROPERTIES AUTOMOC ON)
if(NOT SPINDRIFT_QCUSTOMPLOT)
  target_compile_definitions(spindrift_ui PRIVATE QCUSTOMPLOT_USE_LIBRARY)
endif()
target_link_libraries(spindrift_ui PUBLIC spindrift_gl Qt6::Widgets
                      PRIVATE Qt6::OpenGLWidgets Qt6::PrintSupport Qt6::Svg QCustomPlotQt6::QCustomPlotQt6)
target_precompile_headers(spindrift_ui PRIVATE <QApplication> <QBoxLayout> <QLabel> <QPainter> <QPushButton>
                          <QTimer> <QtGui/qevent.h> <glm/common.hpp> <glm/geometric.hpp> <glm/vec4.hpp>)

spindrift_sources(sources cli)
add_executable(spindrift main.cpp ${sources})
target_compile_definitions(spindrift PRIVATE SPINDRIFT_VERSION="${PROJECT_VERSION}")
target_link_libraries(spindrift PRIVATE spindrift_ui)
set_target_properties(spindrift PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

add_subdirectory(package)
