include(CMakeFindDependencyMacro)
find_dependency(glm)
find_dependency(muparser)
include(${CMAKE_CURRENT_LIST_DIR}/SpindriftTargets.cmake)
