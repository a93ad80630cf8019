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

// Only triangles and facets have a colour for each corner. Nothing is `noperspective`, though that would be faster:
// Mesa's software renderer distorts such values where it clips an edge that is nearly upright.
#if defined(LINES) || defined(FACETS)
#define TINT smooth
#else
#define TINT flat
#endif

// Where a picture is only clamped and filtered, the corners work out all but the clamp.
#if defined(ALL_LINEAR) && !defined(SNAP_TO_ART) && !defined(WRAPS) && !defined(MIPMAPS) && !defined(USER)
#define DIRECT
#endif

// Nearest filtering looks this far right of and below a pixel's centre, in pixels: on a border between texels, it then
// takes the one that the rasteriser does for edges. Where that is the same all over an item, the corners add it.
#define NUDGE (vec2(1.0, frusta_down) / 256.0)
#if defined(ORTHOGRAPHIC) && !defined(LINES) && !defined(SNAP_TO_ART) && !defined(USER)
#define NUDGED
#endif

uniform vec2 frusta_texel_size;
