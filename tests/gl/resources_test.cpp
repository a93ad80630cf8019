#include "support/canvas.hpp"
#include "support/gl_state.hpp"

namespace frusta::test {

TEST_CASE_METHOD(Canvas, "many textures draw in one call, and five cameras share one upload") {
  for (int i = 0; i < 5; ++i) frame.add_camera(Camera2D{.output = {.viewport = {{i * 0.2, 0}, {0.2, 1}}}});
  DrawList& list = frame.add_list();
  for (unsigned i = 0; i < 300; ++i) list.sprite(Texture{noise({4, 4}, i)}, {.position = {0, i}});
  picture();
  CHECK(stats.items == 300);
  CHECK(stats.drawn == 1500);
  CHECK(stats.draw_calls == 5);
  CHECK(stats.uploads == 1);
  CHECK(stats.resource_uploads == 300);
  picture();
  CHECK(stats.resource_uploads == 0);
  CHECK(stats.uploaded_bytes < stats.items * 64);
}

TEST_CASE_METHOD(Canvas, "masks that alternate do not cost a call for each item") {
  const Image all = noise({400, 250});
  Image expected = Image::filled(all.size, colors::black);
  begin({all.size});
  DrawList& list = frame.add_list();
  count_pixels(all, [&](glm::ivec2 pixel, Color color) {
    const int layer = (pixel.x + pixel.y) % 3 == 0 ? 1 : 0;
    list.set_layers(LayerMask::bit(layer));
    list.rect({pixel, {1, 1}}, color);
    if (layer == 0) expected.at(pixel) = color;
    return true;
  });
  CHECK(differences(picture(), expected, 0) == 0);
  CHECK(stats.draw_calls == 4);  // 100,000 records, at 32,768 to a call
}

TEST_CASE_METHOD(Canvas, "a resource that was prepared is not uploaded again") {
  const Texture texture = solid(red);
  const Mesh mesh = square();
  renderer.prepare(texture);
  renderer.prepare(mesh);
  frame.add_camera(Camera3D{});
  frame.add_list().mesh(mesh, {.texture = texture, .shading = Shading::unlit}, Transform3D{});
  CHECK(picture().at({400, 300}) == red);
  CHECK(stats.resource_uploads == 0);
}

TEST_CASE_METHOD(Canvas, "textures keep their texels while the atlas grows to several pages and reuses space") {
  const Image first = noise({7, 5});
  const Texture kept{first};
  std::vector<std::pair<Texture, Color>> others;
  Random random;
  for (int round = 0; round < 14; ++round) {
    const Color color = random.color();
    others.emplace_back(solid(color, {1000, 1000}), color);
    if (round % 3 == 2) others.erase(others.begin());

    begin({{7, 20}});
    DrawList& list = frame.add_list();
    list.sprite(kept, {.pivot = {0, 0}});
    for (std::size_t i = 0; i < others.size(); ++i)
      list.sprite(others[i].first, {.position = {0, 5 + i}, .pivot = {0, 0}});
    const Image image = picture();
    REQUIRE(std::equal(first.pixels.begin(), first.pixels.end(), image.pixels.begin()));
    for (std::size_t i = 0; i < others.size(); ++i) REQUIRE(image.at({0, 5 + i}) == others[i].second);
    REQUIRE(stats.draw_calls == 1);
  }
}

TEST_CASE_METHOD(Canvas, "a texture draws the same from the atlas as from a texture of its own", "[large]") {
  const Filter filter = GENERATE(Filter::linear, Filter::nearest);
  const Image art = noise({13, 9});
  Image wide = noise({1100, 30}, 2);
  for (int i = 0; i < 13 * 9; ++i) wide.at({1000 + i % 13, 7 + i / 13}) = art.at({i % 13, i / 13});
  const Texture neighbour{noise({900, 9}, 3)};
  renderer.prepare(neighbour);

  const auto scatter = [&](const Texture& texture, PixelRect source) {
    Random random;
    begin(surface);
    DrawList& list = frame.add_list();
    for (int i = 0; i < 100; ++i) {
      list.sprite(texture, source, {random.vec2(300) + 300.0, random.vec2(6), random.between(0, 6)});
    }
    return picture();
  };
  const Image atlased = scatter(Texture{art, {filter}}, {{}, art.size});
  const Image alone = scatter(Texture{wide, {filter}}, {{1000, 7}, art.size});
  // A sampler rounds its two weights to 8 bits. Where both tip the other way, full-contrast noise moves by two.
  CHECK(differences(atlased, alone, 1) <= (filter == Filter::linear ? 3 : 0));
  CHECK(differences(atlased, alone, 2) == 0);
}

TEST_CASE_METHOD(Canvas, "a renderer frees its copies once the last handles are gone, and all else when it goes") {
  add_busy_scene(frame);
  picture();
  CHECK(stats.resources == 12 + 12 + 3);
  const int busy = live_objects(gl);
  for (int i = 0; i < 5; ++i) {
    frame.begin(surface, colors::black);
    add_busy_scene(frame);
    picture();
  }
  CHECK(live_objects(gl) == busy);

  frame.begin(surface, colors::black);
  picture();
  CHECK(stats.resources == 1);  // The picture's own target.
  { const Renderer last = std::move(renderer); }
  CHECK(live_objects(gl) == 0);
}

TEST_CASE("resources outlive a renderer and its context, and draw in the next") {
  Frame frame;
  frame.begin(surface, colors::black);
  add_busy_scene(frame);
  const RenderTarget target{surface};
  const auto draw_in_new_context = [&] {
    const HeadlessContext context;
    Renderer renderer{test_driver(context.gl_loader())};
    renderer.render(frame, target);
    return renderer.read(target);
  };
  const Image first = draw_in_new_context();
  CHECK(count_of(first, colors::black) < 800 * 600 * 9 / 10);
  CHECK(differences(draw_in_new_context(), first, 0) == 0);

  const auto texture = frame.lists()[0]->items.data().quads.view().textures[0].texture.lifetime();
  frame.begin(surface);
  CHECK(texture.expired());
}

}  // namespace frusta::test
