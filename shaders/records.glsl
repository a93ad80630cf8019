// Reads a list's records and tables; see include/frusta/draw/detail/records.hpp.

uniform usamplerBuffer frusta_records;  // with BAKED, the indices of records that are at the start of the tables
uniform usampler2D frusta_tables;
uniform int frusta_table_bits;  // log2 of the texels in a row
uniform int frusta_first_record;
uniform ivec3 frusta_table_starts;  // of the list's looks, spaces and corners
uniform vec3 frusta_eye_high;       // the eye, in the items' coordinates, is the sum of these two
uniform vec3 frusta_eye_low;

const uint KIND_SPRITE = 0u, KIND_LINE = 1u, KIND_TRIANGLE = 2u, KIND_FIELD = 3u;
const uint KIND_BOX = 4u, KIND_OUTLINE = 5u, KIND_SEGMENT = 6u, KIND_FACET = 7u;
const uint MAX_MARGIN = 15u;

out vec2 v_texel;
TINT out vec4 v_color;
flat out vec4 v_region;
flat out vec2 v_how;
#if defined(FIELDS) || defined(SHAPES)
flat out vec4 v_shape;  // the kind, and what shaders/shapes.frag or a field needs
#endif

#ifdef DIRECT
out vec2 v_uv;  // over the whole texture
flat out vec4 v_uv_limits;
#endif

uvec4 table(int index) {
#ifdef TABLE_TEXTURE
  return texelFetch(frusta_tables, ivec2(index & ((1 << frusta_table_bits) - 1), index >> frusta_table_bits), 0);
#else
  return texelFetch(frusta_records, index);
#endif
}

uvec4 corner_at(uint index) {
  return table(frusta_table_starts.z + int(index));
}

void read_record(out uvec4 head, out uvec4 tail) {
  int item = frusta_first_record + (gl_VertexID >> 2);
#ifdef BAKED
  int record = int(texelFetch(frusta_records, item >> 2)[item & 3]) * 2;
  head = table(record);
  tail = table(record + 1);
#else
  head = texelFetch(frusta_records, item * 2);
  tail = texelFetch(frusta_records, item * 2 + 1);
#endif
}

#ifdef ONE_SPACE
uniform vec4 frusta_space[3];
#define SPACE(index, part) frusta_space[part]
#else
#define SPACE(index, part) uintBitsToFloat(table(frusta_table_starts.y + int(index) * 3 + part))
#endif

mat2x3 axes_of(uint space) {
  vec4 b = SPACE(space, 1), c = SPACE(space, 2);
  return mat2x3(vec3(b.zw, c.x), c.yzw);
}

vec3 from_eye(uint space, vec2 position) {
  vec4 a = SPACE(space, 0), b = SPACE(space, 1);
  // For whole-numbered positions only the last step rounds, so items in different spaces agree on shared corners.
  return (((a.xyz - frusta_eye_high) + vec3(a.w, b.xy)) + axes_of(space) * position) - frusta_eye_low;
}
