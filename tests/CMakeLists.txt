add_subdirectory(cross)
add_subdirectory(threads)
if(CODEBREAKER_ENGINE_ONLY)
    return()
endif()

find_package(Qt6 REQUIRED COMPONENTS Test)

add_library(test_support STATIC support/encoded.cpp support/scratch_profile.cpp support/suite.cpp)
target_link_libraries(test_support PUBLIC codebreaker_text Qt6::Test)
target_compile_definitions(test_support PUBLIC TEST_DATA_DIR="${CMAKE_CURRENT_SOURCE_DIR}/data")

# One program for each folder, and one CTest entry for each of its NAME_test.cpp files. Those are found, not
# listed, so that no suite can be forgotten. The arguments are the program's other sources.
function(codebreaker_add_tests program)
    file(GLOB suites CONFIGURE_DEPENDS *_test.cpp)
    add_executable(${program} ${suites} ${ARGN})
    set_target_properties(${program} PROPERTIES AUTOMOC ON RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
    target_link_libraries(${program} PRIVATE test_support)
    target_precompile_headers(${program} PRIVATE <QTest>)
    # Most tests take far longer to compile than to run. The naive solver of the engine's is the exception.
    if(NOT DEFINED CMAKE_UNITY_BUILD) # which is off to lint a single file
        set_target_properties(${program} PROPERTIES UNITY_BUILD ON)
    endif()
    if(NOT program STREQUAL core_tests)
        target_compile_options(${program} PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang>:-O0>)
    endif()
    foreach(source IN LISTS suites)
        string(REGEX REPLACE ".*/(.+)_test\\.cpp$" "\\1" suite ${source})
        add_test(NAME ${program}.${suite} COMMAND ${program} ${suite})
        set_tests_properties(${program}.${suite} PROPERTIES ENVIRONMENT QT_QPA_PLATFORM=offscreen)
    endforeach()
endfunction()

add_subdirectory(cli)
add_subdirectory(bench)
add_subdirectory(core)
add_subdirectory(picture)
add_subdirectory(text)
add_subdirectory(ui)
if(WIN32)
    add_subdirectory(windows)
endif()

if(CODEBREAKER_FUZZ)
    add_subdirectory(fuzz)
endif()

# A source file for each header, which includes nothing else. Highway's -inl.h files are no headers of that kind.
file(GLOB_RECURSE headers RELATIVE ${PROJECT_SOURCE_DIR} ../app/*.h ../core/*.h ../ui/*.h *.h)
list(FILTER headers EXCLUDE REGEX "-inl\\.h$")
add_library(lone_headers OBJECT EXCLUDE_FROM_ALL)
foreach(header IN LISTS headers)
    file(CONFIGURE OUTPUT lone/${header}.cpp CONTENT "#include \"${header}\"\n")
    target_sources(lone_headers PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/lone/${header}.cpp)
endforeach()
set_target_properties(lone_headers PROPERTIES UNITY_BUILD OFF EXPORT_COMPILE_COMMANDS OFF)
# It links none of the project's libraries, so that none has to be built first.
target_link_libraries(lone_headers PRIVATE Qt6::Test Qt6::Widgets hwy::hwy)
target_include_directories(lone_headers PRIVATE ${PROJECT_SOURCE_DIR} $<TARGET_PROPERTY:codebreaker_ui,INCLUDE_DIRECTORIES>)
target_compile_definitions(lone_headers PRIVATE CLI_PROGRAM="" TEST_DATA_DIR="")

set(prefix ${CMAKE_CURRENT_BINARY_DIR}/installed)
set(emulator ${CMAKE_CROSSCOMPILING_EMULATOR})
add_test(NAME package.install
         COMMAND ${CMAKE_COMMAND} --install ${PROJECT_BINARY_DIR} --prefix ${prefix} --component engine)
add_test(NAME package.find_package
         COMMAND ${CMAKE_CTEST_COMMAND} --build-and-test ${CMAKE_CURRENT_SOURCE_DIR}/package package
                 --build-generator ${CMAKE_GENERATOR}
                 --build-options -DCodebreaker_ROOT=${prefix} -DCMAKE_FIND_ROOT_PATH=${prefix} -Dhwy_DIR=${hwy_DIR}
                                 -DCMAKE_TOOLCHAIN_FILE=${CMAKE_TOOLCHAIN_FILE}
                                 -DCMAKE_CXX_COMPILER=${CMAKE_CXX_COMPILER} -DCMAKE_CXX_FLAGS=${CMAKE_CXX_FLAGS}
                 --test-command ${emulator} ${CMAKE_CURRENT_BINARY_DIR}/package/first_guess${CMAKE_EXECUTABLE_SUFFIX})
set_tests_properties(package.install PROPERTIES FIXTURES_SETUP installed)
set_tests_properties(package.find_package PROPERTIES FIXTURES_REQUIRED installed
                     PASS_REGULAR_EXPRESSION "64 candidates, total 206")
set_tests_properties(package.find_package PROPERTIES FIXTURES_SETUP caller)

# What programs written against a release rely on, and files that it stored. They use nothing else from the tests.
function(codebreaker_freeze release stored)
    add_executable(${release}_programs ${release}/programs.cpp)
    set_target_properties(${release}_programs PROPERTIES AUTOMOC ON RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
    target_link_libraries(${release}_programs PRIVATE Qt6::Test)
    target_compile_definitions(${release}_programs PRIVATE
        CLI_PROGRAM="$<TARGET_FILE:codebreaker-cli>" WINDOW_PROGRAM="$<TARGET_FILE:codebreaker>"
        STORED_DIR="${CMAKE_CURRENT_SOURCE_DIR}/${stored}")
    add_dependencies(${release}_programs codebreaker-cli codebreaker)
    add_test(NAME ${release}.programs COMMAND ${release}_programs)

    # tests/package builds headers.cpp against the installed engine.
    add_test(NAME ${release}.headers
             COMMAND ${emulator} ${CMAKE_CURRENT_BINARY_DIR}/package/${release}_headers${CMAKE_EXECUTABLE_SUFFIX})
    set_tests_properties(${release}.headers PROPERTIES FIXTURES_REQUIRED caller)
    add_test(NAME ${release}.unedited WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
             COMMAND ${CMAKE_COMMAND} -DSUMS=tests/${release}/SHA256SUMS -P tests/unedited.cmake)
endfunction()

codebreaker_freeze(release1 data/stored)
codebreaker_freeze(release2 data/stored/release2)
