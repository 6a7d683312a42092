spindrift_sources(sources .)
add_library(spindrift_core STATIC ${sources})
target_include_directories(spindrift_core PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(spindrift_core PUBLIC glm::glm PRIVATE muparser::muparser)
target_precompile_headers(spindrift_core PRIVATE <algorithm> <functional> <memory> <span> <vector>
                          <glm/common.hpp> <glm/geometric.hpp> <glm/vec4.hpp>)

# Lets loops that choose between two values be vectorised. It changes no result.
target_compile_options(spindrift_core PRIVATE $<$<NOT:$<BOOL:${MSVC}>>:-fno-trapping-math>)
# Without OpenMP the tuned solver keeps to one thread.
find_package(OpenMP COMPONENTS CXX)
if(OpenMP_CXX_FOUND)
  set_source_files_properties(fluid/tuned/shares.cpp PROPERTIES COMPILE_OPTIONS "${OpenMP_CXX_FLAGS}" SKIP_PRECOMPILE_HEADERS ON)
  target_link_libraries(spindrift_core PRIVATE ${OpenMP_CXX_LIBRARIES})
endif()
