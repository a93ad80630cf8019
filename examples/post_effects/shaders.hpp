#pragma once

#include <frusta/frusta.hpp>

namespace example {

struct Shaders {
  /// For a mesh: a wobbling ball, several times as bright as its colour.
  frusta::Shader lamp{{.name = "lamp",
                       .fragment = R"(
    vec4 shade(Fragment f) {
      float facing = max(dot(f.normal, -normalize(f.from_eye)), 0.0);
      return vec4(f.color.rgb * f.color.rgb * (1.5 + 4.0 * facing), 1.0);
    })",
                       .vertex = R"(
    uniform float time;
    vec3 displace(vec3 position, vec3 normal, vec2 uv) {
      return position + normal * 0.02 * sin(position.y * 5.0 + time * 4.0);
    })",
                       .max_displacement = 0.02}};

  /// For a mesh: squares laid out in the world, which are then lit.
  frusta::Shader paving{{.name = "paving", .fragment = R"(
    vec4 shade(Fragment f) {
      vec2 wave = sin((f.from_eye + frusta_camera.eye).xz * 2.1);
      vec2 side = clamp(wave / max(fwidth(wave), 1e-5), -1.0, 1.0);
      return vec4(f.color.rgb * (0.55 + 0.14 * side.x * side.y), 1.0);
    })"}};

  /// A camera's effect: blurs by the distance from a plane of focus, 8 units away.
  frusta::Shader depth_of_field{{.name = "depth of field", .fragment = R"(
    vec4 shade(Fragment f) {
      float blur = clamp(abs(1.0 - 8.0 / frusta_distance(f.uv)) * 1.6 - 0.4, 0.0, 1.0);
      vec2 reach = 4.0 * blur * frusta_camera.pixel_ratio / frusta_source_size();
      vec4 sum = vec4(0.0);
      for (float i = 0.5; i < 12.0; ++i) {
        sum += frusta_sample(f.uv + vec2(cos(i * 2.4), sin(i * 2.4)) * sqrt(i / 12.0) * reach);
      }
      return sum / 12.0;
    })"}};

  /// For a sprite: only the light that an 8-bit target would have lost.
  frusta::Shader past_white{{.name = "past white", .fragment = R"(
    vec4 shade(Fragment f) {
      return vec4(max(f.source.rgb - 1.0, 0.0), 1.0);
    })"}};

  /// A camera's effects: a Gaussian blur along `stride`.
  frusta::Shader blur_across{{.name = "blur", .fragment = R"(
    uniform vec2 stride;
    vec4 shade(Fragment f) {
      vec4 sum = vec4(0.0);
      for (float i = -18.0; i <= 18.0; i += 1.5) {
        sum += frusta_sample(f.uv + i * stride / frusta_source_size()) * exp(-i * i / 90.0);
      }
      return sum / sum.a;
    })"}};
  frusta::Shader blur_down = blur_across.clone();

  /// For a sprite: adds the glow, and brings the sum back under white.
  frusta::Shader develop{{.name = "develop", .fragment = R"(
    uniform sampler2D glow;
    uniform float bloom;
    vec4 shade(Fragment f) {
      vec3 light = f.source.rgb + bloom * texture(glow, f.uv).rgb;
      return vec4(tanh(min(light, 10.0)), 1.0);
    })"}};

  /// The frame's effect: a bulging tube with scan lines.
  frusta::Shader television{{.name = "television", .fragment = R"(
    vec4 shade(Fragment f) {
      vec2 from_middle = f.uv - 0.5;
      vec2 uv = 0.5 + from_middle * (1.0 + 0.3 * dot(from_middle, from_middle));
      vec2 edge = smoothstep(0.0, 0.02, min(uv, 1.0 - uv));
      float line = 0.9 + 0.25 * sin(uv.y * frusta_source_size().y / frusta_camera.pixel_ratio * 1.3);
      return vec4(frusta_sample(uv).rgb * line * edge.x * edge.y, 1.0);
    })"}};
};

}  // namespace example
