#include "gl/plan_runner.hpp"

#include "core/check.hpp"
#include "gl/annotations.hpp"
#include "gl/host_state.hpp"

namespace frusta::gl {
namespace {

class PlanRun {
public:
  PlanRun(const plan::Plan& plan, GLuint host_framebuffer, Drawing& drawing, Drawers& drawers)
      : plan_{plan}, host_framebuffer_{host_framebuffer}, drawing_{drawing}, drawers_{drawers} {}

  void prepare_all(const Lighting& lighting) {
    const DebugGroup group{gl_, "Upload"};
    drawing_.upload.lay_out(plan_);
    pipeline_.rehearse();
    drawers_.fills.begin();
    for (const plan::Command& command : plan_.commands) std::visit([&](const auto& step) { prepare(step); }, command);
    drawing_.upload.send(plan_);
    drawing_.textures.prepare_atlas();
    drawers_.quads.prepare_spill();
    if (!plan_.instances.empty()) drawers_.meshes.set_lighting(lighting);
  }

  void run_all() {
    pipeline_.start();
    PlanGroups groups{gl_, plan_};
    for (const plan::Command& command : plan_.commands) {
      if (gl_.annotates) groups.enter(command);
      std::visit([&](const auto& step) { run(step); }, command);
    }
    leave_target(nullptr);
  }

private:
  void use(const plan::UseTarget& use) {
    const GLuint framebuffer =
        use.target != nullptr ? drawing_.targets.get(use.target->texture()).framebuffer() : host_framebuffer_;
    pipeline_.use_canvas({framebuffer, use.size, use.target});
  }
  void use(const plan::UseCamera& use) { pipeline_.use_camera(plan_.cameras[use.index]); }
  void use(const plan::UseClip& clip) {
    pipeline_.use_clip(clip.scissor, std::span{plan_.edges}.subspan(clip.first_edge, clip.edge_count));
  }

  void prepare(const plan::UseTarget& step) {
    use(step);
    if (step.target != nullptr) return;
    gl_.BindFramebuffer(GL_DRAW_FRAMEBUFFER, host_framebuffer_);
    if (gl_.CheckFramebufferStatus(GL_DRAW_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
      detail::fail("Renderer::render: no complete framebuffer is bound; with no window, render into a RenderTarget");
    }
  }
  void prepare(const plan::Clear& clear) { drawers_.fills.prepare(clear); }
  void prepare(const plan::ApplyEffect& effect) { drawers_.fills.prepare(effect); }
  void prepare(const plan::DrawQuads& draw) { drawers_.quads.prepare(draw, plan_); }
  void prepare(const plan::DrawMeshes& draw) { drawers_.meshes.prepare(draw); }
  void prepare(const plan::RunCallback& /*needs_nothing*/) {}
  void prepare(const auto& state) { use(state); }

  void run(const plan::UseTarget& step) {
    leave_target(step.target);
    use(step);
  }
  void run(const plan::Clear& clear) { drawers_.fills.clear(clear); }
  void run(const plan::ApplyEffect& effect) { drawers_.fills.apply(effect); }
  void run(const plan::DrawQuads& draw) { drawers_.quads.draw(draw, plan_); }
  void run(const plan::DrawMeshes& draw) { drawers_.meshes.draw(draw); }
  void run(const plan::RunCallback& step) {
    // None of Frusta's objects stay bound, so that a careless call cannot change them.
    gl_.BindVertexArray(0);
    gl_.BindBuffer(GL_ARRAY_BUFFER, 0);
    gl_.UseProgram(0);
    drawing_.samplers.unbind_all();
    gl_.BlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    gl_.Disable(GL_CULL_FACE);
    pipeline_.use_depth(plan::Depth::write);
    try {
      (*step.callback)({pipeline_.camera().view, pipeline_.projection(), pipeline_.mirrored()});
    } catch (...) {
      set_baseline(gl_);
      throw;
    }
    set_baseline(gl_);
    pipeline_.reapply();
  }
  void run(const auto& state) { use(state); }

  void leave_target(const RenderTarget* next) {
    if (const RenderTarget* last = std::exchange(drawn_target_, next)) drawing_.targets.resolve(*last);
  }

  const plan::Plan& plan_;
  GLuint host_framebuffer_;
  Drawing& drawing_;
  Drawers& drawers_;
  const Api& gl_ = drawing_.gl;
  Pipeline& pipeline_ = drawing_.pipeline;
  const RenderTarget* drawn_target_ = nullptr;
};

}  // namespace

void run_plan(const plan::Plan& plan, const Lighting& lighting, GLuint host_framebuffer, Drawing& drawing,
              Drawers& drawers) {
  PlanRun run{plan, host_framebuffer, drawing, drawers};
  run.prepare_all(lighting);
  run.run_all();
}

}  // namespace frusta::gl
