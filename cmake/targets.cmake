include("${CMAKE_CURRENT_LIST_DIR}/dependencies.cmake")

# The settings of every target that holds Frusta's own code.
function(frusta_compile_options target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF
                        UNITY_BUILD_CODE_BEFORE_INCLUDE "// NOLINTNEXTLINE(bugprone-suspicious-include)")
  if(MSVC)
    target_compile_options(${target} PRIVATE /utf-8 /bigobj)
  elseif(MINGW)
    target_compile_options(${target} PRIVATE -Wa,-mbig-obj) # An unoptimised unity build outgrows the usual format.
  endif()
  if(FRUSTA_STRICT)
    target_compile_options(${target} PRIVATE -Werror -Wall -Wextra -Wpedantic -Wconversion -Wsign-conversion -Wshadow
                           -Wold-style-cast -Wnon-virtual-dtor -Woverloaded-virtual -Wformat=2 -Wimplicit-fallthrough)
  endif()
endfunction()

# Adds frusta::NAME, built from the sources of the rooms that follow, and finds what it links.
function(frusta_library name)
  frusta_find_dependencies(${name})
  if(frusta_missing)
    message(FATAL_ERROR "${frusta_missing}")
  endif()

  list(TRANSFORM ARGN APPEND "/*.cpp" OUTPUT_VARIABLE patterns)
  file(GLOB sources CONFIGURE_DEPENDS ${patterns})
  add_library(frusta_${name} ${sources})
  add_library(frusta::${name} ALIAS frusta_${name})
  target_include_directories(frusta_${name} PUBLIC "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>"
                             PRIVATE "${PROJECT_SOURCE_DIR}/src")
  frusta_compile_options(frusta_${name})
  # A game may set these for all that uses its glm. They are free to differ, and the sources need what they take away.
  target_compile_options(frusta_${name} PRIVATE -UGLM_FORCE_EXPLICIT_CTOR -UGLM_FORCE_XYZW_ONLY)
  # In position-independent code, GCC would otherwise inline no function that another file could call.
  target_compile_options(frusta_${name} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)

  # The headers have no export macros, so static and shared libraries are made of the same objects.
  set_target_properties(frusta_${name} PROPERTIES
    EXPORT_NAME ${name} VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR}
    POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET default WINDOWS_EXPORT_ALL_SYMBOLS ON DEFINE_SYMBOL "")
  set_property(TARGET frusta_${name} APPEND PROPERTY INSTALL_RPATH "$<IF:$<PLATFORM_ID:Darwin>,@loader_path,$ORIGIN>")
endfunction()

# Stops with advice unless FOUND is true.
function(frusta_require found what debian_package)
  if(NOT found)
    set(frusta_missing "")
    frusta_advise("${what}" "${debian_package}")
    message(FATAL_ERROR "${frusta_missing}")
  endif()
endfunction()
