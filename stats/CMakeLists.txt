swarmsmith_library(stats friedman.cpp ranks.cpp wilcoxon.cpp)
target_link_libraries(swarmsmith_stats PRIVATE Boost::headers)
