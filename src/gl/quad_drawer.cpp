#include "gl/quad_drawer.hpp"

#include <algorithm>
#include <bit>

#include "draw/baked_data.hpp"
#include "draw/check_image.hpp"
#include "gl/annotations.hpp"
#include "gl/failures.hpp"
#include "gl/tables.hpp"
#include "plan/whole_texels.hpp"

namespace frusta::gl {
namespace {

using detail::Kind;

constexpr std::size_t max_quads_in_call = std::size_t{1} << 17U;  // Keeps the index buffer to 3 MiB.
/// llvmpipe finishes sooner when it rasterises items while they are still in the processor's cache.
constexpr std::size_t quads_between_software_flushes = 2048;

std::size_t reachable_bytes(const Api& gl) {
  return static_cast<std::size_t>(gl.max_buffer_texels) * texel_bytes;
}

const detail::QuadView& quads_of(const plan::DrawQuads& draw, const plan::Plan& plan) {
  return draw.baked != nullptr ? draw.baked->data().quads : plan.streams[draw.stream].quads;
}

Variant variant_of(const plan::DrawQuads& draw, const detail::QuadView& quads, const Drawing& drawing) {
  const detail::KindSet kinds = draw.style.edges == plan::Edges::hard ? quads.kinds.hard_ones() : quads.kinds;
  Variant variant{Family::quad};
  TextureStore::describe(draw.style.texture, variant);
  variant.add_if(kinds.has(Kind::line) || kinds.has(Kind::triangle), Feature::lines);
  variant.add_if(kinds.has(Kind::field), Feature::fields);
  variant.add_if(kinds.has(Kind::box), Feature::boxes);
  variant.add_if(kinds.has(Kind::segment), Feature::segments);
  variant.add_if(kinds.has(Kind::facet), Feature::facets);
  variant.add_if(quads.spaces.size() == 1, Feature::one_space);
  variant.add_if(draw.baked != nullptr, Feature::baked);
  variant.add_if(draw.baked != nullptr || drawing.upload.has_table_texture(), Feature::table_texture);
  variant.add_if(draw.style.shader != nullptr ? quads.textures.empty() : !quads.needs.nearest && !quads.needs.linear,
                 Feature::untextured);
  variant.add_if(!quads.needs.plain, Feature::all_textured);
  variant.add_if(!quads.needs.nearest, Feature::all_linear);
  variant.add_if(quads.needs.nearest && draw.style.shader == nullptr && drawing.pipeline.camera().is_orthographic(),
                 Feature::orthographic);
  return variant;
}

Filter sampler_for(const plan::DrawQuads& draw, const detail::QuadView& quads, bool has_texels_on_units,
                   const plan::Camera& camera) {
  if (camera.view.pixel_snap() == PixelSnap::art) return Filter::linear;
  const bool unfiltered = has_texels_on_units && draw.style.shader == nullptr && plan::has_units_on_pixels(camera);
  return unfiltered || !quads.needs.linear ? Filter::nearest : Filter::linear;
}

}  // namespace

void QuadDrawer::prepare(const BakedList& baked) {
  for (const auto& held : baked.data().quads.textures) drawing_.textures.prepare(held.texture);
  if (!baked.data().quads.records.empty()) copy_of(baked);
}

bool QuadDrawer::follows_last(const plan::DrawQuads& draw) const {
  plan::QuadStyle style = draw.style;
  style.blend = last_.draw.style.blend;
  return last_.revision == drawing_.pipeline.revision() && draw.stream == last_.draw.stream &&
         draw.baked == last_.draw.baked && style == last_.draw.style;
}

void QuadDrawer::prepare(const plan::DrawQuads& draw, const plan::Plan& plan) {
  if (const std::size_t quads = std::min<std::size_t>(draw.first + draw.count, max_quads_in_call);
      quads > indexed_quads_)
    hold_indices(quads);
  if (follows_last(draw)) return;
  if (draw.baked != nullptr) prepare(*draw.baked);
  drawing_.prepare(variant_of(draw, quads_of(draw, plan), drawing_), draw.style.shader);
  last_ = {draw, drawing_.pipeline.revision()};
}

const QuadDrawer::Baked& QuadDrawer::copy_of(const BakedList& baked) {
  return baked_.get(baked, [&] {
    const detail::QuadView& quads = baked.data().quads;
    std::size_t texels = quads.records.size_bytes() / texel_bytes;
    Baked copy{make_bound_texture(gl_, GL_TEXTURE_2D, GL_NEAREST), place_tables(quads, texels),
               gl_.is_llvmpipe && plan::has_texels_on_units(quads)};
    const glm::ivec2 size = table_size(gl_, texels);

    // The rows that are all records are sent from where they are, and only the rest are put together.
    const std::span records = std::as_bytes(quads.records);
    const std::size_t row_bytes = detail::area_of({size.x, 1}) * texel_bytes;
    const auto rows = static_cast<int>(records.size() / row_bytes);
    std::vector<std::byte> rest(detail::area_of({size.x, size.y - rows}) * texel_bytes);
    put_tables(quads, drawing_.textures, put(records.last(records.size() % row_bytes), rest.data()));
    allocate_tables(gl_, size, nullptr);
    const auto send = [&] {
      gl_.TexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, size.x, rows, GL_RGBA_INTEGER, GL_UNSIGNED_INT, records.data());
      gl_.TexSubImage2D(GL_TEXTURE_2D, 0, 0, rows, size.x, size.y - rows, GL_RGBA_INTEGER, GL_UNSIGNED_INT,
                        rest.data());
    };
    allocate(gl_, send, "a table of size ", size);  // A driver may put off allocating until now.
    label(gl_, GL_TEXTURE, copy.tables, "baked list");
    ++drawing_.stats.resource_uploads;
    drawing_.stats.uploaded_bytes += detail::area_of(size) * texel_bytes;
    return copy;
  });
}

void QuadDrawer::set_up(const plan::DrawQuads& draw, const detail::QuadView& quads) {
  const FrameUpload& upload = drawing_.upload;
  const Baked* baked = draw.baked != nullptr ? &copy_of(*draw.baked) : nullptr;
  const Program& program =
      drawing_.use(variant_of(draw, quads, drawing_), draw.style.shader, draw.style.depth, draw.style.blend);

  gl_.Disable(GL_CULL_FACE);
  gl_.BindVertexArray(vertex_array_.name());
  if (program.has(Uniform::tables)) {
    bind_texture(gl_, tables_unit, GL_TEXTURE_2D, (baked != nullptr ? baked->tables : upload.slot().tables).name());
    program.set(Uniform::table_bits, table_width_bits(gl_));
  }
  const bool on_units = baked != nullptr ? baked->has_texels_on_units : upload.stream(draw.stream).has_texels_on_units;
  const Filter sampler = sampler_for(draw, quads, on_units, drawing_.pipeline.camera());
  program.set(Uniform::page_bits, drawing_.textures.bind(draw.style.texture, program, sampler));
  program.set(Uniform::table_starts, baked != nullptr ? baked->table_starts : upload.stream(draw.stream).table_starts);
  gl_.Uniform4fv(program.location(Uniform::space), 3,
                 std::bit_cast<std::array<float, 12>>(quads.spaces.front()).data());
  last_ = {draw, drawing_.pipeline.revision(), &program};
}

void QuadDrawer::draw(const plan::DrawQuads& draw, const plan::Plan& plan) {
  if (follows_last(draw)) {
    if (std::exchange(last_.draw.style.blend, draw.style.blend) != draw.style.blend)
      drawing_.pipeline.use_blend(*last_.program, draw.style.blend);
  } else {
    set_up(draw, quads_of(draw, plan));
  }
  const Program& program = *last_.program;
  const FrameUpload& upload = drawing_.upload;
  const std::size_t stride = draw.baked != nullptr ? sizeof(std::uint32_t) : sizeof(detail::Record);
  const std::size_t start = draw.baked != nullptr ? upload.indices_offset() : upload.stream(draw.stream).offset;
  const auto call = [&](std::size_t first, std::size_t span, std::size_t count, std::size_t elements) {
    const auto first_record = static_cast<int>(reach(start + first * stride, span * stride) / stride);
    if (std::exchange(last_.first_record, first_record) != first_record)
      program.set(Uniform::first_record, first_record);
    gl_.DrawElements(GL_TRIANGLES, static_cast<GLsizei>(count * std::tuple_size_v<plan::QuadCorners>), GL_UNSIGNED_INT,
                     buffer_offset(elements));
  };
  if (draw.gathered) {
    gl_.BindBuffer(GL_ELEMENT_ARRAY_BUFFER, upload.slot().buffer.name());
    call(draw.first, draw.count, draw.gathered->count,
         upload.elements_offset() + draw.gathered->first * sizeof(plan::QuadCorners));
    gl_.BindBuffer(GL_ELEMENT_ARRAY_BUFFER, indices_.name());
    ++drawing_.stats.draw_calls;
    return;
  }
  const std::size_t end = std::size_t{draw.first} + draw.count;
  for (std::size_t first = draw.first; first < end; ++drawing_.stats.draw_calls) {
    const std::size_t last = first + std::min({end - first, max_quads_in_call, reachable_bytes(gl_) / stride});
    while (first < last) {
      const std::size_t count = gl_.is_llvmpipe ? std::min(last - first, quads_between_software_flushes) : last - first;
      // Starting further into the indices costs a driver less than a change of uniform.
      const bool from_start =
          first + count <=
          std::min(indexed_quads_, (reachable_bytes(gl_) - std::min(start, reachable_bytes(gl_))) / stride);
      const std::size_t skipped = from_start ? first : 0;
      call(first - skipped, skipped + count, count, skipped * sizeof(plan::QuadCorners));
      first += count;
      if (gl_.is_llvmpipe && first < end) gl_.Flush();
    }
  }
}

void QuadDrawer::hold_indices(std::size_t quads) {
  std::vector<plan::QuadCorners> indices;
  for (std::uint32_t item = 0; item < std::bit_ceil(quads); ++item) indices.push_back(plan::corners_of_quad(item));
  gl_.BindVertexArray(vertex_array_.name());
  gl_.BindBuffer(GL_ELEMENT_ARRAY_BUFFER, indices_.name());
  label(gl_, GL_VERTEX_ARRAY, vertex_array_, "2D items");
  label(gl_, GL_BUFFER, indices_, "2D indices");
  indexed_quads_ = 0;
  allocate_buffer(gl_, GL_ELEMENT_ARRAY_BUFFER, std::span{indices}.size_bytes(), indices.data(), GL_STATIC_DRAW);
  indexed_quads_ = std::bit_ceil(quads);
}

void QuadDrawer::prepare_spill() {
  if (spill_.name() != 0 || drawing_.upload.instances_offset() <= reachable_bytes(gl_)) return;
  Object spill = make_buffer(gl_);
  gl_.BindBuffer(GL_COPY_WRITE_BUFFER, spill.name());
  label(gl_, GL_BUFFER, spill, "records out of reach");
  allocate_buffer(gl_, GL_COPY_WRITE_BUFFER, std::min(reachable_bytes(gl_), max_quads_in_call * sizeof(detail::Record)),
                  nullptr, GL_STREAM_COPY);
  spill_ = std::move(spill);
}

// Binds a buffer texture that shows those bytes of the upload, and returns where they are in it.
std::size_t QuadDrawer::reach(std::size_t offset, std::size_t bytes) {
  const UploadRing::Slot& slot = drawing_.upload.slot();
  if (offset + bytes <= reachable_bytes(gl_)) {
    if (!std::exchange(last_.records_bound, true))
      bind_texture(gl_, records_unit, GL_TEXTURE_BUFFER, slot.records.name());
    return offset;
  }
  // A buffer texture reaches only so far into its buffer, so the GPU copies later records to the start of another.
  gl_.BindBuffer(GL_COPY_READ_BUFFER, slot.buffer.name());
  gl_.BindBuffer(GL_COPY_WRITE_BUFFER, spill_.name());
  gl_.CopyBufferSubData(GL_COPY_READ_BUFFER, GL_COPY_WRITE_BUFFER, static_cast<GLintptr>(offset), 0,
                        static_cast<GLsizeiptr>(bytes));
  last_.records_bound = false;
  bind_buffer_texture(gl_, spill_records_.name(), spill_.name());
  return 0;
}

}  // namespace frusta::gl
