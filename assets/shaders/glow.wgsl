// Light seen through everything: halos, and the burst of an escape.
#import undercroft::frame::{frame, Vertex, anchor_of, to_world, to_clip, eye, line_at, in_region, colour_of, right_of}

// As in art/flat.rs.
const BURST: u32 = 1u;

struct Surface {
    @builtin(position) clip: vec4<f32>,
    @location(0) point: vec2<f32>,
    @location(1) @interpolate(flat) colour: vec3<f32>,
    @location(2) @interpolate(flat) burst: f32,
}

@vertex
fn vertex(in: Vertex) -> Surface {
    // The offset is a corner from -1 to 1. The extra holds the half-width, the height and the strength.
    let base = to_world(anchor_of(in)) + vec3(0.0, in.extra.y, 0.0);
    let to_eye = normalize(eye() - base);
    let right = right_of(to_eye);
    // It keeps a least size on screen, so that it is found from afar.
    let half_width = max(in.extra.x, line_at(base) * 20.0);
    let world = base + (right * in.offset.x + cross(to_eye, right) * in.offset.y) * half_width;
    let not_in_the_eye = saturate(distance(eye().xz, base.xz) + abs(eye().y - base.y) - 0.8);
    return Surface(to_clip(world), in.offset.xy, colour_of(in.detail) * in.extra.z * not_in_the_eye * in_region(anchor_of(in)), f32(in.detail & BURST));
}

@fragment
fn fragment(in: Surface) -> @location(0) vec4<f32> {
    let round = saturate(1.0 - length(in.point));
    if in.burst > 0.0 {
        // A flash, then rays that turn, and a ring that runs out.
        let t = frame.escaped;
        let angle = atan2(in.point.y, in.point.x);
        let rays = pow(saturate(sin(angle * 7.0 + t * 3.0) * 0.6 + sin(angle * 12.0 - t * 5.0) * 0.4), 2.0);
        let ring = saturate(1.0 - abs(1.0 - round - t) * 22.0) * round;
        let light = (pow(round, 7.0) * 2.4 + rays * round * round * 0.9 + ring * 0.8) * sin(t * 3.1416);
        return vec4(in.colour * light * step(in.clip.x, frame.panel), 0.0);
    }
    // The halo leaves its middle to the lantern itself.
    let light = round * round * round * saturate(1.0 - round) * 2.6 * step(in.clip.x, frame.panel);
    return vec4(in.colour * light, 0.0);
}
