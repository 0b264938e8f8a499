// Dust, spores, snow or embers, drifting behind the dungeon.
#import bevy_pbr::mesh_view_bindings::view
#import undercroft::frame::{frame, Vertex, colour_of}

struct Surface {
    @builtin(position) clip: vec4<f32>,
    @location(0) point: vec2<f32>,
    @location(1) @interpolate(flat) colour: vec3<f32>,
}

@vertex
fn vertex(in: Vertex) -> Surface {
    // The anchor holds where it starts, its size and its phase; the extra, how far it drifts in a second.
    let phase = frame.time * 0.9 + in.anchor.w;
    let place = fract(in.anchor.xy + in.extra.xy * frame.time) * 2.1 - 1.05 + vec2(sin(phase) * 0.012, 0.0);
    let corner = in.offset.xy * in.anchor.z * vec2(view.viewport.w / view.viewport.z, 1.0);
    return Surface(vec4(place + corner, 0.0, 1.0), in.offset.xy, colour_of(in.detail) * (0.6 + 0.4 * sin(phase * 1.7)));
}

@fragment
fn fragment(in: Surface) -> @location(0) vec4<f32> {
    let light = saturate(1.0 - length(in.point));
    return vec4(in.colour * light * light * 1.4, 0.0);
}
