#pragma once

#include <optional>

#include <frusta/plan/frame_stats.hpp>

#include "gl/atlas.hpp"
#include "gl/borrowed_store.hpp"
#include "gl/program.hpp"
#include "gl/region.hpp"
#include "gl/samplers.hpp"
#include "gl/target_store.hpp"

namespace frusta::gl {

/// The GPU's copies of textures. Making or updating one changes bindings, so a frame prepares all before it draws.
class TextureStore {
public:
  /// Uploads are counted in `stats`.
  TextureStore(const Api& gl, TargetStore& targets, BorrowedStore& borrowed, Samplers& samplers, FrameStats& stats)
      : gl_{gl}, targets_{targets}, borrowed_{borrowed}, samplers_{samplers}, stats_{stats}, atlas_{gl} {}

  /// Brings the copy up to date. Throws if it is too large for the GPU.
  void prepare(const Texture& texture);
  /// The same for the textures that a shader has been given.
  void prepare(const Shader& shader);
  /// The same for a copy outside the atlas, which a plain sampler can read. Returns its name.
  GLuint prepare_alone(const Texture& texture);
  /// Plain colour samples the atlas too, so it needs storage even while it is empty.
  void prepare_atlas() { atlas_.prepare(); }

  /// Where a shader finds a prepared texture.
  Region region(const Texture& texture);
  /// Adds what a shader needs in order to sample `texture`, or the atlas if that is null.
  static void describe(const Texture* texture, Variant& variant);
  /// Binds that for `program`, which is in use. Returns log2 of the rows in one of the texture's pages.
  /// Shaders make any filter of a linear `sampler`. A nearest one is faster, if they read only the centres of texels.
  int bind(const Texture* texture, const Program& program, Filter sampler);
  /// Binds the textures that a shader has been given to the extra units.
  void bind(const Shader& shader);

  void sweep();
  [[nodiscard]] std::size_t size() const { return in_atlas_.size() + alone_.size(); }

private:
  struct Copy {
    Atlas::Place place{};
    Object texture{};
    std::optional<std::uint64_t> version{};  ///< Of the texels that it has.
  };

  Copy& in_atlas(const Texture& texture);
  /// A texture in the atlas gets one of these too if a shader is given it or the host is lent it.
  Copy& alone(const Texture& texture);
  GLuint name_alone(const Texture& texture);
  void refresh(Copy& copy, const detail::TextureData& data);
  void send_changes(const Copy& copy, const detail::TextureData& data);
  void write(const Copy& copy, const detail::TextureData& data, PixelRect part);
  const void* premultiplied_part(const detail::TextureData& data, PixelRect part);

  const Api& gl_;
  TargetStore& targets_;
  BorrowedStore& borrowed_;
  Samplers& samplers_;
  FrameStats& stats_;
  Atlas atlas_;
  ResourceCache<Copy> in_atlas_, alone_;
  std::vector<std::uint32_t> texels_;
};

}  // namespace frusta::gl
