// Light seen through everything: halos, the exit's beam, and the burst of an escape.
#import undercroft::frame::{frame, Vertex, anchor_of, to_world, to_clip, eye, pixel_at, in_region, colour_of, right_of}

// As in art/flat.rs.
const BEAM: u32 = 1u;
const BURST: u32 = 2u;

struct Surface {
    @builtin(position) clip: vec4<f32>,
    @location(0) point: vec2<f32>,
    @location(1) @interpolate(flat) colour: vec4<f32>,
    @location(2) @interpolate(flat) burst: f32,
}

@vertex
fn vertex(in: Vertex) -> Surface {
    // The offset is a corner from -1 to 1. The extra holds the half-width, the height and the strength.
    let beam = f32(in.detail & BEAM);
    let base = to_world(anchor_of(in)) + vec3(0.0, in.extra.y * (1.0 - beam), 0.0);
    let to_eye = normalize(eye() - base);
    let right = right_of(to_eye);
    // It keeps a least size on screen, so that it is found from afar.
    let grown = max(1.0, pixel_at(base) * mix(20.0, 6.0, beam) / in.extra.x);
    let up = mix(cross(to_eye, right) * in.extra.x * in.offset.y, vec3(0.0, in.extra.y * (in.offset.y + 1.0) * 0.5, 0.0), beam);
    let world = base + (right * in.extra.x * in.offset.x + up) * grown;
    let not_in_the_eye = saturate(distance(eye().xz, base.xz) + abs(eye().y - base.y) - 0.8);
    return Surface(to_clip(world), in.offset.xy, vec4(colour_of(in.detail) * in.extra.z * not_in_the_eye * in_region(anchor_of(in)), beam), f32(in.detail & BURST));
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
        return vec4(in.colour.rgb * light * step(in.clip.x, frame.panel), 0.0);
    }
    let height = in.point.y * 0.5 + 0.5;
    let across = 1.0 - in.point.x * in.point.x;
    let shimmer = 0.85 + 0.15 * sin(in.point.x * 9.0 + frame.time * 1.7) * sin(in.point.x * 5.0 - frame.time);
    let column = across * across * (1.0 - height) * (1.0 - height) * saturate(height * 22.0) * shimmer;
    // The halo leaves its middle to the lantern itself.
    let light = mix(round * round * round * saturate(1.0 - round) * 2.6, column, in.colour.a)
        * step(in.clip.x, frame.panel);
    // A beam also dims what is behind it, to keep its colour over pale stone.
    return vec4(in.colour.rgb * light, light * in.colour.a * 0.8);
}
