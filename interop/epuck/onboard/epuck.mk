# `make check` runs the self-test here. `make robot` builds it and the controller for the robots.

TOOLCHAIN ?= /usr/local/angstrom/arm
ROBOT_CXX ?= $(TOOLCHAIN)/bin/arm-angstrom-linux-gnueabi-g++
# Where ARGoS and its e-puck plug-in are installed for the robots.
ROBOT_ARGOS ?= $(TOOLCHAIN)/arm-angstrom-linux-gnueabi/usr
# What runs a self-test that CXX built for another processor, such as qemu-arm.
EMULATOR ?=

CXXFLAGS ?= -O2
FLAGS = -std=gnu++98 -Isrc $(CPPFLAGS) $(CXXFLAGS)
ONBOARD = src/interop/epuck/onboard

.PHONY: check robot clean

check:
	$(CXX) $(FLAGS) -o self-test $(ONBOARD)/self_test.cpp program.cpp $(LDFLAGS)
	$(EMULATOR) ./self-test recording.txt

robot:
	$(ROBOT_CXX) $(FLAGS) -o robot-self-test $(ONBOARD)/self_test.cpp program.cpp $(LDFLAGS)
	$(ROBOT_CXX) $(FLAGS) -I$(ROBOT_ARGOS)/include -o robot-controller $(ONBOARD)/adapter.cpp \
	    program.cpp -L$(ROBOT_ARGOS)/lib/argos3 -Wl,-rpath,/usr/lib/argos3 $(LDFLAGS) \
	    -largos3plugin_epuck_epuck -largos3core_epuck -lpthread

clean:
	rm -f self-test robot-self-test robot-controller
