#include "gl/frame_upload.hpp"

#include <algorithm>

#include "draw/check_image.hpp"
#include "gl/tables.hpp"
#include "plan/whole_texels.hpp"

namespace frusta::gl {
namespace {

/// Copies in blocks, from the last: the records written last are still in the processor's cache, and copying the first
/// would push them out.
std::byte* put_records(std::span<const detail::Record> records, std::byte* at) {
  constexpr std::size_t block = 2048;
  for (std::size_t end = records.size(); end > 0; end -= std::min(end, block)) {
    const std::size_t first = end - std::min(end, block);
    put(records.subspan(first, end - first), at + first * sizeof(detail::Record));
  }
  return at + records.size_bytes();
}

std::byte* put_piece(const detail::QuadView& quads, detail::Piece piece, std::byte* at) {
  const auto records = quads.records.subspan(piece.first, piece.count);
  if (quads.runs[piece.run].state.blend == Blend::add) {
    for (const detail::Record& record : records) at = put_one(as_added(record), at);
    return at;
  }
  // A sorted list is mostly single records, whose copy the compiler can inline.
  return piece.count == 1 ? put_one(records.front(), at) : put_records(records, at);
}

}  // namespace

void FrameUpload::send(const plan::Plan& plan) {
  slot_ = nullptr;
  for (const plan::Stream& stream : plan.streams) {
    for (const auto& held : stream.quads.textures) textures_.prepare(held.texture);
  }
  const std::size_t bytes = elements_offset_ + std::span{plan.elements}.size_bytes();
  if (bytes == 0) return;
  slot_ = &ring_.write(bytes, [&](std::byte* memory) { fill(plan, memory); });
  if (has_table_texture()) copy_tables();
  ++stats_.uploads;
  stats_.uploaded_bytes += bytes;
}

void FrameUpload::finish() {
  if (std::exchange(slot_, nullptr) != nullptr) ring_.fence();
}

void FrameUpload::lay_out(const plan::Plan& plan) {
  streams_.clear();
  indices_offset_ = 0;
  std::size_t texels = 0;
  for (const plan::Stream& stream : plan.streams) {
    streams_.push_back({indices_offset_, place_tables(stream.quads, texels),
                        gl_.is_llvmpipe && plan::has_texels_on_units(stream.quads)});
    indices_offset_ += stream.quads.records.size_bytes();
  }
  tables_offset_ = indices_offset_ + (plan.indices.size() + 3) / 4 * texel_bytes;
  const std::size_t first_texel = tables_offset_ / texel_bytes;
  if (first_texel + texels <= static_cast<std::size_t>(gl_.max_buffer_texels)) {
    table_size_ = {};
    for (Stream& stream : streams_) stream.table_starts += static_cast<int>(first_texel);
  } else {
    table_size_ = table_size(gl_, texels);
    texels = detail::area_of(table_size_);
  }
  instances_offset_ = tables_offset_ + texels * texel_bytes;
  elements_offset_ = instances_offset_ + std::span{plan.instances}.size_bytes();
}

void FrameUpload::fill(const plan::Plan& plan, std::byte* memory) const {
  std::byte* records = memory;
  std::byte* tables = memory + tables_offset_;
  for (const auto& [quads, first_piece, piece_count] : plan.streams) {
    for (const detail::Piece& piece : std::span{plan.pieces}.subspan(first_piece, piece_count)) {
      records = put_piece(quads, piece, records);
    }
    tables = put_tables(quads, textures_, tables);
  }
  put<std::uint32_t>(plan.indices, memory + indices_offset_);
  put<plan::Instance>(plan.instances, memory + instances_offset_);
  put<plan::QuadCorners>(plan.elements, memory + elements_offset_);
}

void FrameUpload::copy_tables() {
  gl_.BindTexture(GL_TEXTURE_2D, slot_->tables.name());
  if (table_size_.y > slot_->table_rows) {
    const int rows = std::min(table_size_.y + table_size_.y / 2, gl_.max_texture_side);
    slot_->table_rows = 0;
    allocate_tables(gl_, {1 << table_width_bits(gl_), rows}, nullptr);
    slot_->table_rows = rows;
  }
  gl_.BindBuffer(GL_PIXEL_UNPACK_BUFFER, slot_->buffer.name());
  gl_.TexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, table_size_.x, table_size_.y, GL_RGBA_INTEGER, GL_UNSIGNED_INT,
                    buffer_offset(tables_offset_));
  gl_.BindBuffer(GL_PIXEL_UNPACK_BUFFER, 0);
}

}  // namespace frusta::gl
