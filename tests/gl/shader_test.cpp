#include "gl/link.hpp"
#include "support/canvas.hpp"

namespace frusta::test {
namespace {

const Surface shader_surface{{40, 20}};

Shader shading(const std::string& body, const std::string& declarations = "") {
  return Shader{{.name = "under test", .fragment = declarations + "\nvec4 shade(Fragment f) { return " + body + "; }"}};
}

}  // namespace

TEST_CASE_METHOD(Canvas, "a shader sees an atlased sprite as a whole texture, on sprites and meshes alike") {
  const Texture neighbour = solid(colors::white, {30, 1});
  renderer.prepare(neighbour);
  const Texture texture{{{3, 1}, {red, green, blue}}, {Filter::nearest}};
  const Shader flipped = shading("frusta_sample(vec2(1.0 - f.uv.x, f.uv.y)) * f.color");
  frame.begin({{3, 3}}, colors::black);
  frame.add_camera(Camera2D{.y_up = true});
  DrawList& list = frame.add_list();
  list.set_shader(flipped);
  list.sprite(texture, {.position = {0, 1}});
  list.set_shader({});
  list.sprite(texture, {});
  list.mesh(square(), {.texture = texture, .shading = Shading::unlit, .shader = flipped},
            {.position = {0, -1, 0}, .scale = {1.5, 0.5, 1}});
  CHECK(picture().pixels == std::vector{blue, green, red, red, green, blue, blue, green, red});
}

TEST_CASE_METHOD(Canvas, "a fragment's source is its sample, and its texel in an effect, in a window as in a target") {
  const Texture texture{noise({7, 5})};
  const auto drawn = [&](const std::string& color) {
    const Shader shader = shading("(" + color + ").gbra");
    frame.begin(shader_surface, colors::black);
    frame.add_camera(Camera2D{.zoom = 2.3, .output = {.viewport = {{0.25, 0.1}, {0.7, 0.8}}}});
    frame.add_effect(shader, frame.last_camera());
    DrawList& list = frame.add_list();
    list.set_shader(shading("f.source"));
    list.sprite(texture, {.position = {-3, 0}});
    list.mesh(square(), {.texture = texture, .shader = shading("f.source")},
              {.position = {3, 0, 0}, .scale = {2, 2, 1}});
    CHECK(differences(host_picture(), picture()) == 0);
    return picture();
  };
  const Image sampled = drawn("frusta_sample(f.uv)");
  CHECK(count_of(sampled, colors::black) < 40 * 20 - 150);
  CHECK(differences(drawn("f.source"), sampled) == 0);
  CHECK(differences(drawn("frusta_fetch(ivec2(f.uv * frusta_source_size()))"), sampled) == 0);
}

TEST_CASE_METHOD(Canvas, "a shader may have everyday names that the built-in stages have a use for too") {
  const std::string names = R"(
      const float TINT = 1.0, ORTHOGRAPHIC = 1.0, USER = 1.0, ATLAS = 1.0, SHAPES = 1.0, BOXES = 1.0, DISPLACED = 1.0;
      const float pixel_steps = 1.0, pixel_span = 1.0;
      const float length = 1.0, dot = 1.0;  // These hide GLSL's own functions.
      #define steps 1.0
      #define color vec4(1.0, 0.0, 0.0, 1.0)
      #define basis 1.0
      #define FOG 1.0
  )";
  const Shader named{{.fragment = names + "vec4 shade(Fragment f) { return color * steps * USER * FOG; }",
                      .vertex = names + "vec3 displace(vec3 p, vec3 n, vec2 uv) { return p * basis * DISPLACED; }"}};
  begin(shader_surface);
  DrawList& list = frame.add_list();
  list.set_shader(named);
  list.sprite(Texture{noise({2, 2}), {Filter::nearest}}, {.position = {5, 5}});
  list.rounded_rect({{10, 4}, {2, 2}}, 0, blue);
  list.mesh(square(), {.shading = Shading::unlit, .sides = Sides::both, .shader = named}, {.position = {20, 10, 0}});
  CHECK(count_of(picture(), red) == 4 + 4 + 4);
  frame.add_effect(named);
  CHECK(count_of(picture(), red) == shader_surface.pixels.x * shader_surface.pixels.y);
}

TEST_CASE_METHOD(Canvas, "a shader takes uniforms of every type, and clones have their own") {
  Shader first = shading(
      "vec4(a * float(n) + b.y + c.z, (m * vec4(1.0)).x, tint.b, 1.0)",
      "uniform float a = 0.0; uniform int n; uniform vec2 b; uniform vec3 c; uniform mat4 m; uniform vec4 tint;");
  first.set("n", 2);
  first.set("b", glm::dvec2{0, 0.1});
  first.set("c", glm::dvec3{0, 0, 0.1});
  first.set("m", Transform2D{.scale = {0.4, 1}}.matrix());
  Shader second = first.clone();
  first.set("a", 0.3);
  first.set("tint", blue.with_alpha(51));
  begin({{2, 1}});
  DrawList& list = frame.add_list();
  list.set_shader(first);
  list.rect({{0, 0}, {1, 1}}, red);
  list.set_shader(second);
  list.rect({{1, 0}, {1, 1}}, red);
  const Image image = picture();
  CHECK(image.at({0, 0}) == shade({204, 102, 51}));
  CHECK(image.at({1, 0}) == shade({51, 102, 0}));
}

TEST_CASE_METHOD(Canvas, "a shader takes extra textures, atlased or not, and sees their updates") {
  Shader shader = shading("texture(left, f.uv) + texture(right, f.uv)", "uniform sampler2D left, right;");
  Texture left{{{2, 1}, {red, colors::black}}, {Filter::nearest}};
  shader.set("right", solid(blue, {wide_side(), 1}));
  shader.set("left", left);
  begin({{3, 1}});
  DrawList& list = frame.add_list();
  list.sprite(left, {.position = {2, 0}, .pivot = {0, 0}});
  list.set_shader(shader);
  list.rect({{0, 0}, {2, 1}}, colors::white);
  CHECK(picture().pixels == std::vector<Color>{{255, 0, 255}, blue, red});
  left.update({0, 0}, Image::filled({1, 1}, green));
  CHECK(picture().pixels == std::vector<Color>{{0, 255, 255}, blue, green});
}

TEST_CASE_METHOD(Canvas, "the camera block is each camera's own") {
  frame.begin({{80, 20}, 2}, colors::black);
  frame.add_camera(Camera2D{.center = {0.2, 0}, .zoom = 20, .output = {.viewport = {{0, 0}, {0.25, 1}}}});
  frame.add_camera(Camera2D{.center = {0.6, 0}, .zoom = 20, .output = {.viewport = {{0.25, 0}, {0.75, 1}}}});
  DrawList& list = frame.add_list();
  list.set_shader(
      shading("vec4(frusta_camera.eye.x + f.from_eye.x, frusta_camera.viewport.x / frusta_camera.pixel_ratio / 255.0,"
              "(frusta_camera.clip_from_eye * vec4(f.from_eye, 1.0)).y * frusta_camera.forward.z, 1.0)"));
  list.rect({{-9, -9}, {18, 18}}, red);
  for (const Image& image : {picture(), host_picture()}) {
    CHECK(image.at({10, 2}) == shade({54, 10, 191}));
    CHECK(image.at({50, 2}) == shade({156, 30, 191}));
  }
}

TEST_CASE_METHOD(Canvas, "a vertex stage moves a mesh, which is culled with room for that") {
  const Shader moving{
      {.vertex = "vec3 displace(vec3 position, vec3 normal, vec2 uv) { return position - vec3(50, 0, 0); }",
       .max_displacement = 50}};
  frame.add_camera(right_angle_camera());
  frame.add_list().mesh(square(), {.color = red, .shading = Shading::unlit, .shader = moving},
                        {.position = {50, 0, -5}});
  CHECK(rect_of(picture(), red) == PixelRect{{340, 240}, {120, 120}});
}

TEST_CASE_METHOD(Canvas, "a broken shader is named with the user's own line, and the next frame draws") {
  const RenderTarget target{shader_surface};
  const auto render_with = [&](const Shader& shader) {
    begin(shader_surface, red);
    DrawList& list = frame.add_list();
    list.set_shader(shader);
    list.rect(everywhere, green);
    renderer.render(frame, target);
  };
  const Shader broken{
      {.name = "glow %s", .fragment = "\xEF\xBB\xBF// one\r\nvec4 shade(Fragment f) {\r\n  return undeclared;\r\n}"}};
  CHECK_REFUSED("Shader \"glow %s\"", render_with(broken));
  const std::string log = error_of([&] { render_with(broken); });
  CHECK((log.find("0:3(") != std::string::npos || log.find("0(3)") != std::string::npos ||
         log.find("0:3:") != std::string::npos));
  CHECK_REFUSED("shade", render_with(Shader{{.fragment = "// nothing"}}));

  Shader typed = shading("vec4(amount) + texture(extra, f.uv)", "uniform float amount; uniform sampler2D extra;");
  CHECK_REFUSED("has no uniform \"amoun\"", typed.set("amoun", 1.0));
  CHECK_REFUSED("\"extra\" has not been given a texture", render_with(typed));
  typed.set("extra", solid(blue));
  typed.set("amount", 0);
  CHECK_REFUSED("\"amount\" was given a value of type int", render_with(typed));
  CHECK(renderer.read(target).at({0, 0}) == colors::transparent);
  typed.set("amount", 0.0);
  render_with(typed);
  CHECK(renderer.read(target).at({0, 0}) == blue);
}

TEST_CASE_METHOD(Canvas, "a camera's effects run in order on its own viewport, under its overlay") {
  frame.begin(shader_surface, colors::black);
  frame.add_camera(Camera2D{.output = {.viewport = {{0, 0}, {0.5, 1}}}});
  frame.add_camera(Camera2D{.output = {.viewport = {{0.5, 0.5}, {0.5, 0.5}}}});
  frame.add_effect(shading("f.uv.y < 0.5 ? frusta_sample(vec2(1.0 - f.uv.x, f.uv.y)) : vec4(0, 0, 0, 1)"),
                   frame.last_camera());
  frame.add_effect(shading("frusta_fetch(ivec2(f.uv * frusta_source_size())).grba"), frame.last_camera());
  frame.add_list().rect({{-4, -3}, {4, 6}}, red);
  frame.add_overlay_list(frame.last_camera()).rect({{5, 0}, {1, 1}}, blue);
  for (const Image& image : {picture(), host_picture()}) {
    CHECK(rect_of(image, red) == PixelRect{{6, 7}, {4, 6}});
    CHECK(rect_of(image, green) == PixelRect{{30, 12}, {4, 3}});
    CHECK(rect_of(image, blue) == PixelRect{{35, 15}, {1, 1}});
  }
}

TEST_CASE_METHOD(Canvas, "each of a chain of effects reads the last, and a clip keeps them all off other pixels") {
  const bool clipped = GENERATE(false, true);
  begin(shader_surface, red);
  if (clipped) frame.set_clip(frame.last_camera(), std::array<glm::dvec2, 4>{{{0, 0}, {9, 0}, {9, 99}, {0, 99}}});
  for (int pass = 0; pass < 3; ++pass)
    frame.add_effect(shading("frusta_fetch(ivec2(f.uv * frusta_source_size()) + 1) + vec4(0, 0.2, 0, 0)"),
                     frame.last_camera());
  for (const Image& image : {picture(), host_picture()}) {
    CHECK(image.at({0, 0}) == shade({255, 153, 0}));
    CHECK(image.at({8, 0}) == shade({255, static_cast<std::uint8_t>(clipped ? 51 : 153), 0}));
    CHECK(image.at({9, 0}) == shade({255, static_cast<std::uint8_t>(clipped ? 0 : 153), 0}));
  }
}

TEST_CASE_METHOD(Canvas, "where an effect discards, the picture of the effects before it stays") {
  const Shader greener = shading("frusta_sample(f.uv) + vec4(0, 0.2, 0, 0)");
  const Shader right_half{{.fragment = R"(
    vec4 shade(Fragment f) {
      if (f.uv.x < 0.5) discard;
      return frusta_sample(f.uv) + vec4(0, 0, 1, 0);
    })"}};
  const int place = GENERATE(0, 1, 2);
  begin(shader_surface, red);
  for (int pass = 0; pass < 3; ++pass) frame.add_effect(pass == place ? right_half : greener);
  for (const Image& image : {picture(), host_picture()}) {
    CHECK(image.at({5, 5}) == shade({255, 102, 0}));
    CHECK(image.at({35, 5}) == shade({255, 102, 255}));
  }
}

TEST_CASE_METHOD(Canvas, "a frame's effect covers all cameras, and not the screen lists") {
  frame.begin(shader_surface, red);
  frame.add_effect(shading("frusta_sample(f.uv).grba"));
  frame.add_screen_list().rect({{1, 2}, {3, 4}}, red);
  for (const Image& image : {picture(), host_picture()}) {
    CHECK(rect_of(image, red) == PixelRect{{1, 2}, {3, 4}});
    CHECK(count_of(image, green) == 800 - 12);
  }
}

TEST_CASE_METHOD(Canvas, "an effect reads distances, and a shader reads a target's depth") {
  const RenderTarget depths{shader_surface, {.samples = GENERATE(1, 4)}};
  Camera3D camera = right_angle_camera();
  camera.projection = Perspective{pi / 2, 1, 9};
  frame.begin(shader_surface, colors::black);
  frame.add_camera(camera, depths);
  frame.add_camera(camera);
  frame.add_effect(shading("vec4(frusta_distance(f.uv) / 10.0, 0, 0, 1)"), frame.last_camera());
  frame.add_list().mesh(square(), unlit(), {.position = {0, 1, -3}});
  Shader reader = shading("vec4(0, frusta_depth(scene, vec2(0.5, 0.35)), frusta_depth(scene, vec2(0.0)), 1)",
                          "uniform sampler2D scene;");
  reader.set_depth("scene", depths);
  DrawList& screen = frame.add_screen_list();
  screen.set_shader(reader);
  screen.rect({{0, 0}, {1, 1}}, red);
  for (const Image& image : {picture(), host_picture()}) {
    CHECK(image.at({20, 7}) == shade({77, 0, 0}));
    CHECK(image.at({20, 12}) == shade({230, 0, 0}));
    CHECK(image.at({0, 0}) == shade({0, 191, 255}));  // (1/1 - 1/3) / (1/1 - 1/9) is 0.75.
  }
}

TEST_CASE_METHOD(Canvas, "a floating-point target holds colours past white") {
  const auto [format, expected] = GENERATE(std::pair{TargetFormat::rgba16f, 191}, std::pair{TargetFormat::rgba8, 64});
  const RenderTarget target{shader_surface, {.format = format, .samples = GENERATE(1, 4)}};
  begin(shader_surface);
  DrawList& list = frame.add_list();
  list.set_blend(Blend::add);
  for (int i = 0; i < 3; ++i) list.rect(everywhere, red);
  frame.add_effect(shading("vec4(frusta_sample(f.uv).rgb / 4.0, 1)"));
  renderer.render(frame, target);
  CHECK(renderer.read(target).at({5, 5}).r == about(expected, 1));
  CHECK(gl.GetError() == GL_NO_ERROR);
}

TEST_CASE_METHOD(Canvas, "a multisampled target has smooth edges, read back or drawn") {
  const RenderTarget target{shader_surface, {.samples = 64}};
  begin(shader_surface);
  frame.add_list(frame.last_camera()).sprite(target.texture(), {.pivot = {0, 0}});
  frame.add_camera(Camera2D{.output = {.clear = colors::black}}, target);
  frame.add_list(frame.last_camera()).rect({{0.5, -99}, {99, 198}}, colors::white);
  CHECK(picture().at({20, 5}) == shade({128, 128, 128}));
  CHECK(renderer.read(target).at({20, 5}) == shade({128, 128, 128}));
  CHECK_REFUSED("samples", RenderTarget{shader_surface, {.samples = 0}});
}

TEST_CASE_METHOD(Canvas, "a callback draws with the host's GL at its place in the order, for each camera") {
  const gl::Object program = gl::link_program(
      gl, "host",
      "uniform mat4 m; void main() { gl_Position = m * vec4(vec2(gl_VertexID & 1, gl_VertexID >> 1) * 6.0, 0, 1); }",
      "out vec4 pixel; void main() { pixel = vec4(0, 1, 0, 1); }");
  const gl::Object vertices = gl::make_vertex_array(gl);
  frame.begin(shader_surface, colors::black);
  frame.add_camera(Camera2D{.output = {.viewport = {{0, 0}, {0.5, 1}}}});
  frame.add_camera(Camera2D{.center = {2, 0}, .output = {.viewport = {{0.5, 0}, {0.5, 1}}}});
  DrawList& list = frame.add_list();
  list.rect(everywhere, red);
  list.callback([&](const CallbackContext& drawn) {
    gl.UseProgram(program.name());
    gl.BindVertexArray(vertices.name());
    gl.UniformMatrix4fv(gl.GetUniformLocation(program.name(), "m"), 1, GL_FALSE,
                        &glm::mat4{drawn.projection * drawn.view.view_matrix()}[0].x);
    gl.DrawArrays(GL_TRIANGLE_STRIP, 0, 4);
    gl.Viewport(0, 0, 1, 1);
    gl.BindFramebuffer(GL_FRAMEBUFFER, 0);
    gl.ColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
  });
  list.rect({{0, 0}, {6, 2}}, blue);
  for (const Image& image : {picture(), host_picture()}) {
    CHECK(image.at({10, 12}) == green);
    CHECK(image.at({28, 15}) == green);
    CHECK(count_of(image, green) == 2 * 24);
    CHECK(count_of(image, blue) == 2 * 12);
  }
}

}  // namespace frusta::test
