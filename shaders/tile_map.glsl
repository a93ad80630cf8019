// A tile map is a user's shader over a texture with one texel for each cell; see src/draw/tile_map.cpp, which
// also defines the constant `nearest`.

uniform sampler2D sheet;
uniform vec2 tile_size;
uniform vec3 layout_of_sheet;  // margin, spacing and columns
uniform int y_up;

vec4 shade(Fragment f) {
  vec2 cells = frusta_source_size();
  vec2 texel = frusta_filtered(f.uv * cells * tile_size, nearest);
  vec2 cell = clamp(floor(texel / tile_size), vec2(0.0), cells - 1.0);
  ivec3 code = ivec3(frusta_fetch(ivec2(cell)).rgb * 255.0 + 0.5);

  vec2 inside = clamp(texel - cell * tile_size, vec2(0.5), tile_size - 0.5);
  if ((code.b & 2) != 0) inside.x = tile_size.x - inside.x;
  if (((code.b & 4) != 0) != (y_up != 0)) inside.y = tile_size.y - inside.y;
  float index = float(code.r + code.g * 256), row = floor((index + 0.5) / layout_of_sheet.z);
  vec2 corner = layout_of_sheet.x + vec2(index - row * layout_of_sheet.z, row) * (tile_size + layout_of_sheet.y);
  return textureLod(sheet, (corner + inside) / vec2(textureSize(sheet, 0)), 0.0) * f.color * float(code.b & 1);
}
