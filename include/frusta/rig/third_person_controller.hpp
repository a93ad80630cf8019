#pragma once

#include <concepts>
#include <optional>

#include <frusta/rig/damping.hpp>
#include <frusta/rig/look.hpp>

namespace frusta {

/// A reference to the game's own query for walls, which should leave out the character. Pass a lambda where one is
/// asked for; it is not copied. It returns the distance along the ray to the first hit, or none if there is none
/// within `reach`.
class Cast {
public:
  /// Nothing is ever in the way.
  Cast() = default;

  /// A sphere cast, `(const Ray&, double reach, double radius)`, whose distance is that of the sphere's centre; or a
  /// ray cast, `(const Ray&, double reach)`, whose hits are kept `radius` away along the ray.
  template <class Query>
  requires std::invocable<const Query&, const Ray&, double, double> || std::invocable<const Query&, const Ray&, double>
  Cast(const Query& query)  // NOLINT(google-explicit-constructor): it stands for the lambda
      : query_{&query}, call_{&call<Query>} {}

  /// How far a sphere gets along the ray, if it hits anything.
  [[nodiscard]] std::optional<double> operator()(const Ray& ray, double reach, double radius) const {
    return call_ != nullptr ? call_(query_, ray, reach, radius) : std::nullopt;
  }

private:
  template <class Query>
  static std::optional<double> call(const void* erased, const Ray& ray, double reach, double radius) {
    const Query& query = *static_cast<const Query*>(erased);
    if constexpr (std::invocable<const Query&, const Ray&, double, double>) {
      return query(ray, reach, radius);
    } else {
      const std::optional<double> hit = query(ray, reach + radius);
      return hit ? std::optional{*hit - radius} : std::nullopt;
    }
  }

  const void* query_ = nullptr;
  std::optional<double> (*call_)(const void*, const Ray&, double, double) = nullptr;
};

/// Holds a 3D camera behind a character's shoulder. The arm runs from the target to the shoulder and from there back to
/// the eye; each part pulls in at once before a wall, and eases out again. The direction is the camera's own `forward`.
struct ThirdPersonController {
  double distance = 5;                         ///< From the shoulder back to the eye, with nothing in the way.
  double min_distance = 1, max_distance = 20;  ///< Where the wheel stops.
  glm::dvec2 shoulder{0.6, 0.3};               ///< To the right of the target and above it. Negate x to swap sides.
  double radius = 0.25;                        ///< Kept clear around the eye. Make it cover the near plane's corners.
  Look look{};
  double wheel_step = 1.15;            ///< One notch divides the distance by this.
  Damping damping{.half_life = 0.06};  ///< Of following the target, and of changes to `shoulder` and `distance`.
  double recovery_half_life = 0.2;     ///< Of the arm growing back once a wall is gone.

  /// What it remembers between updates.
  struct Motion {
    glm::dvec3 target{};                        ///< As last seen.
    Damped<glm::dvec3> anchor{}, arm{};         ///< The arm is the shoulder and the distance.
    double shoulder_share = 1, back_share = 1;  ///< How much of each part of the arm is out.
  };
  std::optional<Motion> motion{};

  /// Reads `look`, `turn` and `wheel`, and calls `cast` at most twice. `target` is a point in the open, such as the
  /// character's head; one that is not finite stands still. Throws, and changes nothing, if a field or `dt` is out of
  /// range, the input is not finite, or `cast` throws.
  void update(Camera3D& camera, glm::dvec3 target, const LookInput& input, double dt, Cast cast = {});

  /// For a teleport: the next update is not damped.
  void reset() { motion.reset(); }
};

}  // namespace frusta
