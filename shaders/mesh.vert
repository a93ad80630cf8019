layout(location = 0) in vec3 a_position;
layout(location = 1) in vec3 a_normal;
layout(location = 2) in vec2 a_uv;
layout(location = 3) in vec4 a_color;
layout(location = 4) in mat3 i_basis;
layout(location = 7) in vec3 i_from_eye;
layout(location = 8) in vec4 i_color;

out vec2 v_uv;
#ifdef FACETED  // Each triangle is one colour all over, so it is lit here and not for each pixel.
flat
#endif
out vec4 v_color;
out vec3 v_normal;

vec3 displace(vec3 position, vec3 normal, vec2 uv);

void main() {
  // The cofactors turn normals as the inverse transpose does, and still exist when an axis is scaled to nothing.
  // Dividing by the basis's size first keeps them in range for very large and very small meshes.
  vec3 sizes = abs(i_basis[0]) + abs(i_basis[1]) + abs(i_basis[2]);
  mat3 basis = i_basis / (sizes.x + sizes.y + sizes.z);
  mat3 cofactors = mat3(cross(basis[1], basis[2]), cross(basis[2], basis[0]), cross(basis[0], basis[1]));
  vec3 normal = cofactors * a_normal * (dot(cofactors[0], basis[0]) < 0.0 ? -1.0 : 1.0);

  v_normal = normal * inversesqrt(max(dot(normal, normal), 1e-37));
  v_uv = a_uv;
  v_color = frusta_premultiplied(a_color * i_color);
#ifdef FACETED
  v_color = frusta_lit(v_color, v_normal);
#endif
#ifdef DISPLACED
  vec3 point = i_basis * displace(a_position, a_normal, a_uv) + i_from_eye;
#else
  vec3 point = i_basis * a_position + i_from_eye;
#endif
  frusta_place(point, frusta_project(point));
}
