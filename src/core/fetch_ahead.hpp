#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>

namespace frusta::detail {

/// Asks the processor for some bytes that will soon be read. They need not exist.
inline void fetch_ahead([[maybe_unused]] const void* first, [[maybe_unused]] std::size_t bytes) {
#ifdef __GNUC__
  constexpr std::size_t cache_line = 64;
  for (std::size_t offset = 0; offset < bytes + cache_line - 1; offset += cache_line) {
    const std::uintptr_t address = std::bit_cast<std::uintptr_t>(first) + std::min(offset, bytes - 1);
    __builtin_prefetch(std::bit_cast<const void*>(address));
  }
#endif
}

}  // namespace frusta::detail
