// The camera of the current draw. Positions reach it relative to the eye, so that floats suffice far out.

// For users' shaders too; docs/shaders.md describes it.
struct FrustaCamera {
  mat4 clip_from_eye;
  vec3 eye;
  vec3 forward;
  vec2 viewport;
  float pixel_ratio;
};
uniform FrustaCamera frusta_camera;

uniform mat4 frusta_clip_from_items;  // takes a position in the items' coordinates, minus the eye, to clip space
uniform mat3 frusta_to_world;         // turns those coordinates into the world's
uniform float frusta_down;            // 1 if GL's rows run down the picture, as in a target; otherwise -1

#if defined(BOXES) || defined(SEGMENTS) || defined(FACETS)
#define SHAPES
#endif

// How what a 2D item's corners hand on is spread over it. Without perspective, that takes no division.
#ifdef ORTHOGRAPHIC
#define SMOOTH noperspective
#else
#define SMOOTH smooth
#endif
#if defined(LINES) || defined(FACETS)
#define TINT SMOOTH
#else
#define TINT flat
#endif

// Where a picture is only clamped and filtered, the corners work out all but the clamp.
#if defined(ALL_LINEAR) && !defined(SNAP_TO_ART) && !defined(WRAPS) && !defined(MIPMAPS) && !defined(USER)
#define DIRECT
#endif

uniform vec2 frusta_texel_size;
