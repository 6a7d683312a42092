cmake_minimum_required(VERSION 3.22)
project(SpindriftExamples LANGUAGES CXX)

if(NOT TARGET Spindrift::core)
  find_package(Spindrift REQUIRED)
endif()

foreach(name chain pool metal particles fluid)
  add_executable(${name} ${name}.cpp)
  target_link_libraries(${name} PRIVATE Spindrift::core)
endforeach()
