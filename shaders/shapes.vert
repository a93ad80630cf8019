// Places the corners of shapes with smooth edges, leaving room for a pixel of fading whatever the camera.
#ifdef SHAPES

uniform vec4 frusta_near_plane;  // for positions relative to the eye

vec2 in_pixels(vec4 clip) {
  return clip.xy / clip.w * frusta_camera.viewport * 0.5;
}

// `point` measured along the axes.
vec2 in_plane(vec3 point, mat2x3 axes) {
  float size = length(axes[0]) + length(axes[1]);
  mat2x3 unit = axes / size;
  return inverse(transpose(unit) * unit) * (point * unit) / size;
}

vec3 path_point(uint index) {
  uvec4 corner = corner_at(index);
  return from_eye(corner.z, uintBitsToFloat(corner.xy));
}

vec3 place_box(uvec4 head, uvec4 tail, vec2 side) {
  vec2 half_size = uintBitsToFloat(head.zw);
  float radius = uintBitsToFloat(tail.x), width = 0.0;
  bool in_points = false;
  if (tail.w >> 28 == KIND_OUTLINE) {
    uvec4 stroke = corner_at(tail.x);
    radius = uintBitsToFloat(stroke.x);
    in_points = stroke.z != 0u;
    width = uintBitsToFloat(stroke.y) * (in_points ? frusta_camera.pixel_ratio : 1.0);
  }
  vec3 centre = from_eye(tail.z, uintBitsToFloat(head.xy));
  mat2x3 axes = axes_of(tail.z);
  float pixel = frusta_pixel_span(centre + axes * (side * half_size), axes);
  v_texel = side * (half_size + pixel + width * 0.5 * (in_points ? pixel : 1.0));
  v_region = vec4(half_size, radius, 0.0);
  v_shape.yz = vec2(width, in_points);
  return centre + axes * v_texel;
}

vec3 place_facet(uvec4 head, uvec4 tail, out bool outer) {
  uint corner = head[gl_VertexID & 3];
  outer = corner >> 31 != 0u;
  corner &= 0x7FFFFFFFu;
  vec3 point = path_point(corner);
  mat2x3 axes = axes_of(tail.z);
  mat2 steps = frusta_pixel_steps(point, axes);
  vec2 before = normalize(steps * in_plane(point - path_point(corner - 1u), axes));
  vec2 after = normalize(steps * in_plane(path_point(corner + 1u) - point, axes));
  vec2 miter = (before + after) / max(1.0 + dot(before, after), 0.1);
  vec2 shift = inverse(steps) * vec2(miter.y, -miter.x) * sign(determinant(steps)) * (outer ? 0.5 : -0.5);
  return length(shift) < 1e30 ? point + axes * shift : point;
}

// `point`, moved toward `anchor` until it is past the near plane.
vec3 past_near_plane(vec3 point, vec3 anchor) {
  float own = dot(frusta_near_plane, vec4(point, 1.0)), other = dot(frusta_near_plane, vec4(anchor, 1.0));
  if (own < 0.0 && other > 0.0) point = mix(point, anchor, min(own / (own - other) * 1.0001, 1.0));
  // An oblique near plane also lets through points that are behind the eye.
  own = frusta_project(point).w;
  other = frusta_project(anchor).w;
  return own <= 0.0 && other > 0.0 ? mix(point, anchor, (own - other * 0.001) / (own - other)) : point;
}

// A stroke is laid out on the screen if it is sized in points or faces the camera, and otherwise in its plane.
vec3 place_segment(uvec4 head, uvec4 tail, vec2 side, out vec4 clip) {
  uint style = head.y;
  bool in_points = (style & 64u) != 0u, on_screen = (style & 192u) != 0u;
  mat2x3 axes = axes_of(tail.z);
  vec3 start = path_point(head.x + 1u), end = path_point(head.x + 2u);
  vec3 before = path_point(head.x), after = path_point(head.x + 3u);
  vec2 half_widths = vec2(uintBitsToFloat(head.z) * 0.5);
  vec2 along, to_before, to_after;
  if (on_screen) {
    start = past_near_plane(start, end);
    end = past_near_plane(end, start);
    vec4 first = frusta_project(start), last = frusta_project(end);
    along = in_pixels(last) - in_pixels(first);
    to_before = in_pixels(frusta_project(past_near_plane(before, start))) - in_pixels(first);
    to_after = in_pixels(frusta_project(past_near_plane(after, end))) - in_pixels(last);
    // An off-centre view has some of the row for w in its row for y, which shifts the picture and does not scale it.
    mat4 rows = transpose(frusta_clip_from_items);
    vec3 up = rows[1].xyz, deep = rows[3].xyz;
    float unit = length(up - deep * (dot(up, deep) / max(dot(deep, deep), 1e-37))) * frusta_camera.viewport.y * 0.5;
    half_widths *= in_points ? vec2(frusta_camera.pixel_ratio) : unit / vec2(first.w, last.w);
  } else {
    along = in_plane(end - start, axes);
    to_before = in_plane(before - start, axes);
    to_after = in_plane(after - end, axes);
  }

  float span = length(along);
  vec2 x = span > 0.0 ? along / span : vec2(1.0, 0.0), y = vec2(-x.y, x.x);
  v_region = vec4(-dot(to_before, x), dot(to_before, y), dot(to_after, x), dot(to_after, y));
  v_how = half_widths;
  v_shape.yz = vec2(span, style);

  bool at_end = side.x > 0.0;
  vec3 point = at_end ? end : start;
  float half_width = at_end ? half_widths.y : half_widths.x;
  float pixel = on_screen ? 1.0 : frusta_pixel_span(point, axes);
  bool mitred = (style & (at_end ? 2u : 1u)) != 0u && (style & 12u) == 0u;
  vec2 offset = side * (half_width + pixel) * vec2(mitred ? 4.0 : 1.0, 1.0);
  v_texel = offset + vec2(at_end ? span : 0.0, 0.0);
  offset = x * offset.x + y * offset.y;

  if (!on_screen) point += axes * offset;
  clip = frusta_project(point);
  if (on_screen) clip = clip.w > 0.0 ? vec4(clip.xy / clip.w + offset * 2.0 / frusta_camera.viewport, clip.z / clip.w, 1.0) : vec4(2.0, 2.0, 2.0, 1.0);
  return point;
}

#endif
