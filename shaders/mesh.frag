// A mesh that may have both opaque and translucent pixels is drawn twice: with KEEP_OPAQUE, then with KEEP_TRANSLUCENT.

uniform vec4 frusta_region;
uniform vec2 frusta_how;
uniform float frusta_cutoff;

in vec2 v_uv;
#ifdef FACETED
flat
#endif
in vec4 v_color;
in vec3 v_normal;

vec4 frusta_sample(vec2 uv) {
#ifdef TEXTURED
  return frusta_sample_region(uv * frusta_region.zw, frusta_region, frusta_how);
#else
  return vec4(1.0);
#endif
}

vec4 frusta_fetch(ivec2 texel) {
  return frusta_fetch_region(texel, frusta_region, frusta_how);
}

vec2 frusta_source_size() {
  return frusta_region.zw;
}

void main() {
  vec3 normal = v_normal * inversesqrt(max(dot(v_normal, v_normal), 1e-12)) * (gl_FrontFacing ? 1.0 : -1.0);
#ifdef USER
  vec4 color = shade(Fragment(v_uv, v_color, frusta_from_eye(), normal, frusta_sample(v_uv)));
#else
  vec4 color = frusta_sample(v_uv) * v_color;
#endif

#ifdef CUT_OUT
  if (color.a < frusta_cutoff) discard;
  color = vec4(color.rgb / max(color.a, 1e-6), 1.0);
#endif
  bool opaque = color.a > 254.5 / 255.0;
#if defined(KEEP_OPAQUE)
  if (!opaque) discard;
#elif defined(KEEP_TRANSLUCENT)
  if (opaque) discard;
#endif

#ifndef FACETED
  color = frusta_lit(color, normal);
#endif
  frusta_finish(color);
}
