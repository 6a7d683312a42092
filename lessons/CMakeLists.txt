if(NOT EMSCRIPTEN)
  include(libraries.cmake)
endif()

set(readers spindrift_md4c spindrift_minizip spindrift_yaml spindrift_duktape)
add_library(spindrift_lessons STATIC)
file(GLOB drawings LIST_DIRECTORIES ON chapters/*/drawing)
spindrift_sources(spindrift_lessons kit lua ${drawings})
target_link_libraries(spindrift_lessons PUBLIC spindrift_core Qt6::Core PRIVATE spindrift_lua ${readers})

# So that the few loops which are marked VECTORISED are.
target_compile_options(spindrift_lessons PRIVATE "$<$<CXX_COMPILER_ID:GNU>:-fvect-cost-model=dynamic;-fno-trapping-math>")

# What is left in the chapters runs once, to make the catalog, and the course when a page or a file is opened.
add_library(spindrift_seldom_run OBJECT)
spindrift_sources(spindrift_seldom_run chapters course EXCEPT /drawing/)
target_link_libraries(spindrift_seldom_run PRIVATE spindrift_core Qt6::Core ${readers})
target_compile_options(spindrift_seldom_run PRIVATE ${seldom_run})
# Each has its own: GCC 12 may crash on a header that was precompiled with other optimisations.
foreach(target spindrift_lessons spindrift_seldom_run)
  target_precompile_headers(${target} PRIVATE <QCoreApplication> <QStringList> <functional> <memory> <span> <variant>
                            <glm/common.hpp> <glm/geometric.hpp> <glm/vec4.hpp> <glm/mat4x4.hpp> <QRegularExpression>)
endforeach()
target_sources(spindrift_lessons PRIVATE $<TARGET_OBJECTS:spindrift_seldom_run>)

# The code pane cuts its snippets from the very files that were compiled, so those are embedded too.
file(GLOB_RECURSE embedded CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/*)
file(GLOB_RECURSE shown CONFIGURE_DEPENDS ../core/*.cpp ../core/*.h ../core/LICENSE chapters/*.cpp course/lab/start.cpp ../app/gl/*.cpp)
qt_add_resources(spindrift_lessons embedded PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${embedded} ${shown})

include(mathjax.cmake)

find_package(Qt6 REQUIRED COMPONENTS LinguistTools)
file(GLOB translations CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
qt_add_translation(compiled ${translations} OPTIONS -silent)
qt_add_resources(spindrift_lessons translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})
