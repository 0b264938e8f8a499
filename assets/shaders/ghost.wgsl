// The whole view's tunnels: as a ribbon's pieces, but there are thousands, so each pixel does next to nothing.
#import undercroft::frame::{Vertex, to_world, to_clip, eye, pixel_at, colour_of}

struct Surface {
    @builtin(position) clip: vec4<f32>,
    @location(0) across: f32,
    @location(1) @interpolate(flat) colour: vec4<f32>,
}

@vertex
fn vertex(in: Vertex) -> Surface {
    let start = to_world(in.anchor.xyz);
    let end = to_world(in.extra.xyz);
    let at = mix(start, end, in.offset.x) + vec3(0.0, in.offset.z, 0.0);
    let along = normalize(end - start);
    let half_width = max(in.anchor.w, pixel_at(at) * 0.7);
    let across = normalize(cross(along, eye() - at) + vec3(1e-5, 0.0, 0.0)) * sign(in.offset.y);
    let world = at + (across + along * (in.offset.x * 2.0 - 1.0) * 0.8) * half_width;
    return Surface(to_clip(world), sign(in.offset.y), vec4(colour_of(in.detail) * vec3(0.6, 0.72, 1.0), 1.0) * in.extra.w);
}

@fragment
fn fragment(in: Surface) -> @location(0) vec4<f32> {
    return in.colour * (1.15 - in.across * in.across);
}
