# Builds the plug-in that the experiment loads. pkg-config must find ARGoS, with argos3-epuck
# installed in it.

ARGOS_CFLAGS = $(shell pkg-config --cflags argos3_simulator) \
               $(shell pkg-config --silence-errors --cflags lua5.2 || \
                       pkg-config --silence-errors --cflags lua5.3)
ARGOS_LIBS = $(shell pkg-config --libs argos3_simulator) \
             -largos3plugin_simulator_entities -largos3plugin_simulator_epuck
CXXFLAGS ?= -O2
FLAGS = -shared -fPIC -Isrc $(CPPFLAGS) $(CXXFLAGS) $(LDFLAGS)
SOURCES = $(shell find src -name '*.cpp')

libswarmsmith.so: program.cpp libswarmsmith_kit.so
	$(CXX) $(FLAGS) -o $@ program.cpp -Wl,--no-as-needed,-rpath,'$$ORIGIN' -L. -lswarmsmith_kit

# The same for every mission, model and controller.
libswarmsmith_kit.so: $(shell find src -type f)
	@pkg-config --print-errors --exists argos3_simulator
	$(CXX) -std=gnu++20 -ffp-contract=off -w $(FLAGS) $(ARGOS_CFLAGS) -o $@ $(SOURCES) $(ARGOS_LIBS)
