#include <set>

#include "support/canvas.hpp"

namespace frusta::test {
namespace {

std::vector<std::string> groups;  // Each is indented by its depth.
std::set<std::string> labels;

struct Captured : Canvas {
  Captured() {
    groups.clear();
    labels.clear();
    driver.swap("glPushDebugGroup", [](GLenum source, GLuint id, GLsizei length, const char* name) {
      const auto depth = static_cast<std::size_t>(real->integer(GL_DEBUG_GROUP_STACK_DEPTH) - 1);
      groups.push_back(std::string(depth, ' ').append(name, static_cast<std::size_t>(length)));
      real->PushDebugGroup(source, id, length, name);
    });
    driver.swap("glObjectLabel", [](GLenum kind, GLuint object, GLsizei length, const char* name) {
      labels.emplace(name, static_cast<std::size_t>(length));
      real->ObjectLabel(kind, object, length, name);
    });
    begin(target.surface());
    DrawList& list = frame.add_list();
    list.mesh(Mesh::box(), unlit(), Transform3D{});
    for (int i = 0; i < 3; ++i) list.rect(everywhere, red);
  }

  void render(Annotations annotations) { Renderer{driver, {.annotations = annotations}}.render(frame, target); }

  RenderTarget target{{{8, 6}}, {.samples = 4}};
};

}  // namespace

TEST_CASE_METHOD(Captured, "a capture has a group for each call, target and batch, and a label on each object") {
  frame.add_effect(grain_effect());
  DrawList still;
  still.rect(everywhere, red);
  frame.add_screen_list().baked(BakedList{still});
  render(Annotations::on);
  CHECK(groups == std::vector<std::string>{
                      "Frusta: render", " Take over from the host", " Upload", " Target, 8 x 6", "  Clear",
                      "  Camera 0: mesh x 1 (a new camera)",
                      "  Camera 0, list 0: 2D item x 3 (between meshes and 2D items)", "  Effect: grain",
                      "  Screen, list 1: baked item x 1 (after a callback or an effect)", " Hand back to the host"});
  for (const std::string name :
       {"atlas", "texture", "target", "target colour", "target depth", "target samples", "mesh vertices", "baked list",
        "frame upload", "built-in 2D ATLAS UNTEXTURED ALL_LINEAR ONE_SPACE ORTHOGRAPHIC"}) {
    CAPTURE(name, labels);
    CHECK(labels.contains("Frusta " + name));
  }
}

TEST_CASE_METHOD(Captured, "groups are closed when a frame throws, and long names are cut to GL's limit") {
  frame.add_effect(Shader{{.name = std::string(9999, 'n'), .fragment = "vec4 shade(Fragment f) { return f.color; }"}});
  frame.add_screen_list().callback([](const CallbackContext&) { throw Error{"stop"}; });
  CHECK_REFUSED("stop", render(Annotations::on));
  CHECK(groups.back() == " Hand back to the host");
  CHECK(gl.integer(GL_DEBUG_GROUP_STACK_DEPTH) == 1);
}

TEST_CASE_METHOD(Captured, "annotations are left out unless something is there to read them") {
  render(Annotations::automatic);
  CHECK(groups.empty());
  CHECK(labels.empty());

  SECTION("a debug context") {
    driver.swap("glGetIntegerv", [](GLenum name, GLint* value) {
      real->GetIntegerv(name, value);
      if (name == GL_CONTEXT_FLAGS) *value |= GL_CONTEXT_FLAG_DEBUG_BIT;
    });
  }
  SECTION("a capture tool") {
    driver.swap("glGetStringi", [](GLenum name, GLuint index) {
      return index == 0 ? reinterpret_cast<const GLubyte*>("GL_EXT_debug_tool") : real->GetStringi(name, index);
    });
  }
  render(Annotations::off);
  CHECK(groups.empty());
  render(Annotations::automatic);
  CHECK_FALSE(groups.empty());
}

}  // namespace frusta::test
