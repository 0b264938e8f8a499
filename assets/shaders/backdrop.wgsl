// The dark behind the dungeon, a little lighter where the dungeon floats.
// As the blind it lies in front of everything behind the side panel, which spares shading the stone there.
#import bevy_pbr::mesh_view_bindings::view
#import undercroft::frame::{Vertex, backdrop, free_right}

@vertex
fn vertex(in: Vertex) -> @builtin(position) vec4<f32> {
#ifdef BLIND
    let edge = free_right() / view.viewport.z * 2.0 - 1.0;
    return vec4(max(in.offset.x, edge), in.offset.y, 1.0, 1.0);
#else
    return vec4(in.offset.xy, 0.0, 1.0);
#endif
}

@fragment
fn fragment(@builtin(position) position: vec4<f32>) -> @location(0) vec4<f32> {
    return vec4(backdrop(position.xy), 1.0);
}
