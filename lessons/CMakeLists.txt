add_library(spindrift_lessons STATIC)
spindrift_sources(spindrift_lessons kit chapters course)
target_link_libraries(spindrift_lessons PUBLIC spindrift_core Qt6::Core)
# Debian 12's CMake package for md4c names a library that it does not depend on.
find_path(MD4C_INCLUDE_DIR md4c.h REQUIRED)
find_library(MD4C_LIBRARY md4c REQUIRED)
target_include_directories(spindrift_lessons SYSTEM PRIVATE ${MD4C_INCLUDE_DIR})
target_link_libraries(spindrift_lessons PRIVATE ${MD4C_LIBRARY})
target_precompile_headers(spindrift_lessons PRIVATE <QCoreApplication> <QStringList> <functional> <memory>
                          <span> <variant> <glm/common.hpp> <glm/geometric.hpp> <glm/vec4.hpp> <glm/mat4x4.hpp> <QRegularExpression>)

# The code pane cuts its snippets from the very files that were compiled, so those are embedded too.
file(GLOB_RECURSE embedded CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/*)
file(GLOB_RECURSE shown CONFIGURE_DEPENDS ../core/*.cpp ../core/*.h chapters/*.cpp course/lab/start.cpp ../app/gl/*.cpp)
qt_add_resources(spindrift_lessons embedded PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${embedded} ${shown})

find_package(Qt6 REQUIRED COMPONENTS LinguistTools)
file(GLOB translations CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
qt_add_translation(compiled ${translations} OPTIONS -silent)
qt_add_resources(spindrift_lessons translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})
