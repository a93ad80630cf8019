// Also stops compilers from regrouping the sums that keep far-out positions exact.
invariant gl_Position;

#if defined(USER) || defined(FOG)
out vec4 v_from_eye;  // homogeneous, so that it is also right across a line that is laid out on the screen
#endif

vec4 frusta_project(vec3 from_eye) {
  return frusta_clip_from_items * vec4(from_eye, 1.0);
}

// The pixels that a step along each of the axes moves `point`.
mat2 frusta_pixel_steps(vec3 point, mat2x3 axes) {
  vec4 clip = frusta_project(point);
  vec4 x = frusta_clip_from_items * vec4(axes[0], 0.0), y = frusta_clip_from_items * vec4(axes[1], 0.0);
  vec2 scale = frusta_camera.viewport * 0.5 / clip.w;
  return mat2((x.xy - clip.xy * x.w / clip.w) * scale, (y.xy - clip.xy * y.w / clip.w) * scale);
}

// The most units that a pixel spans at `point`.
float frusta_pixel_span(vec3 point, mat2x3 axes) {
  mat2 steps = frusta_pixel_steps(point, axes);
  float span = length(vec4(steps[0], steps[1])) / abs(determinant(steps));
  return span < 1e30 ? span : 0.0;
}

// Sets the vertex's position.
void frusta_place(vec3 from_eye, vec4 clip) {
#if defined(USER) || defined(FOG)
  float w = frusta_project(from_eye).w;
  v_from_eye = vec4(frusta_to_world * from_eye, 1.0) * (clip.w == 1.0 && w > 0.0 ? 1.0 / w : 1.0);
#endif
  // A pixel centre on an edge goes to the shape on GL's upper side, which is the other side of the picture in a target.
  // Lifting such edges by a sliver makes a window show the same pixels as a target.
  float row = (clip.y * 0.5 + 0.5) * frusta_camera.viewport.y;
  float past_centre = fract(row) - 0.5;
  if (frusta_down < 0.0 && clip.w == 1.0 && abs(past_centre) < 0.5 / 256.0) {
    clip.y += (0.7 / 256.0 - past_centre) * 2.0 / frusta_camera.viewport.y;
  }
  gl_Position = clip;
}

vec4 frusta_premultiplied(vec4 color) {
  return vec4(color.rgb * color.a, color.a);
}
