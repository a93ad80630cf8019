// Lights a premultiplied colour, in linear light.

uniform vec3 frusta_to_sun;
uniform vec3 frusta_sun;
uniform vec3 frusta_ambient;

vec3 frusta_to_srgb(vec3 c) {
  return mix(c * 12.92, 1.055 * pow(max(c, 1e-6), vec3(1.0 / 2.4)) - 0.055, step(0.0031308, c));
}

// An sRGB colour times linear light, as sRGB. Above its foot, the curve is (c + 0.055) to the power of 2.4, so scaling
// by that root of the light does the work of two powers. The straight foot is fitted to the same scale, and is within
// half a stored step under any light up to 30.
vec3 frusta_under_light(vec3 c, vec3 light) {
  const float foot = 0.04045, offset = 0.055, knee = foot + offset;
  vec3 root = sqrt(c / foot);
  vec3 scaled = mix(knee * mix(root, sqrt(root), 0.28), c + offset, step(foot, c));
  scaled *= pow(max(light, 1e-20), vec3(1.0 / 2.4));
  vec3 share = min(scaled / knee, 1.0);
  return mix(foot * share * share * (0.48 * share + 0.52), scaled - offset, step(knee, scaled));
}

vec4 frusta_lit(vec4 color, vec3 normal) {
#ifdef LIT
  vec3 light = frusta_ambient + frusta_sun * max(dot(normal, frusta_to_sun), 0.0);
  color.rgb = frusta_under_light(max(color.rgb, 0.0) / max(color.a, 1e-6), light) * color.a;
#endif
  return color;
}
