// Builds the four corners of each 2D item from its record. The #defines leave out kinds that a list does not have.

uniform int frusta_page_bits;  // log2 of the rows in an atlas page
uniform vec4 frusta_snap;      // the grid's spacing, and how far past one of its points the eye is
uniform float frusta_added_alpha;  // 0 under normal blending, where light with no alpha is added

vec4 unpack_color(uint word) {
  return frusta_premultiplied(vec4(uvec4(word, word >> 8, word >> 16, word >> 24) & 255u) / 255.0);
}

vec2 snapped(vec2 point) {
  return floor((point + frusta_snap.zw) / frusta_snap.xy + 0.501) * frusta_snap.xy - frusta_snap.zw;
}

void main() {
  uvec4 head, tail;
  read_record(head, tail);
  vec4 shape = uintBitsToFloat(head);
  uint color = tail.y, space = tail.z, kind = tail.w >> 28;

  uvec4 look = table(frusta_table_starts.x + int(tail.w & 0x3FFFFFFu));
  vec2 size = vec2(uvec2(look.y, look.y >> 15) & 0x7FFFu);
  uint row = look.x >> 14;
  uint page = row >> frusta_page_bits;
  v_region = vec4(look.x & 0x3FFFu, row - (page << frusta_page_bits), size);
  v_how = vec2(page, look.y >> 30);

  vec2 uv = vec2(gl_VertexID & 1, (gl_VertexID >> 1) & 1);
  vec2 pivot = uintBitsToFloat(look.zw), extent = size * shape.zw;
  if ((tail.w & 0x8000000u) != 0u) extent.y = -extent.y;
  vec2 arm = (uv - pivot) * extent;
  // A GPU's sine is accurate only near zero.
  float angle = (fract(uintBitsToFloat(tail.x) / 6.283185307 + 0.5) - 0.5) * 6.283185307;
  vec2 turn = tail.x == 0u ? vec2(1.0, 0.0) : vec2(cos(angle), sin(angle));
  vec2 position = shape.xy + (turn * arm.x + vec2(-turn.y, turn.x) * arm.y);

#if defined(FIELDS) || defined(SHAPES)
  v_shape = vec4(kind, uintBitsToFloat(tail.x & ~MAX_MARGIN), 0.0, 0.0);
#endif
#ifdef FIELDS
  if (kind == KIND_FIELD) {
#ifndef USER  // It may draw a glow out there.
    float pixel = frusta_pixel_span(from_eye(space, shape.xy + arm), axes_of(space)) / abs(shape.z);
    vec2 unused = min(vec2(max(float(tail.x & MAX_MARGIN) - v_shape.y - 0.4 * pixel, 0.0)) / size, 0.5);
    uv = mix(unused, 1.0 - unused, uv);
#endif
    position = shape.xy + (uv - pivot) * extent;
  }
#endif
#ifdef LINES
  if (kind == KIND_LINE) {
    vec2 along = shape.zw - shape.xy;
    along *= inversesqrt(max(dot(along, along), 1e-37));
    position = (uv.x == 0.0 ? shape.xy : shape.zw) + vec2(-along.y, along.x) * (uv.y - 0.5) * uintBitsToFloat(tail.x);
  } else if (kind == KIND_TRIANGLE) {
    int corner = min(gl_VertexID & 3, 2);  // The quad's second triangle collapses.
    vec4 point = uintBitsToFloat(corner_at(tail.x + uint(corner)));
    uvec2 own = corner == 0 ? head.xy : corner == 1 ? head.zw : tail.yz;
    position = point.xy;
    uv = point.zw;
    color = own.x;
    space = own.y;
  }
#endif

  v_texel = uv * size;
#ifdef DIRECT
  v_uv = (v_region.xy + v_texel) * frusta_texel_size;
  v_uv_limits = vec4(v_region.xy + 0.5, v_region.xy + size - 0.5) * frusta_texel_size.xyxy;
#endif
  v_color = unpack_color(color);
  v_color.a *= (tail.w & 0x4000000u) != 0u ? frusta_added_alpha : 1.0;
  vec3 point = from_eye(space, position);
#ifdef NUDGED
  if (kind == KIND_SPRITE && v_how.y == 2.0) {
    mat2 steps = frusta_pixel_steps(point, axes_of(space)) * mat2(turn * extent.x / size.x, vec2(-turn.y, turn.x) * extent.y / size.y);
    v_texel += inverse(steps) * NUDGE;
  }
#endif

#ifdef SNAP
  if (kind == KIND_SPRITE) {
    // Upright sprites snap each corner, so that neighbours still meet. Turned ones snap their pivot and keep their shape.
    mat2x3 axes = axes_of(space);
    vec3 anchor = from_eye(space, shape.xy);
#ifdef BAKED  // The grid is the world's, whatever transform the list is drawn under.
    axes = frusta_to_world * axes;
    anchor = frusta_to_world * anchor;
    point = frusta_to_world * point;
#endif
    bool upright = abs(turn.x * turn.y) < 1e-5 && abs(axes[0].x * axes[0].y) <= 1e-5 * dot(axes[0], axes[0]);
    point.xy = upright ? snapped(point.xy) : point.xy + (snapped(anchor.xy) - anchor.xy);
#ifdef BAKED
    point = inverse(frusta_to_world) * point;
#endif
  }
#endif

#ifdef BOXES
  if (kind == KIND_BOX || kind == KIND_OUTLINE) point = place_box(head, tail, uv * 2.0 - 1.0);
#endif
#ifdef FACETS
  if (kind == KIND_FACET) {
    bool outer;
    point = place_facet(head, tail, outer);
    if (outer) v_color = vec4(0.0);
  }
#endif
  vec4 clip = frusta_project(point);
#ifdef SEGMENTS
  if (kind == KIND_SEGMENT) point = place_segment(head, tail, uv * 2.0 - 1.0, clip);
#endif
  frusta_place(point, clip);
}
