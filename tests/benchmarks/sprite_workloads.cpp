#include <semaphore>
#include <thread>

#include <sched.h>

#include "art.hpp"
#include "workloads.hpp"

namespace bench {
namespace {

using frusta::DrawList;
using frusta::Texture;

/// Calls `prepare(list)`, and then `record(list, dot, thing)` for each thing.
Recorder each_dot(const Game& game, auto prepare, auto record) {
  return [=, &game, dot = Texture{disc(dot_side)}](frusta::Frame& frame) {
    DrawList& list = begin_2d(frame, game);
    prepare(list);
    for (const Thing& thing : game.things) record(list, dot, thing);
  };
}

Recorder each_dot(const Game& game, auto record) {
  const auto as_it_is = [](DrawList&) {};
  return each_dot(game, as_it_is, record);
}

constexpr auto add_dot = [](DrawList& list, const Texture& dot, const Thing& thing) {
  list.sprite(dot, {.position = thing.position, .tint = thing.tint});
};

/// Calls `set(list, thing)` before each dot.
Recorder dots_after(const Game& game, auto set) {
  return each_dot(game, [set](DrawList& list, const Texture& dot, const Thing& thing) {
    set(list, thing);
    add_dot(list, dot, thing);
  });
}

Recorder transforms(const Game& game) {
  return each_dot(game, [](DrawList& list, const Texture& dot, const Thing& thing) {
    const auto scope = list.scoped_transform({.position = thing.position, .rotation = thing.angle});
    list.sprite(dot, {.tint = thing.tint});
  });
}

Recorder sheet(const Game& game) {
  return each_thing(game, [art = Texture{art_sheet(game.kinds)}](DrawList& list, const Thing& thing) {
    list.sprite(art, {place_in_sheet(thing.kind), {art_side, art_side}}, {.position = thing.position});
  });
}

Recorder z_order(const Game& game) {
  return dots_after(game, [](DrawList& list, const Thing& thing) { list.set_z(thing.angle); });
}

Recorder y_sorted(const Game& game) {
  const auto sort = [](DrawList& list) { list.set_y_sort(true); };
  return each_dot(game, sort, add_dot);
}

Recorder masks(const Game& game) {
  return dots_after(game, [](DrawList& list, const Thing& thing) {
    list.set_layers(frusta::LayerMask::bit(static_cast<int>(thing.kind % 2)));
  });
}

template <frusta::Blend other>
Recorder blends(const Game& game) {
  return dots_after(game, [](DrawList& list, const Thing& thing) {
    list.set_blend(thing.kind % 2 == 0 ? frusta::Blend::normal : other);
  });
}

Recorder parallax(const Game& game) {
  return dots_after(game, [&game](DrawList& list, const Thing& thing) {
    const std::size_t layer = static_cast<std::size_t>(&thing - game.things.data()) * 4 / game.count;
    list.set_parallax({.factor = glm::dvec2{0.2 * static_cast<double>(layer)}, .repeat = screen});
  });
}

Recorder clips(const Game& game) {
  return each_dot(game, [](DrawList& list, const Texture& dot, const Thing& thing) {
    const auto clip = list.scoped_clip({glm::floor(thing.position), {dot_side, dot_side}});
    add_dot(list, dot, thing);
  });
}

Recorder shaded(const Game& game) {
  const auto shade = [shader = negative()](DrawList& list) { list.set_shader(shader); };
  return each_dot(game, shade, add_dot);
}

Recorder nine_slices(const Game& game) {
  return each_dot(game, [](DrawList& list, const Texture& dot, const Thing& thing) {
    list.nine_slice(dot, {thing.position, {24, 12}}, {3, 3, 3, 3, 1, thing.tint});
  });
}

Recorder billboards(const Game& game) {
  return each_dot(game, [](DrawList& list, const Texture& dot, const Thing& thing) {
    list.billboard(dot, {.position = {thing.position, thing.angle}, .size = {dot_side, dot_side}, .tint = thing.tint});
  });
}

Recorder snapped(const Game& game) {
  return [&game, dot = Texture{disc(dot_side)}](frusta::Frame& frame) {
    frame.add_camera(frusta::Camera2D{.center = game.shots[0].center, .pixel_snap = frusta::PixelSnap::art});
    DrawList& list = frame.add_list();
    for (const Thing& thing : game.things) add_dot(list, dot, thing);
  };
}

// Each kind has an island, a million units from the last, and the camera is on the farthest.
Recorder spread(const Game& game) {
  return [&game, dot = Texture{disc(dot_side)}](frusta::Frame& frame) {
    const auto island = [](std::uint32_t kind) { return glm::dvec2{1e9 - 1e6 * kind}; };
    frame.add_camera(frusta::Camera2D{.center = island(0) + glm::dvec2{game.shots[0].center}});
    DrawList& list = frame.add_list();
    for (const Thing& thing : game.things) {
      list.sprite(dot, {.position = island(thing.kind) + glm::dvec2{thing.position}, .tint = thing.tint});
    }
  };
}

/// A thread that is kept, as a game's job system would keep it.
class Worker {
public:
  Worker() = default;
  Worker(const Worker&) = delete;
  Worker& operator=(const Worker&) = delete;
  ~Worker() {
    start({});
    thread_.join();
  }

  void start(std::function<void()> task) {
    task_ = std::move(task);
    started_.release();
  }
  void wait() { done_.acquire(); }

private:
  void serve() {
    // The benchmark is held to one core, and this thread is to have another.
    cpu_set_t cores{};
    sched_getaffinity(0, sizeof cores, &cores);
    for (std::size_t core = 0; core < CPU_SETSIZE; ++core) {
      if (CPU_ISSET(core, &cores) != 0)
        CPU_CLR(core, &cores);
      else
        CPU_SET(core, &cores);
    }
    sched_setaffinity(0, sizeof cores, &cores);
    for (started_.acquire(); task_; started_.acquire()) {
      task_();
      done_.release();
    }
  }

  std::function<void()> task_;
  std::binary_semaphore started_{0}, done_{0};
  std::thread thread_{&Worker::serve, this};
};

Recorder two_threads(const Game& game) {
  return [&game, dot = Texture{disc(dot_side)}, worker = std::make_shared<Worker>()](frusta::Frame& frame) {
    const auto record = [&](DrawList& list, std::span<const Thing> things) {
      for (const Thing& thing : things) list.sprite(dot, turned_sprite(thing));
    };
    DrawList& first = begin_2d(frame, game);
    DrawList& second = frame.add_list();
    worker->start([&] { record(second, std::span{game.things}.subspan(game.count / 2)); });
    record(first, std::span{game.things}.first(game.count / 2));
    worker->wait();
  };
}

}  // namespace

Workloads sprite_workloads() {
  return {
      {.name = "transforms", .make = transforms, .peers = "sprites"},
      {.name = "two_threads", .make = two_threads, .peers = "sprites"},
      {"sheet", sheet},
      {"z_order", z_order},
      {"y_sorted", y_sorted},
      {"masks", masks},
      {"blends", blends<frusta::Blend::add>},
      {"multiplies", blends<frusta::Blend::multiply>},
      {"clips", clips},
      {"spread", spread, varied_swarm},
      {"parallax", parallax},
      {"snapped", snapped},
      {"shaded", shaded},
      {"nine_slices", nine_slices, swarm, heavy_counts},
      {"billboards", billboards},
  };
}

}  // namespace bench
