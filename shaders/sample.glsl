#ifdef ATLAS
uniform sampler2DArray frusta_texture;
#else
uniform sampler2D frusta_texture;
#endif

// A host's texture may not hold what Frusta's do: premultiplied values that the sampler leaves as they are stored.
vec4 frusta_decoded(vec4 color) {
#ifdef SRGB
  color.rgb = frusta_to_srgb(color.rgb);
#endif
#if defined(STRAIGHT_ALPHA)
  color.rgb *= color.a;
#elif defined(IGNORED_ALPHA)
  color.a = 1.0;
#endif
  return color;
}

// Where a linear sampler must read to filter `texel` as the texture and the camera ask.
vec2 frusta_filtered(vec2 texel, bool nearest) {
#ifdef SNAP_TO_ART
  // Flat texels with borders one screen pixel wide: as sharp as nearest, but even in size at any zoom.
  vec2 border = floor(texel + 0.5);
  return border + clamp((texel - border) / max(fwidth(texel), 1e-6), -0.5, 0.5);
#elif defined(ALL_LINEAR) && !defined(USER)
  return texel;
#elif defined(NUDGED)
  return nearest ? floor(texel) + 0.5 : texel;
#else
  vec2 centre = floor(texel + mat2(dFdx(texel), dFdy(texel)) * NUDGE) + 0.5;
  return nearest ? centre : texel;
#endif
}

// What plain colour reads in place of a texel. Leaving out the sampling that is never used makes a large difference.
vec4 frusta_or_white(vec4 sampled, vec2 how) {
#if defined(UNTEXTURED)
  return vec4(1.0);
#elif defined(ALL_TEXTURED)
  return sampled;
#else
  return how.y == 0.0 ? vec4(1.0) : sampled;
#endif
}

// `uv` spans the whole texture, and `steps` are how it changes from pixel to pixel.
vec4 frusta_read(vec2 uv, mat2 steps, vec2 how) {
#ifdef BOTTOM_FIRST
  uv.y = 1.0 - uv.y;
#endif
#if defined(ATLAS)
  vec4 color = texture(frusta_texture, vec3(uv, how.x));
#elif defined(MIPMAPS)
  vec4 color = textureGrad(frusta_texture, uv, steps[0], steps[1]);
#else
  vec4 color = texture(frusta_texture, uv);
#endif
  return frusta_or_white(frusta_decoded(color), how);
}

// Samples one region of a texture as if it were a texture of its own, so that neighbours never bleed in.
// `texel` counts from the region's corner; `region` is that corner and the size; `how` is the atlas page and the
// Sampling mode of src/gl/region.hpp.
vec4 frusta_sample_region(vec2 texel, vec4 region, vec2 how) {
  vec2 inside = frusta_filtered(texel, how.y == 2.0);
#ifndef WRAPS
  inside = clamp(inside, vec2(0.5), region.zw - 0.5);
#endif
  mat2 steps = mat2(dFdx(texel) * frusta_texel_size, dFdy(texel) * frusta_texel_size);
  return frusta_read((region.xy + inside) * frusta_texel_size, steps, how);
}

vec4 frusta_texel_at(ivec2 at, float page) {
#ifdef BOTTOM_FIRST
  at.y = textureSize(frusta_texture, 0).y - 1 - at.y;
#endif
#ifdef ATLAS
  return frusta_decoded(texelFetch(frusta_texture, ivec3(at, page), 0));
#else
  return frusta_decoded(texelFetch(frusta_texture, at, 0));
#endif
}

vec4 frusta_texel_of(ivec2 texel, vec4 region, float page) {
  return frusta_texel_at(ivec2(region.xy) + clamp(texel, ivec2(0), ivec2(region.zw) - 1), page);
}

vec4 frusta_fetch_region(ivec2 texel, vec4 region, vec2 how) {
  return frusta_or_white(frusta_texel_of(texel, region, how.x), how);
}
