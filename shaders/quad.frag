in vec2 v_texel;
TINT in vec4 v_color;
flat in vec4 v_region;
flat in vec2 v_how;
#if defined(FIELDS) || defined(SHAPES)
flat in vec4 v_shape;
#endif

#ifdef DIRECT
in vec2 v_uv;
flat in vec4 v_uv_limits;
#endif

vec3 frusta_field_at(ivec2 texel) {
  return frusta_texel_of(texel, v_region, v_how.x).rgb;
}

// How many texels inside its shape a field is. A sampler may round what it filters to 8 bits, which makes a magnified
// edge ragged, so this filters for itself.
float frusta_inside(vec2 texel) {
  ivec2 first = ivec2(floor(texel - 0.5));
  vec2 along = texel - 0.5 - vec2(first);
  vec3 field = mix(mix(frusta_field_at(first), frusta_field_at(first + ivec2(1, 0)), along.x),
                   mix(frusta_field_at(first + ivec2(0, 1)), frusta_field_at(first + ivec2(1, 1)), along.x), along.y);
  return (max(min(field.r, field.g), min(max(field.r, field.g), field.b)) - 0.5) * 16.0;
}

vec4 frusta_sample_texel(vec2 texel) {
#ifdef DIRECT
  vec4 color = frusta_read(clamp(v_uv, v_uv_limits.xy, v_uv_limits.zw), mat2(0.0), v_how);
#else
  vec4 color = frusta_sample_region(texel, v_region, v_how);
#endif
#ifdef FIELDS
  float pixel = min(length(vec4(dFdx(texel), dFdy(texel))) * sqrt(0.5), max(2.0 * (8.0 - v_shape.y), 1e-3));
  if (v_shape.x == 3.0) color = vec4(clamp((frusta_inside(texel) + v_shape.y) / pixel + 0.5, 0.0, 1.0));
#endif
#ifdef SHAPES
  if (v_shape.x > 3.0) color = vec4(1.0);
#endif
  return color;
}

vec4 frusta_fetch(ivec2 texel) {
  return frusta_fetch_region(texel, v_region, v_how);
}

vec2 frusta_source_size() {
  return v_region.zw;
}

vec4 frusta_sample(vec2 uv) {
  return frusta_sample_texel(uv * v_region.zw);
}

void main() {
#ifdef USER
  vec2 uv = v_texel / v_region.zw;
#ifdef SHAPES
  if (v_shape.x > 3.0) uv = v_shape.x < 6.0 ? v_texel / v_region.xy * 0.5 + 0.5 : vec2(0.5);
#endif
  vec4 color = shade(Fragment(uv, v_color, frusta_from_eye(), -frusta_camera.forward, frusta_sample(uv)));
#else
  vec4 color = frusta_sample_texel(v_texel) * v_color;
#endif

  mat2 steps = mat2(dFdx(v_texel), dFdy(v_texel));
#ifdef BOXES
  if (v_shape.x == 4.0 || v_shape.x == 5.0) {
    color *= frusta_box_coverage(v_texel, v_region.xy, v_region.z, v_shape.y, v_shape.z != 0.0, steps);
  }
#endif
#ifdef SEGMENTS
  if (v_shape.x == 6.0) color *= frusta_segment_coverage(v_texel, v_region, v_how, v_shape.y, int(v_shape.z), steps);
#endif
  frusta_finish(color);
}
