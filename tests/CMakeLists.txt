find_package(Qt6 REQUIRED COMPONENTS Test)

add_library(spindrift_test_support STATIC support/trial.cpp)
target_link_libraries(spindrift_test_support PUBLIC spindrift_lessons Qt6::Test)
target_precompile_headers(spindrift_test_support PRIVATE <QTest> <functional> <memory> <span>
                          <glm/common.hpp> <glm/geometric.hpp> <glm/vec4.hpp>)

# Each FOLDER/NAME_test.cpp is a program and a test, which may run through a wrapper.
function(spindrift_tests folder)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "LINK;THROUGH")
  file(GLOB files CONFIGURE_DEPENDS ${folder}/*_test.cpp)
  foreach(file IN LISTS files)
    get_filename_component(name ${file} NAME_WE)
    add_executable(${name} ${file})
    set_target_properties(${name} PROPERTIES AUTOMOC ON)
    target_link_libraries(${name} PRIVATE spindrift_test_support ${arg_LINK})
    if(NOT arg_LINK)
      target_precompile_headers(${name} REUSE_FROM spindrift_test_support)
    endif()
    add_test(NAME ${name} COMMAND ${arg_THROUGH} $<TARGET_FILE:${name}>)
  endforeach()
endfunction()

# On X11 systems the tests start their own display, whether or not there is a desktop.
if(UNIX AND NOT APPLE)
  set(own_display ${CMAKE_CURRENT_SOURCE_DIR}/support/with-display)
endif()

spindrift_tests(core)
spindrift_tests(lessons)
spindrift_tests(gl LINK spindrift_gl THROUGH ${own_display})
