// An effect, which reads a copy of the viewport; or, with no user's shader, a clear inside slanted clip edges.

uniform vec4 frusta_region;  // the viewport, in GL's rows
uniform vec4 frusta_part;    // its corner and size in uv, which spans more if this is a tile
uniform vec4 frusta_fill;
uniform float frusta_fill_depth;
uniform sampler2D frusta_depths;
uniform mat4 frusta_eye_from_window;  // takes a place in the viewport and its stored depth to eye space

in vec2 v_uv;

vec2 frusta_in_rows(vec2 uv) {
  uv = (uv - frusta_part.xy) / frusta_part.zw;
  return vec2(uv.x, 0.5 + (uv.y - 0.5) * frusta_down);
}

vec4 frusta_sample(vec2 uv) {
  return frusta_sample_region(frusta_in_rows(uv) * frusta_region.zw, frusta_region, vec2(0.0, 1.0));
}

vec2 frusta_source_size() {
  return round(frusta_region.zw / frusta_part.zw);
}

vec4 frusta_fetch(ivec2 texel) {
  vec2 place = frusta_in_rows((vec2(texel) + 0.5) / frusta_source_size());
  return frusta_texel_of(ivec2(floor(place * frusta_region.zw)), frusta_region, 0.0);
}

float frusta_distance(vec2 uv) {
  vec2 place = clamp(frusta_in_rows(uv), 0.0, 1.0);
  ivec2 pixel = ivec2(frusta_region.xy + min(place * frusta_region.zw, frusta_region.zw - 0.5));
  vec4 point = frusta_eye_from_window * vec4(place * 2.0 - 1.0, texelFetch(frusta_depths, pixel, 0).r, 1.0);
  return -point.z / max(point.w, 1e-30);
}

void main() {
#ifdef USER
  vec2 uv = frusta_part.xy + v_uv * frusta_part.zw;
  vec4 source = frusta_texel_at(ivec2(gl_FragCoord.xy), 0.0);
  frusta_finish(shade(Fragment(uv, vec4(1.0), frusta_from_eye(), -frusta_camera.forward, source)));
#else
  gl_FragDepth = frusta_fill_depth;
  frusta_finish(frusta_fill);
#endif
}
