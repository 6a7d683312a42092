spindrift_sources(sources .)
add_library(spindrift_core STATIC ${sources})
target_include_directories(spindrift_core PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(spindrift_core PUBLIC glm::glm PRIVATE muparser::muparser)
target_precompile_headers(spindrift_core PRIVATE <algorithm> <functional> <memory> <span> <vector>
                          <glm/common.hpp> <glm/geometric.hpp> <glm/vec4.hpp>)
