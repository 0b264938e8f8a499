// The dark behind the dungeon, a little lighter where the dungeon floats.
#import undercroft::frame::{Vertex, backdrop}

@vertex
fn vertex(in: Vertex) -> @builtin(position) vec4<f32> {
    return vec4(in.offset.xy, 0.0, 1.0);
}

@fragment
fn fragment(@builtin(position) position: vec4<f32>) -> @location(0) vec4<f32> {
    return vec4(backdrop(position.xy), 1.0);
}
