// The picture behind the dungeon.
#import bevy_pbr::mesh_view_bindings::view

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var picture: texture_2d<f32>;
// The point of the picture, from 0 to 1, under the screen's first pixel, and how much of it one pixel spans.
@group(#{MATERIAL_BIND_GROUP}) @binding(1) var<uniform> placement: vec4<f32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(2) var smoothly: sampler;
@group(#{MATERIAL_BIND_GROUP}) @binding(3) var<uniform> light: vec4<f32>;

struct Surface {
    @builtin(position) clip: vec4<f32>,
    @location(0) point: vec2<f32>,
}

@vertex
fn vertex(@location(0) corner: vec3<f32>) -> Surface {
    let pixel = (corner.xy * vec2(0.5, -0.5) + 0.5) * view.viewport.zw;
    return Surface(vec4(corner.xy, 0.0, 1.0), placement.xy + pixel * placement.zw);
}

@fragment
fn fragment(in: Surface) -> @location(0) vec4<f32> {
    return textureSampleLevel(picture, smoothly, in.point, 0.0) * light;
}
