// GL calls that fail, each in turn, behind the loader.

#include "support/canvas.hpp"
#include "support/gl_state.hpp"

namespace frusta::test {
namespace {

struct Sabotage {
  int calls_to_go = -1;  ///< Before the one that fails.
  GLenum pending = GL_NO_ERROR;
  int fences = 0, errors_read = 0;

  bool strikes(GLenum error = GL_NO_ERROR) {
    if (calls_to_go-- != 0) return false;
    pending = error;
    return true;
  }
} sabotage;

/// Stands in for a function of the driver's. When its turn comes it does nothing, sets `Raised`, and returns zero.
template <auto Function, GLenum Raised = GL_OUT_OF_MEMORY,
          class Pointer = std::remove_cvref_t<decltype((*real).*Function)>>
struct Failing;

template <auto Function, GLenum Raised, class Result, class... Arguments>
struct Failing<Function, Raised, Result (*)(Arguments...)> {
  static Result call(Arguments... arguments) {
    return sabotage.strikes(Raised) ? Result() : ((*real).*Function)(arguments...);
  }
};

struct Fault {
  const char* function;
  const char* message;
  GlLoader::Function stand_in;
};

template <class Function>
Fault fault(const char* name, const char* message, Function function) {
  return {name, message, reinterpret_cast<GlLoader::Function>(+function)};
}

std::vector<Fault> faults() {
  using gl::Api;
  return {
      fault("glBufferData", "out of memory", Failing<&Api::BufferData>::call),
      fault("glTexImage2D", "out of memory", Failing<&Api::TexImage2D>::call),
      fault("glTexImage3D", "out of memory", Failing<&Api::TexImage3D>::call),
      fault("glCopyTexSubImage3D", "error 0x506",
            Failing<&Api::CopyTexSubImage3D, GL_INVALID_FRAMEBUFFER_OPERATION>::call),
      fault("glGenerateMipmap", "out of memory", Failing<&Api::GenerateMipmap>::call),
      fault("glRenderbufferStorageMultisample", "out of memory", Failing<&Api::RenderbufferStorageMultisample>::call),
      fault("glMapBufferRange", "could not map", Failing<&Api::MapBufferRange>::call),
      fault("glCreateShader", "could not create", Failing<&Api::CreateShader>::call),
      fault("glCreateProgram", "could not create", Failing<&Api::CreateProgram>::call),
      fault("glLinkProgram", "did not link", Failing<&Api::LinkProgram, GL_NO_ERROR>::call),
      fault("glUnmapBuffer", "lost the frame's items",
            [](GLenum target) -> GLboolean { return real->UnmapBuffer(target) != 0 && !sabotage.strikes() ? 1 : 0; }),
      fault("glCheckFramebufferStatus", "status 0x8cdd",
            [](GLenum target) -> GLenum {
              return sabotage.strikes() ? GL_FRAMEBUFFER_UNSUPPORTED : real->CheckFramebufferStatus(target);
            }),
  };
}

/// A frame that makes every kind of storage, and a driver that can be made to fail.
struct Fragile : Canvas {
  Fragile() {
    sabotage = {};
    driver.use_least_limits();
    driver.swap("glGetError", [] {
      ++sabotage.errors_read;
      return sabotage.pending != GL_NO_ERROR ? std::exchange(sabotage.pending, GL_NO_ERROR) : real->GetError();
    });
    driver.swap("glFenceSync", [](GLenum condition, GLbitfield flags) {
      ++sabotage.fences;
      return real->FenceSync(condition, flags);
    });
    driver.swap("glDeleteSync", [](GLsync sync) {
      --sabotage.fences;
      real->DeleteSync(sync);
    });
    renderer = Renderer{driver};

    begin(target.surface());
    DrawList still;
    still.rect({{2, 2}, {5, 5}}, green);
    DrawList& list = frame.add_list();
    list.baked(BakedList{still});
    list.sprite(Texture{noise({4, 4})}, {.position = {12, 4}});
    list.sprite(Texture{noise({9, 9})}, {.position = {24, 6}});
    list.sprite(Texture{noise({8, 8}), {.mipmaps = true}}, {.position = {6, 20}});
    list.mesh(Mesh::box({8, 8, 8}), unlit(red), {.position = {20, 20, 0}});
    // These put the last record out of a buffer texture's reach.
    for (int i = 0; i < Disguise::least_buffer_texels / 2; ++i) list.rect({{-9, -9}, {1, 1}}, red);
    list.rect({{28, 28}, {3, 3}}, blue);
    frame.add_effect(grain_effect());
  }

  Image draw() {
    renderer.render(frame, target);
    return renderer.read(target);
  }

  RenderTarget target{{{32, 32}}, {.samples = 4}};
};

}  // namespace

TEST_CASE_METHOD(Fragile,
                 "a GL call that fails gives an error, leaks nothing, restores state and spoils no later frame") {
  const Image expected = draw();
  CHECK(count_of(expected, colors::black) < 32 * 32 - 200);
  const int steady_objects = live_objects(gl);
  { const Renderer done = std::move(renderer); }
  gl.Viewport(1, 2, 3, 4);
  gl.Enable(GL_CULL_FACE);
  const std::vector<GLint> before = snapshot(gl);

  for (const Fault& fault : faults()) {
    Disguise failing = driver;
    failing.swap(fault.function, fault.stand_in);
    int turn = 0;
    for (;; ++turn) {
      CAPTURE(fault.function, turn);
      sabotage.calls_to_go = -1;
      Renderer victim{failing};
      sabotage.calls_to_go = turn;
      const std::string message = error_of([&] { victim.render(frame, target); });
      if (sabotage.calls_to_go >= 0) break;  // The frame makes no more calls of this function.

      CAPTURE(message);
      CHECK(message.find(fault.message) != std::string::npos);
      CHECK(sabotage.pending == GL_NO_ERROR);
      CHECK(snapshot(gl) == before);
      CHECK(count_of(victim.read(target), colors::transparent) == 32 * 32);
      gl.Finish();  // A frame that is still in flight would make the next add a buffer.
      victim.render(frame, target);
      CHECK(victim.read(target) == expected);
      CHECK(live_objects(gl) == steady_objects);
    }
    CAPTURE(fault.function);
    CHECK(turn > 0);
    CHECK(live_objects(gl) == 0);
    CHECK(sabotage.fences == 0);
  }
}

TEST_CASE_METHOD(Fragile, "a host's pending error is never blamed on Frusta, and a steady frame leaves it pending") {
  sabotage.pending = GL_OUT_OF_MEMORY;
  const Image expected = draw();
  real->Finish();  // While a frame is in flight, the next may add a buffer, and so is not steady.

  sabotage.pending = GL_INVALID_ENUM;
  sabotage.errors_read = 0;
  CHECK(draw() == expected);
  CHECK(sabotage.errors_read == 0);
  CHECK(sabotage.pending == GL_INVALID_ENUM);
}

TEST_CASE_METHOD(Fragile, "updating a mesh reads errors only when it grows") {
  Mesh mesh = Mesh::sphere(1, 8);
  renderer.prepare(mesh);
  const auto reads_errors = [&](int segments) {
    mesh.update(Mesh::sphere(1, segments).geometry());
    sabotage.errors_read = 0;
    renderer.prepare(mesh);
    return sabotage.errors_read > 0;
  };
  CHECK_FALSE(reads_errors(6));
  CHECK_FALSE(reads_errors(8));
  CHECK(reads_errors(9));
}

TEST_CASE_METHOD(Fragile, "a driver with no fence to give is waited for") {
  static int waits = 0;
  const Image expected = draw();
  driver.swap("glFenceSync", [](GLenum, GLbitfield) -> GLsync { return nullptr; });
  driver.swap("glFinish", [] {
    ++waits;
    real->Finish();
  });
  renderer = Renderer{driver};
  waits = 0;
  for (int i = 0; i < 3; ++i) CHECK(draw() == expected);
  CHECK(waits == 3);
}

}  // namespace frusta::test
