# A thin front to CMake that first installs the Debian packages that are missing.

BUILD ?= build
CMAKE_FLAGS ?=
JOBS ?= $(shell nproc)
MAKEFLAGS += --no-print-directory

PACKAGES := g++ cmake libhwy-dev libtbb-dev libcli11-dev libtomlplusplus-dev libfmt-dev \
            libboost-dev nlohmann-json3-dev libhdf5-dev libopenmpi-dev libcsv-dev node-d3 \
            libbox2d-dev libpugixml-dev
ARM_PACKAGES := g++-arm-linux-gnueabi qemu-user
TEST_PACKAGES := doctest-dev openmpi-bin python3-h5py python3-pandas chromium graphviz \
                 $(ARM_PACKAGES)
LINT_PACKAGES := clang-19 clang-format-19 clang-tidy-19 doctest-dev libenki-dev
SOURCES = $(shell find core robots controllers sim stats interop design report cli bench tests \
                       -name '*.cpp' -o -name '*.hpp' -o -name '*.inl')

# $(call build,extra packages,extra CMake flags,target)
define build
	@cmake/install-missing $(PACKAGES) $(1)
	cmake -S . -B $(BUILD) $(2) $(CMAKE_FLAGS)
	cmake --build $(BUILD) --parallel $(JOBS) --target $(3)
endef

.PHONY: all demo test bench lint format clean
.NOTPARALLEL:

all:
	$(call build,,,swarmsmith)

demo: all
	$(BUILD)/swarmsmith design foraging --method chocolate --budget 100000 --out $(BUILD)/demo.txt
	$(BUILD)/swarmsmith show --controller $(BUILD)/demo.txt

test:
	$(call build,$(TEST_PACKAGES),-DSWARMSMITH_TESTS=ON,all)
	ctest --test-dir $(BUILD) --parallel $(JOBS) --output-on-failure --no-tests=error

BENCH ?= speed
BENCH_PACKAGES_irace := r-cran-irace
BENCH_PACKAGES_exports := $(ARM_PACKAGES)
bench:
	$(call build,libenki-dev $(BENCH_PACKAGES_$(BENCH)),-DSWARMSMITH_BENCHMARKS=ON,swarmsmith-bench)
	$(BUILD)/swarmsmith-bench $(BENCH)

# One unity file per target, because clang-tidy spends most of its time on library headers.
# clang 19 reports a deprecation inside libstdc++ 12's stable_sort; g++ checks ours.
lint:
	@cmake/install-missing $(PACKAGES) $(LINT_PACKAGES)
	@clang-format-19 --dry-run --Werror $(SOURCES)
	cmake -S . -B $(BUILD)/lint -DSWARMSMITH_TESTS=ON -DSWARMSMITH_BENCHMARKS=ON \
	      -DCMAKE_CXX_COMPILER=clang++-19 -DCMAKE_UNITY_BUILD=ON -DCMAKE_UNITY_BUILD_BATCH_SIZE=0
	run-clang-tidy-19 -quiet -j $(JOBS) -p $(BUILD)/lint -config-file .clang-tidy \
	      -extra-arg=-Wno-deprecated-declarations

format:
	@clang-format-19 -i $(SOURCES)

clean:
	rm -rf $(BUILD)
