// The dark behind the side panel. It lies in front of the scene, which spares shading anything there.
#import bevy_pbr::mesh_view_bindings::view
#import undercroft::frame::{frame, Vertex}

@vertex
fn vertex(in: Vertex) -> @builtin(position) vec4<f32> {
    return vec4(max(in.offset.x, frame.panel / view.viewport.z * 2.0 - 1.0), in.offset.y, 1.0, 1.0);
}

@fragment
fn fragment() -> @location(0) vec4<f32> {
    // `WELL` in palette.rs.
    return vec4(0.00304, 0.00402, 0.00802, 1.0);
}
