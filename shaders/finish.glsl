// What every fragment stage shares: the interface to users' shaders, clipping and fog.

struct Fragment {
  vec2 uv;
  vec4 color;
  vec3 from_eye;
  vec3 normal;
  vec4 source;
};

vec4 shade(Fragment f);

float frusta_depth(sampler2D depths, vec2 uv) {
#ifdef REVERSED_DEPTH
  return 1.0 - texture(depths, uv).r;
#else
  return texture(depths, uv).r;
#endif
}

#if defined(USER) || defined(FOG)
in vec4 v_from_eye;

vec3 frusta_from_eye() {
  return v_from_eye.xyz / v_from_eye.w;
}
#endif

uniform vec3 frusta_edges[32];  // in window coordinates
uniform int frusta_edge_count;
uniform vec4 frusta_fog_color;
uniform vec2 frusta_fog_range;

out vec4 frusta_pixel;

void frusta_finish(vec4 color) {
#ifdef CLIPPED
  for (int i = 0; i < frusta_edge_count; ++i) {
    if (dot(frusta_edges[i], vec3(gl_FragCoord.xy, 1.0)) < 0.0) discard;
  }
#endif
#ifdef FOG
  float depth = dot(frusta_from_eye(), frusta_camera.forward);
  float fog = clamp((depth - frusta_fog_range.x) / (frusta_fog_range.y - frusta_fog_range.x), 0.0, 1.0);
  color.rgb = mix(color.rgb, frusta_fog_color.rgb * color.a, fog * frusta_fog_color.a);
#endif
  frusta_pixel = color;
}
